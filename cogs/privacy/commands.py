"""Exporting and erasing one's own data."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import reply
from bot.client.interaction import Interaction
from bot.league import privacy, roles
from cogs.base import PRIVATE, Cog, on_click
from cogs.privacy import views
from cogs.privacy.views import ConfirmErasure
from cogs.roles import giving


class Privacy(
    Cog, commands.GroupCog, name="privacy", description="What this server stores about you."
):
    @app_commands.command(extras=PRIVATE)
    async def export(self, interaction: Interaction) -> None:
        """Get everything that this server stores about you."""
        stored = await self.leagues.long_read(
            interaction.guild_id, privacy.export, interaction.user.id
        )
        await reply.send(interaction, views.export(stored))

    @app_commands.command(extras=PRIVATE)
    async def delete(self, interaction: Interaction) -> None:
        """Erase your id, names, notes and lineups from this server."""
        await self.write(interaction, privacy.ask, interaction.id, interaction.user.id)
        await reply.send(interaction, views.warning(interaction.id))

    @on_click(ConfirmErasure)
    async def erase(self, interaction: Interaction, click: ConfirmErasure) -> None:
        user = interaction.user
        names = user.name, user.display_name, user.global_name or ""
        await self.leagues.long_write(
            interaction.guild_id, privacy.confirm, click.draft, user.id, names
        )
        self.bot.dispatch("erasure", interaction.guild_id)
        # Without their id, the role cannot be left to the background work.
        ids = await self.read(interaction, roles.role_ids)
        role_gone = not isinstance(user, discord.Member) or await giving.take_away(user, ids)
        await reply.update(interaction, views.erased(role_gone))
