"""An interaction, and who is behind it."""

from typing import TYPE_CHECKING, TypeAlias

import discord

from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import players
from bot.league.players import Member

if TYPE_CHECKING:
    from bot.client.bot import Furball

Interaction: TypeAlias = discord.Interaction["Furball"]


class BotIsMissing(Refusal):
    """The answer to it has the invite link."""


def guild_with_bot(interaction: Interaction) -> discord.Guild:
    """A server can add the commands alone, and discord.py then makes up what it lacks."""
    if guild := interaction.client.get_guild(interaction.guild_id or 0):
        return guild
    raise BotIsMissing(
        msg(
            "This server has Furball's commands, but not its bot, which it takes to look up "
            "typed names, post by itself and give roles. Mention players with @ for now, "
            "and have an admin invite the bot."
        )
    )


def acting(interaction: Interaction) -> Member:
    user = interaction.user
    roles = [role.id for role in user.roles] if isinstance(user, discord.Member) else []
    manages = interaction.permissions.manage_guild or interaction.permissions.administrator
    return Member(user.id, user.display_name, user.name, manages, roles)


def as_admin(interaction: Interaction) -> Member:
    """Servers can show /admin to anyone, so the permission is checked here as well."""
    players.require_admin(member := acting(interaction))
    return member


def home(interaction: Interaction) -> int | None:
    """The server whose data applies. There is none where only the user has installed the app."""
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    return None if visiting else interaction.guild_id


def channels_of(interaction: Interaction) -> list[int]:
    """Its channel, and for a thread, the one that it is in."""
    channel = interaction.channel
    parent = [channel.parent_id] if isinstance(channel, discord.Thread) else []
    return [interaction.channel_id or 0, *parent]
