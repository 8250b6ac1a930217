"""/admin log and /admin undo, and the answers to any preview."""

from discord import app_commands

from bot.client import reply, style
from bot.client.interaction import Interaction, acting, as_admin
from bot.client.progress import showing_progress
from bot.client.reply import notice
from bot.language.messages import msg
from bot.league import drafts, moderation
from cogs import options
from cogs.base import PRIVATE, Cog, on_click
from cogs.moderation import views
from cogs.moderation.running import propose
from cogs.moderation.views import Cancel, Commit, TurnLog
from cogs.moderation.wording import follow_up


class ModerationCommands(Cog):
    @app_commands.command(name="log", extras=PRIVATE)
    async def show_log(self, interaction: Interaction, page: options.Number = 1) -> None:
        """See who changed what, when and why.

        Args:
            page: The page to open.
        """
        await reply.send(
            interaction, views.page(await self.read(interaction, moderation.page, page))
        )

    @on_click(TurnLog)
    async def turn_log(self, interaction: Interaction, click: TurnLog) -> None:
        as_admin(interaction)
        page = await self.read(interaction, moderation.page, click.page)
        await reply.update(interaction, views.page(page))

    @app_commands.command(extras=PRIVATE)
    async def undo(
        self,
        interaction: Interaction,
        entry: options.Number | None = None,
        reason: options.Note | None = None,
    ) -> None:
        """Take back a logged action, even when games have been played since.

        Args:
            entry: Its number in /admin log. Without it, the latest that still stands.
            reason: Why, for the log.
        """
        await propose(interaction, reason, moderation.undoing, entry)

    @on_click(Commit)
    async def commit(self, interaction: Interaction, click: Commit) -> None:
        guild, actor = interaction.guild_id, acting(interaction)
        async with showing_progress(interaction):
            done = await self.leagues.long_write(guild, moderation.confirm, actor, click.draft)
        await reply.close_prompt(interaction, views.done(done.entry))
        await follow_up(done.effect, interaction, done.entry)

    @on_click(Cancel)
    async def cancel(self, interaction: Interaction, click: Cancel) -> None:
        await self.write(interaction, drafts.discard, click.draft, interaction.user.id)
        cancelled = msg("Cancelled. Nothing was changed.")
        await reply.update(interaction, notice(cancelled, colour=style.GREY))
