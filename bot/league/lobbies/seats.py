"""Taking and leaving a lobby's seats."""

from collections.abc import Collection

from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import moderation, players, suspensions
from bot.league.actions import Action
from bot.league.lobbies import queries, service
from bot.league.lobbies.model import Lobby, LobbySeat, LobbyState, Ticket
from bot.league.players import Member
from bot.league.servers import Server
from bot.league.suspensions import Suspend
from bot.moments import time_of
from bot.rules.battle.teams import MAX_SQUAD
from bot.vehicles.grammar import Item
from bot.vehicles.reader import LineupReader


def rematch(server: Server, host: Member, old_id: int, lobby: int, reader: LineupReader) -> Lobby:
    old = service.find_in(server, old_id, *(state for state in LobbyState if not state.is_live))
    if queries.has_open_rematch(server, old_id):
        raise Refusal(msg("The rematch is already open. /lobby list links to it."))
    new = service.open_new(server, host, lobby, old.terms, old.ladder.id, old_id)
    if ticket := new.terms.readmit(_last_lineup(server, host, new), reader, time_of(server.now)):
        queries.set_ticket(server, lobby, new.host.id, ticket)
    return service.find(server, lobby)


def _with_room(server: Server, member: Member, lobby_id: int) -> Lobby:
    lobby = service.find_in(server, lobby_id, LobbyState.OPEN)
    suspensions.check_may_play(server, [member])
    if not lobby.seat_of(member) and len(lobby.seats) >= lobby.terms.size:
        raise Refusal(msg("This lobby is full. Wait for a seat, or open another with /lobby open."))
    return lobby


def _last_lineup(server: Server, member: Member, lobby: Lobby) -> list[Item]:
    """Theirs from the lobby before this one, unless they have one here."""
    seat = lobby.seat_of(member)
    if not lobby.previous or (seat and seat.step is not None):
        return []
    return queries.lineup_in(server, lobby.previous, players.find(server, member.discord_id))


def find_to_join(server: Server, member: Member, lobby_id: int) -> tuple[Lobby, list[Item]]:
    """The lobby if it has room for this member, and a lineup that they might bring again."""
    lobby = _with_room(server, member, lobby_id)
    return lobby, _last_lineup(server, member, lobby)


def join(server: Server, member: Member, lobby_id: int, ticket: Ticket | None = None) -> Lobby:
    """Take a seat; or for someone seated in a lobby with a mode, change lineups."""
    lobby, player = _with_room(server, member, lobby_id), players.enrol_one(server, member)
    if not lobby.seat_of(member):
        queries.add_seat(server, lobby_id, player)
    elif ticket is None:
        raise Refusal(msg("You are already in this lobby."))
    if ticket:
        queries.set_ticket(server, lobby_id, player, ticket)
    return service.touched(server, lobby_id)


def leave(server: Server, member: Member, lobby_id: int) -> Lobby:
    lobby = service.find_in(server, lobby_id, LobbyState.OPEN)
    return unseat(server, lobby, [_seat(lobby, member).player.id])


def remove(server: Server, actor: Member, lobby_id: int, ids: Collection[int]) -> Lobby:
    return unseat(server, service.find_as_host(server, actor, lobby_id, LobbyState.OPEN), ids)


def unseat(server: Server, lobby: Lobby, ids: Collection[int]) -> Lobby:
    """If the host goes, the next player is the host. An empty lobby is cancelled."""
    for player in ids:
        queries.remove_seat(server, lobby.id, player)
    staying = [seat.player.id for seat in lobby.seats if seat.player.id not in ids]
    if not staying:
        return service.touched(server, lobby.id, state=LobbyState.CANCELLED)
    host = lobby.host.id if lobby.host.id in staying else staying[0]
    return service.touched(server, lobby.id, host=host)


@moderation.took_effect.listen
def _unseat_the_suspended(server: Server, _: int, action: Action, in_force: bool) -> None:
    if isinstance(action, Suspend) and action.days and in_force:
        for lobby in queries.open_with(server, action.player):
            unseat(server, service.find(server, lobby), [action.player])


def _seat(lobby: Lobby, member: Member) -> LobbySeat:
    if seat := lobby.seat_of(member):
        return seat
    raise Refusal(msg("You are not in this lobby. Press Join first."))


def choose_squad(server: Server, member: Member, lobby_id: int, squad: int | None) -> Lobby:
    lobby = service.find_in(server, lobby_id, LobbyState.OPEN)
    seat = _seat(lobby, member)
    if squad and sum(s.squad == squad for s in lobby.seats if s is not seat) >= MAX_SQUAD:
        raise Refusal(
            msg(
                "That squad has {most} players, the most there can be. Pick another.",
                most=MAX_SQUAD,
            )
        )
    queries.change_seat(server, lobby_id, seat.player.id, squad=squad)
    return service.touched(server, lobby_id)
