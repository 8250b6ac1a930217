"""A lobby's message, and the list of lobbies."""

from collections.abc import Sequence
from string import ascii_uppercase

from bot.client import controls, style
from bot.client.cards import Card
from bot.client.controls import DANGER, MENU_SIZE, PRIMARY, SUCCESS, Button, Control, Menu, Option
from bot.client.reply import Reply, notice
from bot.client.style import badge, bold, name
from bot.db.paging import Page
from bot.language.arranging import Figure, joined, layout, sentences
from bot.language.messages import Phrase, Text, msg, msg_for
from bot.league.lobbies import Lobby, LobbySeat, LobbyState, Terms
from bot.rules.battle.lineups import Slot
from bot.rules.battle.modes import Mode, Rules
from bot.rules.battle.steps import show
from bot.rules.rating.stakes import stakes
from bot.vehicles import explain
from cogs.games import views as games_views
from cogs.lobbies.clicks import (
    AskForResult,
    AskToRemove,
    CancelLobby,
    ChooseSquad,
    Join,
    Leave,
    Rematch,
    Reopen,
    Start,
    TurnLobbies,
)

SIDES = {1: msg("🔴 Team Red"), 2: msg("🔵 Team Blue")}
_COLOURS = {
    LobbyState.OPEN: style.GREEN,
    LobbyState.PLAYING: style.BLUE,
    LobbyState.REPORTED: style.ORANGE,
    LobbyState.DONE: style.GOLD,
}


def _state(lobby: Lobby) -> Phrase:
    return {
        LobbyState.OPEN: msg_for("lobby", "Open"),
        LobbyState.PLAYING: msg("Playing"),
        LobbyState.REPORTED: msg("Reported"),
        LobbyState.DONE: msg("Recorded as game {game}", game=lobby.number or 0),
        LobbyState.CANCELLED: msg_for("lobby", "Cancelled"),
        LobbyState.CLOSED: msg("Closed after an idle day"),
    }[lobby.state]


def _kind(terms: Terms) -> Phrase:
    return msg("Team lobby") if terms.teams else msg("Free-for-all lobby")


def _limits(terms: Terms) -> Text:
    if terms.min_step is not None:
        return msg("BR {br}", br=terms.limits.label)
    return "" if terms.max_step is None else msg("up to BR {br}", br=show(terms.max_step))


def _title(terms: Terms) -> Text:
    return joined(terms.mode.label, _limits(terms)) if terms.mode else _kind(terms)


def _sides(lobby: Lobby) -> list[list[int]]:
    sides = ([i for i, seat in enumerate(lobby.seats) if seat.side == side] for side in SIDES)
    return [side for side in sides if side]


def message(lobby: Lobby) -> Reply:
    terms, seats, sides = lobby.terms, lobby.seats, _sides(lobby)
    at_stake, room = _stakes(lobby, sides), style.room_for_names(len(seats), 48)

    def line(index: int) -> Text:
        seat = seats[index]
        return joined(
            layout("{} **{}**", badge(seat.rating), name(seat.player.label, room)),
            _lineup(terms, seat),
            f"`{ascii_uppercase[seat.squad - 1]}`" if seat.squad else "",
            at_stake[index] if at_stake else "",
        )

    taken = msg("{taken}/{size} players", taken=len(seats), size=terms.size)
    lines = [joined(bold(_state(lobby)), taken), ""]
    for heading, side in zip(SIDES.values(), sides, strict=False):
        total = msg("{points} in all", points=Figure(sum(seats[i].rating for i in side)))
        lines += [joined(bold(heading), total), *map(line, side), ""]
    lines += [] if sides else map(line, range(len(seats)))
    if lobby.state is LobbyState.OPEN and terms.mode:
        lines += ["", msg("**Join** asks for your lineup, and changes it.")]
    old_rules = terms.mode and terms.rules is not Rules.CURRENT
    footer = joined(
        msg("Host: {name}", name=lobby.host.label),
        lobby.ladder.label,
        msg("{rules} rules", rules=terms.rules.label) if old_rules else "",
        games_views.stakes_legend(lobby.ladder, terms.teams) if at_stake else "",
    )
    colour, author = _COLOURS.get(lobby.state, style.GREY), _kind(terms) if terms.mode else ""
    return Reply(Card(_title(terms), lines, colour, footer, author), _controls(lobby))


def _stakes(lobby: Lobby, sides: list[list[int]]) -> list[str]:
    standings, rough = [seat.standing for seat in lobby.seats], lobby.terms.teams and not sides
    if not lobby.state.is_live or len(standings) < 2:
        return []
    if rough:  # until the teams are made, every other seat stands in for them
        sides = [list(range(first, len(standings), 2)) for first in (0, 1)]
    shown = map(games_views.stake, stakes(standings, lobby.ladder.scoring, sides))
    return [f"≈ {each}" if rough else each for each in shown]


def _lineup(terms: Terms, seat: LobbySeat) -> Text:
    if not terms.mode:
        return ""
    if seat.step is None:
        return msg("no lineup yet")
    if not terms.mode.has_br:
        return msg("ready")
    return sentences(msg("BR {br}", br=show(seat.step)), "💣" if seat.bomber else "")


def _controls(lobby: Lobby) -> list[Control]:
    key = lobby.id
    cancel = Button(msg("Cancel"), CancelLobby(key), DANGER)
    if lobby.state is LobbyState.PLAYING:
        return [Button(msg_for("button", "Report"), AskForResult(key), PRIMARY), cancel]
    if lobby.state is not LobbyState.OPEN:
        rematch = Button(msg("Rematch"), Rematch(key), PRIMARY)
        cancelled = lobby.state is LobbyState.CANCELLED
        return [rematch, Button(msg("Reopen"), Reopen(key))] if cancelled else [rematch]
    buttons: list[Control] = [
        Button(msg("Join"), Join(key), SUCCESS),
        Button(msg("Leave"), Leave(key)),
        Button(msg("Start"), Start(key), PRIMARY),
        Button(msg("Remove"), AskToRemove(key)),
        cancel,
    ]
    if lobby.terms.teams:
        letters = ascii_uppercase[: min(MENU_SIZE - 1, lobby.terms.size // 2)]
        squads = [Option(n, msg("Squad {letter}", letter=x)) for n, x in enumerate(letters, 1)]
        options = [Option(0, msg("No squad")), *squads]
        buttons.append(Menu(msg("Play in a squad"), ChooseSquad(key).custom_id, options))
    return buttons


def lineup_as_read(slots: Sequence[Slot], mode: Mode) -> Reply:
    lines = [style.safe(explain.describe(slot, mode)) for slot in slots]
    return notice(msg("You joined with:"), *lines)


def started(lobby: Lobby) -> Reply:
    text = msg("The game is on. Afterwards, press **Report** in the lobby.")
    pings = [seat.player.discord_id for seat in lobby.seats if seat.player.discord_id]
    return Reply(Card(_title(lobby.terms), [text]), pings=pings)


def listing(page: Page[Lobby], guild: int | None) -> Reply:
    lines = [
        joined(
            style.link(_title(lobby.terms), guild, lobby.post),
            f"{len(lobby.seats)}/{lobby.terms.size}",
            msg_for("lobby", "open") if lobby.state is LobbyState.OPEN else msg("playing"),
            name(lobby.host.label),
        )
        for lobby in page.items
    ]
    lines = lines or [msg("None is open. Open one with `/lobby open`.")]
    card = Card(msg("Lobbies"), lines, footer=controls.page_label(page))
    return Reply(card, controls.pager(page, TurnLobbies), private=True)
