"""A lobby's forms, and reading what was filled in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.client.controls import MENU_SIZE, Field, Form, MemberMenu, Menu, Option, TextBox
from bot.errors import Refusal
from bot.language.messages import Text, msg
from bot.league import lobbies
from bot.league.lineups import Lineup
from bot.league.lobbies import Lobby, LobbySeat
from bot.league.reports import Claim
from cogs.lobbies import views
from cogs.lobbies.clicks import GaveLineup, GaveResult, Remove

Answers = Mapping[str, Sequence[str]]


def lineup(lobby: Lobby, saved: Mapping[str, Lineup]) -> Form:
    box = TextBox(msg("Tiger H1, Panther D, air 4.0"), "typed", 1000, optional=bool(saved))
    fields: list[Field] = [(msg("Your lineup, as names or BRs"), box)]
    if saved:
        options = [Option(each.name, each.name) for each in saved.values()][:MENU_SIZE]
        menu = Menu(msg("Pick one"), "saved", options, optional=True)
        fields = [(msg("A saved lineup"), menu), (msg("Or type one"), box)]
    return Form(msg("Join with a lineup"), GaveLineup(lobby.id), fields)


def typed_lineup(answers: Answers) -> str:
    given = [*answers.get("typed", ()), *answers.get("saved", ())]
    if len(given) != 1:
        raise Refusal(msg("Either pick a saved lineup or type one. Press Join again."))
    return given[0]


def _options(seats: Iterable[LobbySeat]) -> list[Option]:
    return [Option(seat.player.id, seat.player.label) for seat in seats]


def _player_menus(lobby: Lobby, key: str, label: Text) -> Iterator[Field]:
    """One menu for each 25 seats."""
    for start in range(0, len(lobby.seats), MENU_SIZE):
        seats = lobby.seats[start : start + MENU_SIZE]
        menu = Menu(msg("Pick players"), f"{key}{start}", _options(seats), many=True, optional=True)
        part = msg(
            "{label}, seats {first} to {last}",
            label=label,
            first=start + 1,
            last=start + len(seats),
        )
        yield part if len(lobby.seats) > MENU_SIZE else label, menu


def _chosen(answers: Answers, key: str) -> list[int]:
    return [
        int(each) for name, values in answers.items() if name.startswith(key) for each in values
    ]


def removal(lobby: Lobby) -> Form:
    fields = list(_player_menus(lobby, "remove", msg("Remove")))
    return Form(msg("Remove players"), Remove(lobby.id), fields)


def removed(answers: Answers) -> list[int]:
    return _chosen(answers, "remove")


def result(lobby: Lobby) -> Form:
    """Of a game between teams. A form has five fields, so a large lobby's has one for quitters."""
    winner = Menu(msg("Pick the team"), "winner", [Option(*side) for side in views.SIDES.items()])
    fields = [(msg("Winner"), winner), *_player_menus(lobby, "absent", msg("No-shows"))]
    if len(lobby.seats) > MENU_SIZE:
        quitters = MemberMenu(msg("Pick players"), "members", MENU_SIZE, optional=True)
        fields.append((msg("Left early"), quitters))
    else:
        fields += _player_menus(lobby, "quit", msg("Left early"))
    return Form(msg("Report the result"), GaveResult(lobby.id), fields)


def claim(lobby: Lobby, answers: Answers) -> Claim:
    members = _chosen(answers, "members")
    quit = [seat.player.id for seat in lobby.seats if seat.player.discord_id in members]
    side = next(iter(_chosen(answers, "winner")), 0)
    return lobbies.team_result(
        lobby, side, _chosen(answers, "absent"), quit + _chosen(answers, "quit")
    )
