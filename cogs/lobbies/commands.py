"""Opening and listing lobbies, and answering their buttons."""

from functools import partial
from typing import Concatenate, ParamSpec

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import payloads, reply
from bot.client.interaction import Interaction, acting
from bot.client.live import clicked
from bot.jobs.posts import Subject
from bot.league import lobbies
from bot.league.lobbies import Lobby, LobbyState, Terms
from bot.league.players import Member
from bot.league.servers import Work
from bot.rules.battle import steps
from bot.rules.battle.modes import Rules
from bot.vehicles.reader import LineupReader
from cogs import options
from cogs.base import PRIVATE, Cog, on_click
from cogs.battle.asking import reads_vehicles, saved_lineups, with_vehicles
from cogs.lobbies import clicks, forms, views
from cogs.reports import ordering_view
from cogs.reports import views as reports_views

P = ParamSpec("P")


class Lobbies(Cog, commands.GroupCog, name="lobby", description="A game in one message."):
    async def cog_load(self) -> None:
        self.bot.live.register(lobbies.KIND, lobbies.find, views.message)

    @app_commands.command()
    async def open(
        self,
        interaction: Interaction,
        size: app_commands.Range[int, 2, 64] = 6,
        mode: options.GameMode | None = None,
        max_br: options.Name | None = None,
        min_br: options.Name | None = None,
        teams: bool = False,
        rules: options.RuleSet | None = None,
        ladder: options.Ladder | None = None,
    ) -> None:
        """Open a lobby that players join, start and report with buttons.

        Args:
            size: The number of seats. Without it, 6.
            mode: A War Thunder mode, in which players join with a lineup. Without it, any game.
            max_br: The highest BR that a vehicle may have.
            min_br: The lowest BR that a vehicle may have.
            teams: Split the players into two even teams.
            rules: The rule set. Without it, the current game's.
            ladder: The ladder, if the server has several.
        """
        low, high = (steps.parse(br) if br else None for br in (min_br, max_br))
        terms, host = (
            Terms(size, mode, rules or Rules.CURRENT, low, high, teams),
            acting(interaction),
        )
        lobby = await self.write(interaction, lobbies.open_new, host, interaction.id, terms, ladder)
        await self.bot.live.post(interaction, lobby, views.message(lobby))

    @app_commands.command(name="list", extras=PRIVATE)
    async def list_command(self, interaction: Interaction) -> None:
        """Link to the lobbies that are open."""
        page = await self.read(interaction, lobbies.live, 1)
        await reply.send(interaction, views.listing(page, interaction.guild_id))

    @on_click(clicks.TurnLobbies)
    async def turn(self, interaction: Interaction, click: clicks.TurnLobbies) -> None:
        page = await self.read(interaction, lobbies.live, click.page)
        await reply.update(interaction, views.listing(page, interaction.guild_id))

    async def _act(
        self,
        interaction: Interaction,
        deed: Work[Concatenate[Member, int, P], Lobby],
        lobby: int,
        *args: P.args,
        **kw: P.kwargs,
    ) -> Lobby:
        live, subject, actor = self.bot.live, Subject(lobbies.KIND, lobby), acting(interaction)
        async with live.turn(lobby):
            changed = await live.change(interaction, subject, deed, actor, lobby, *args, **kw)
            if not changed.post or changed.post.message == clicked(interaction):
                await live.show(interaction, subject, views.message(changed))
        return changed

    @on_click(clicks.Join)
    async def join(self, interaction: Interaction, click: clicks.Join) -> None:
        lobby, last = await self.read(
            interaction, lobbies.find_to_join, acting(interaction), click.lobby
        )
        ticket = lobby.terms.readmit(last, self.bot.vehicle_list.reader(), discord.utils.utcnow())
        if ticket or not lobby.terms.mode:
            await self._act(interaction, lobbies.join, click.lobby, ticket)
        else:
            await reply.ask(interaction, forms.lineup(lobby, await saved_lineups(interaction)))

    @on_click(clicks.GaveLineup)
    async def gave_lineup(self, interaction: Interaction, click: clicks.GaveLineup) -> None:
        text = forms.typed_lineup(payloads.answers(interaction))
        await with_vehicles(interaction, clicks.JoinWith(click.lobby, text))

    @reads_vehicles(clicks.JoinWith)
    async def join_with(
        self, interaction: Interaction, reader: LineupReader, asked: clicks.JoinWith
    ) -> None:
        terms = (await self.read(interaction, lobbies.find_in, asked.lobby, LobbyState.OPEN)).terms
        items = await self.work_out(interaction, partial(reader.items, asked.lineup, terms.mode))
        ticket = terms.admit(items, reader, discord.utils.utcnow())
        await self._act(interaction, lobbies.join, asked.lobby, ticket)
        if terms.mode and any(item.name for item in ticket.items):
            slots = reader.slots(ticket.items, terms.mode)
            await reply.send(interaction, views.lineup_as_read(slots, terms.mode))

    @on_click(clicks.Leave)
    async def leave(self, interaction: Interaction, click: clicks.Leave) -> None:
        await self._act(interaction, lobbies.leave, click.lobby)

    @on_click(clicks.ChooseSquad)
    async def squad(self, interaction: Interaction, click: clicks.ChooseSquad) -> None:
        [squad] = payloads.picked(interaction)
        await self._act(interaction, lobbies.choose_squad, click.lobby, int(squad) or None)

    @on_click(clicks.AskToRemove)
    async def ask_to_remove(self, interaction: Interaction, click: clicks.AskToRemove) -> None:
        actor = acting(interaction)
        lobby = await self.read(
            interaction, lobbies.find_as_host, actor, click.lobby, LobbyState.OPEN
        )
        await reply.ask(interaction, forms.removal(lobby))

    @on_click(clicks.Remove)
    async def remove(self, interaction: Interaction, click: clicks.Remove) -> None:
        ids = forms.removed(payloads.answers(interaction))
        await self._act(interaction, lobbies.remove, click.lobby, ids)

    @on_click(clicks.CancelLobby)
    async def cancel(self, interaction: Interaction, click: clicks.CancelLobby) -> None:
        await self._act(interaction, lobbies.cancel, click.lobby)

    @on_click(clicks.Reopen)
    async def reopen(self, interaction: Interaction, click: clicks.Reopen) -> None:
        await self._act(interaction, lobbies.reopen, click.lobby)

    @on_click(clicks.Start)
    async def start(self, interaction: Interaction, click: clicks.Start) -> None:
        lobby = await self._act(interaction, lobbies.start, click.lobby)
        await reply.announce(interaction, views.started(lobby))

    @on_click(clicks.AskForResult)
    async def ask_for_result(self, interaction: Interaction, click: clicks.AskForResult) -> None:
        actor, draft = acting(interaction), interaction.id
        begun = await self.write(interaction, lobbies.begin_ordering, actor, click.lobby, draft)
        if isinstance(begun, Lobby):
            await reply.ask(interaction, forms.result(begun))
        else:
            await reply.send(interaction, ordering_view.picker(begun, draft))

    @on_click(clicks.GaveResult)
    async def gave_result(self, interaction: Interaction, click: clicks.GaveResult) -> None:
        live, actor = self.bot.live, acting(interaction)
        lobby = await self.read(interaction, lobbies.find, click.lobby)
        claim = forms.claim(lobby, payloads.answers(interaction))
        async with live.turn(lobby.id):
            filed = await live.change(
                interaction, lobby.subject, lobbies.report, actor, claim, interaction.id
            )
            lobby = await self.read(interaction, lobbies.find, lobby.id)
            await live.show(interaction, lobby.subject, views.message(lobby))
        await live.post(interaction, filed, reports_views.new_report(filed))

    @on_click(clicks.Rematch)
    async def rematch(self, interaction: Interaction, click: clicks.Rematch) -> None:
        host, reader = acting(interaction), self.bot.vehicle_list.reader()
        lobby = await self.write(
            interaction, lobbies.rematch, host, click.lobby, interaction.id, reader
        )
        await self.bot.live.post(interaction, lobby, views.message(lobby))
