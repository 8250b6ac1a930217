"""/game suspend."""

import discord
from discord import app_commands

from bot.client.interaction import Interaction, acting
from bot.language.messages import Phrase, msg, plural
from bot.league import suspensions
from bot.league.suspensions import Suspend
from cogs import options
from cogs.base import PRIVATE, Cog
from cogs.moderation.running import perform
from cogs.moderation.wording import Names, deed
from cogs.players import people


class SuspensionCommands(Cog):
    @app_commands.command(extras=PRIVATE)
    async def suspend(
        self,
        interaction: Interaction,
        member: discord.User,
        days: app_commands.Range[int, 0, 3650],
        reason: options.Note | None = None,
    ) -> None:
        """Moderators: keep a member out of games and lobbies, and off the board.

        Args:
            member: Who to suspend.
            days: For how long. 0 lifts a suspension.
            reason: Why, for the log.
        """
        who = people.member(member, former=True)
        await perform(interaction, reason, suspensions.suspending, acting(interaction), who, days)


@deed.register
def _suspended(action: Suspend, names: Names) -> Phrase:
    player = names.of(action.player)
    if not action.days:
        return msg("{actor} lifted the suspension of {player}", actor=names.actor, player=player)
    return plural(
        "{actor} suspended {player} for {count} day",
        "{actor} suspended {player} for {count} days",
        action.days,
        actor=names.actor,
        player=player,
    )
