"""Answering a report, and listing those that wait."""

from functools import partial

from discord import app_commands

from bot.client import payloads, reply
from bot.client.interaction import Interaction, acting
from bot.client.reply import Reply
from bot.jobs.posts import Subject
from bot.league import reports
from bot.league.players import Member
from bot.league.reports import Report
from bot.league.servers import Work
from bot.text import tidy
from cogs.base import PRIVATE, Cog, on_click
from cogs.reports import clicks, views
from cogs.reports import pending as pending_views


class ReportCommands(Cog):
    async def cog_load(self) -> None:
        self.bot.live.register(reports.KIND, reports.find, views.report)

    @on_click(clicks.ConfirmReport)
    async def confirm(self, interaction: Interaction, click: clicks.ConfirmReport) -> None:
        await self._answer(interaction, reports.confirm, click.report)

    @on_click(clicks.DisputeReport)
    async def dispute(self, interaction: Interaction, click: clicks.DisputeReport) -> None:
        await self.read(interaction, reports.find_to_dispute, acting(interaction), click.report)
        await reply.ask(interaction, views.dispute_form(click.report))

    @on_click(clicks.GaveReason)
    async def gave_reason(self, interaction: Interaction, click: clicks.GaveReason) -> None:
        reason = tidy(" ".join(payloads.answers(interaction)["reason"])) or None
        await self._answer(interaction, partial(reports.dispute, reason=reason), click.report)

    @on_click(clicks.TakeBack)
    async def take_back(self, interaction: Interaction, click: clicks.TakeBack) -> None:
        await self._answer(interaction, reports.take_back, click.report)

    @on_click(clicks.WithdrawReport)
    async def withdraw(self, interaction: Interaction, click: clicks.WithdrawReport) -> None:
        await self._answer(interaction, reports.withdraw, click.report)

    @on_click(clicks.UpholdReport)
    async def uphold(self, interaction: Interaction, click: clicks.UpholdReport) -> None:
        await self._answer(interaction, reports.uphold, click.report)

    async def _answer(
        self, interaction: Interaction, verdict: Work[[Member, int], Report], report: int
    ) -> None:
        live, subject = self.bot.live, Subject(reports.KIND, report)
        async with live.turn(report):
            changed = await live.change(interaction, subject, verdict, acting(interaction), report)
            await live.show(interaction, subject, views.report(changed))

    @app_commands.command(extras=PRIVATE)
    async def pending(self, interaction: Interaction) -> None:
        """List the reports that are waiting or disputed."""
        await reply.send(interaction, await self._pending(interaction, 1))

    @on_click(clicks.TurnPending)
    async def turn_pending(self, interaction: Interaction, click: clicks.TurnPending) -> None:
        await reply.update(interaction, await self._pending(interaction, click.page))

    async def _pending(self, interaction: Interaction, number: int) -> Reply:
        page, reasons = await self.read(
            interaction, reports.pending_for, acting(interaction), number
        )
        return pending_views.listing(page, reasons, interaction.guild_id)

    @on_click(clicks.OpenPending)
    async def open_pending(self, interaction: Interaction, _: clicks.OpenPending) -> None:
        [report], actor = payloads.picked(interaction), acting(interaction)
        found, reasons = await self.read(interaction, reports.find_for, actor, int(report))
        await reply.send(interaction, pending_views.opened(found, reasons))
