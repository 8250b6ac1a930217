"""Opening, starting, cancelling and reporting a lobby."""

from bot.db.paging import Page
from bot.db.scope import Cell
from bot.errors import Refusal
from bot.jobs import posts
from bot.jobs.posts import Outdated, Subject
from bot.language.arranging import listed
from bot.language.messages import msg, plural
from bot.league import ladders, ledger, players, suspensions
from bot.league.ladders import Ladder, NameOrId
from bot.league.lobbies import queries
from bot.league.lobbies.model import (
    IDLE,
    KIND,
    MOST_OF_A_HOST,
    MOST_OF_A_SERVER,
    Lobby,
    LobbySeat,
    LobbyState,
    Terms,
)
from bot.league.players import Member
from bot.league.servers import Server
from bot.moments import time_of
from bot.rules.battle.steps import show
from bot.rules.battle.teams import Entrant, split

_WRONG_TIME = {
    LobbyState.OPEN: msg("This lobby has not started yet. The host starts it."),
    LobbyState.PLAYING: msg("This lobby has started. Wait for the rematch, or use /lobby open."),
    LobbyState.REPORTED: msg("This lobby's game has been reported. Confirm or dispute that."),
}


def find(server: Server, lobby: int) -> Lobby:
    row = queries.stored(server, lobby)
    if row is None:
        raise Refusal(msg("This lobby is long over. Open a new one with /lobby open."))
    ladder, stored = ladders.find(server, row.ladder), queries.seats_of(server, lobby)
    ids = [seat.player for seat in stored]
    named = players.load(server, [row.host, *ids])
    seats = [
        LobbySeat(named[seat.player], standing, seat.step, seat.bomber, seat.squad, seat.side)
        for seat, standing in zip(stored, ledger.standings_now(server, ladder, ids), strict=True)
    ]
    idle = row.state.is_live and server.now >= row.touched + IDLE
    state, post = LobbyState.CLOSED if idle else row.state, posts.find(server, Subject(KIND, lobby))
    return Lobby(
        lobby, ladder, named[row.host], row.terms, state, seats, row.previous, row.number, post
    )


def find_in(server: Server, lobby_id: int, *states: LobbyState) -> Lobby:
    lobby = find(server, lobby_id)
    if lobby.state not in states:
        over = msg("This lobby is over. Press Rematch, or use /lobby open.")
        raise Outdated(_WRONG_TIME.get(lobby.state, over), lobby.subject)
    return lobby


def find_as_host(server: Server, actor: Member, lobby_id: int, *states: LobbyState) -> Lobby:
    lobby = find_in(server, lobby_id, *states)
    if lobby.host.discord_id != actor.discord_id and not players.is_moderator(server, actor):
        raise Refusal(
            msg("Only the host, {host}, or a moderator can do that.", host=lobby.host.label)
        )
    return lobby


def touch(server: Server, lobby: int, **columns: Cell) -> None:
    """Change a lobby, which then is neither idle nor as its message shows it."""
    queries.change(server, lobby, touched=server.now, **columns)
    posts.outdate(server, Subject(KIND, lobby))


def touched(server: Server, lobby: int, **columns: Cell) -> Lobby:
    touch(server, lobby, **columns)
    return find(server, lobby)


def open_new(
    server: Server,
    host: Member,
    lobby: int,
    terms: Terms,
    which: NameOrId,
    previous: int | None = None,
) -> Lobby:
    low, high = terms.min_step, terms.max_step
    if (low is not None or high is not None) and not (terms.mode and terms.mode.has_br):
        raise Refusal(
            msg("A BR limit needs a mode that has BRs. Choose one, or leave the limit out.")
        )
    if low is not None and high is not None and low > high:
        raise Refusal(
            msg("min_br {low} is above max_br {high}. Swap them.", low=show(low), high=show(high))
        )
    suspensions.check_may_play(server, [host])
    ladder, player = ladders.find_open(server, which), players.enrol_one(server, host)
    if not queries.stored(server, lobby):
        _check_room(server, player)
        queries.insert(server, lobby, ladder.id, player, terms, previous)
        queries.add_seat(server, lobby, player)
    return find(server, lobby)


def _check_room(server: Server, host: int) -> None:
    total, own = queries.count_hosted(server, host)
    if own >= MOST_OF_A_HOST or total >= MOST_OF_A_SERVER:
        raise Refusal(
            msg(
                "Too many lobbies are open: a host can have {each}, and a server {most}. "
                "Finish or cancel some first: see /lobby list.",
                each=MOST_OF_A_HOST,
                most=MOST_OF_A_SERVER,
            )
        )


def cancel(server: Server, actor: Member, lobby_id: int) -> Lobby:
    find_as_host(server, actor, lobby_id, LobbyState.OPEN, LobbyState.PLAYING)
    return touched(server, lobby_id, state=LobbyState.CANCELLED)


def reopen(server: Server, actor: Member, lobby_id: int) -> Lobby:
    """Take back a cancellation. Everyone keeps their seat."""
    lobby = find_as_host(server, actor, lobby_id, LobbyState.CANCELLED)
    ladders.find_open(server, lobby.ladder.id)
    _check_room(server, lobby.host.id)
    if not lobby.seats:
        raise Refusal(msg("Everyone has left this lobby. Press Rematch for a new one."))
    for seat in lobby.seats:
        queries.change_seat(server, lobby_id, seat.player.id, side=None)
    return touched(server, lobby_id, state=LobbyState.OPEN)


def start(server: Server, actor: Member, lobby_id: int) -> Lobby:
    lobby = find_as_host(server, actor, lobby_id, LobbyState.OPEN)
    terms, seats = lobby.terms, lobby.seats
    suspensions.check_may_play(server, (seat.player for seat in seats))
    if len(seats) < 2:
        raise Refusal(msg("A game needs two players. Wait for someone to join."))
    if unready := [seat.player.label for seat in seats if terms.mode and seat.step is None]:
        raise Refusal(
            msg(
                "There is no lineup yet from {names}. Pressing Join gives one.",
                names=listed(unready),
            )
        )
    if terms.teams:
        entrants = [
            Entrant(s.player.label, s.rating, s.step or 0, s.bomber, s.squad) for s in seats
        ]
        team = split(entrants, terms.mode, terms.rules, time_of(server.now))
        for index, seat in enumerate(seats):
            side = 1 if (index in team) == (0 in team) else 2
            queries.change_seat(server, lobby_id, seat.player.id, side=side)
    return touched(server, lobby_id, state=LobbyState.PLAYING)


def live(server: Server, number: int) -> Page[Lobby]:
    page = queries.live_page(server, number)
    return Page([find(server, lobby) for lobby in page.items], page.number, page.total)


@ladders.closing.listen
def _refuse_to_strand(server: Server, ladder: Ladder) -> None:
    if running := queries.count_live(server, ladder.id):
        raise Refusal(
            plural(
                "{ladder} has {count} lobby whose game could then never count. "
                "Finish or cancel it first: see /lobby list.",
                "{ladder} has {count} lobbies whose games could then never count. "
                "Finish or cancel them first: see /lobby list.",
                running,
                ladder=ladder.name,
            )
        )


def expire(server: Server) -> None:
    for lobby in queries.idle(server):
        queries.change(server, lobby, state=LobbyState.CLOSED)
        posts.outdate(server, Subject(KIND, lobby))
    posts.forget(server, KIND, queries.delete_old(server))


def redraw_open(server: Server) -> None:
    """After a restart, since the bot may have stopped between a join and its edit."""
    for lobby in queries.open_ones(server):
        posts.outdate(server, Subject(KIND, lobby))
