"""A lobby's report, and following what becomes of it."""

from collections.abc import Collection

from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import players, reports
from bot.league.lobbies import queries, service
from bot.league.lobbies.model import Lobby, LobbyState
from bot.league.players import Member, key_of
from bot.league.reports import Circumstances, Claim, Ordering, Report
from bot.league.servers import Server
from bot.rules.rating.places import Order


def find_to_report(server: Server, actor: Member, lobby_id: int) -> Lobby:
    lobby = service.find_in(server, lobby_id, LobbyState.PLAYING)
    if not lobby.seat_of(actor) and not players.is_moderator(server, actor):
        raise Refusal(msg("Only a player of this lobby or a moderator can report its result."))
    reports.check_may_record(server, actor)
    return lobby


def begin_ordering(server: Server, actor: Member, lobby_id: int, draft: int) -> Ordering | Lobby:
    """For teams there is no order to tap in, and it gives the lobby."""
    lobby = find_to_report(server, actor, lobby_id)
    if lobby.terms.teams:
        return lobby
    begun = Ordering([seat.player for seat in lobby.seats], circumstances_of(lobby))
    return reports.begin_ordering(server, draft, actor.discord_id, begun)


def circumstances_of(lobby: Lobby) -> Circumstances:
    return Circumstances(ladder=lobby.ladder.id, origin=lobby.id)


def team_result(lobby: Lobby, side: int, no_shows: Collection[int], quit: Collection[int]) -> Claim:
    """Whoever left early loses, even if their team won."""
    present = [seat for seat in lobby.seats if seat.player.id not in no_shows]
    stayed = [seat for seat in present if seat.player.id not in quit]
    winners = [seat.player for seat in stayed if seat.side == side]
    if not winners:
        raise Refusal(
            msg("Somebody of the winning team must have played to the end. Press Report again.")
        )
    losers = [seat.player for seat in stayed if seat.side != side]
    quitters = [seat.player for seat in present if seat not in stayed]
    return Claim.of(Order([winners], losers, quitters), circumstances_of(lobby))


def report(server: Server, actor: Member, claim: Claim, report_id: int) -> Report:
    lobby = find_to_report(server, actor, claim.circumstances.origin or 0)
    if not {key_of(seat.player) for seat in lobby.seats}.issuperset(map(key_of, claim.people)):
        raise Refusal(msg("This lobby's players have changed. Press Report again."))
    return reports.file(server, actor, claim, report_id)


@reports.counted.listen
def _finish(server: Server, counted: Report) -> None:
    if counted.origin and (lobby := queries.stored(server, counted.origin)):
        if lobby.number:
            raise Refusal(msg("This lobby's game has been recorded already. Withdraw this report."))
        service.touch(server, counted.origin, state=LobbyState.DONE, number=counted.number)


@reports.changed.listen
def _follow(server: Server, changed: Report) -> None:
    """A started lobby is reported for exactly as long as one of its reports is open."""
    if changed.origin and (lobby := queries.stored(server, changed.origin)):
        waits = any(state.is_open for state in reports.states_from(server, changed.origin))
        if lobby.state is (LobbyState.PLAYING if waits else LobbyState.REPORTED):
            state = LobbyState.REPORTED if waits else LobbyState.PLAYING
            service.touch(server, changed.origin, state=state)
