"""Previewing an uploaded sheet, and confirming it."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from operator import methodcaller
from typing import Literal

import discord
from discord import app_commands

from bot.client import payloads, reply
from bot.client.interaction import Interaction, as_admin
from bot.client.progress import showing_progress
from bot.league import imports, links
from bot.sheets.sheet import DISCORD, ROLES, Options
from cogs import options
from cogs.base import PRIVATE, Cog, on_click
from cogs.imports import clicks, columns_view, views
from cogs.moderation.running import propose


class ImportCommands(Cog):
    @property
    def _most(self) -> int:
        return self.bot.settings.import_limit

    @app_commands.command(name="import", extras=PRIVATE)
    async def import_file(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        ladder: options.Ladder | None = None,
        dates: Literal["day-first", "month-first", "year-first"] | None = None,
        undated: Literal["last", "first"] = "last",
        game: str | None = None,
        date: str | None = None,
        player: str | None = None,
        discord_id: str | None = None,
        place: str | None = None,
        score: str | None = None,
        winner: str | None = None,
        losers: str | None = None,
        ignore: str = "",
        lowest_wins: bool = False,
        tab: str = "",
        encoding: str = "",
        separate: bool = False,
        count_now: bool = False,
    ) -> None:
        """Bring in games from a spreadsheet. You see how it was read before anything is stored.

        Args:
            file: A CSV, TSV or xlsx file.
            ladder: The ladder, if the server has several.
            dates: How to read a date such as 03/04/2026.
            undated: Whether games without a date go after all others or before them.
            game: The header of the column that says which game a row belongs to.
            date: The header of the date column.
            player: The header of the column of names.
            discord_id: The header of the column of Discord ids.
            place: The header of the column of places.
            score: The header of the column of scores.
            winner: The header of the winner column.
            losers: The header of the losers column.
            ignore: Headers of columns to leave out, separated by commas.
            lowest_wins: Whether the lowest score wins.
            tab: The workbook's tab, if several hold games.
            encoding: The text's encoding, such as cp1250, if accents come out wrong.
            separate: This is not a changed copy of a sheet that was imported before.
            count_now: Put the games after all others, whatever their dates.
        """
        DISCORD.check(file.size)
        named = dict(
            zip(ROLES, (game, date, player, discord_id, place, score, winner, losers), strict=True)
        )
        columns = {role: header for role, header in named.items() if header}
        how = Options(columns, ignore, dates or "", lowest_wins, tab, encoding, undated, separate)
        guild, draft = interaction.guild_id, interaction.id
        upload = interaction.user.id, ladder, file.filename, await file.read()
        how = replace(how, count_now=count_now)
        async with showing_progress(interaction):
            preview = await self.leagues.in_process(
                guild, imports.preview_upload, draft, *upload, how, self._most
            )
        await reply.send(interaction, views.preview(preview, draft))

    async def _revise(
        self, interaction: Interaction, draft: int, change: Callable[[Options], Options]
    ) -> imports.Preview:
        guild, author = interaction.guild_id, as_admin(interaction).discord_id
        async with showing_progress(interaction):
            return await self.leagues.in_process(
                guild, imports.revise_upload, draft, author, change, self._most
            )

    @on_click(clicks.AnswerQuestion)
    async def answer(self, interaction: Interaction, click: clicks.AnswerQuestion) -> None:
        [picked] = payloads.picked(interaction)
        change = methodcaller("answering", *picked.split("=", 1))
        preview = await self._revise(interaction, click.draft, change)
        await reply.update(interaction, views.preview(preview, click.draft))

    @on_click(clicks.PickColumns)
    async def pick_columns(self, interaction: Interaction, click: clicks.PickColumns) -> None:
        columns = sorted(int(each) for each in payloads.picked(interaction) if each.isdecimal())
        change = methodcaller("picking", click.role, columns)
        preview = await self._revise(interaction, click.draft, change)
        await reply.update(interaction, columns_view.menus(preview, click.draft))

    @on_click(clicks.ShowImport)
    async def show(self, interaction: Interaction, click: clicks.ShowImport) -> None:
        preview = await self._revise(interaction, click.draft, copy)
        draw = columns_view.menus if click.columns else views.preview
        await reply.update(interaction, draw(preview, click.draft))

    @on_click(clicks.CountNow)
    async def count_now(self, interaction: Interaction, click: clicks.CountNow) -> None:
        preview = await self._revise(interaction, click.draft, partial(replace, count_now=True))
        await reply.update(interaction, views.preview(preview, click.draft))

    @on_click(clicks.ConfirmImport)
    async def confirm_import(self, interaction: Interaction, click: clicks.ConfirmImport) -> None:
        guild, actor = interaction.guild_id, as_admin(interaction)
        async with showing_progress(interaction):
            done = await self.leagues.in_process(
                guild, imports.confirm_upload, click.draft, actor, self._most
            )
        await reply.update(interaction, views.imported(*done))

    @on_click(clicks.LinkNamesake)
    async def link_namesake(self, interaction: Interaction, click: clicks.LinkNamesake) -> None:
        as_admin(interaction)
        [pair] = payloads.picked(interaction)
        await propose(interaction, None, links.linking_ids, *map(int, pair.split()))
