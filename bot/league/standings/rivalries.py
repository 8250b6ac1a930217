"""Two players against each other. A long history is summed up once, and only the rest each time."""

from collections.abc import Sequence

from bot.league import ladders, ledger, players
from bot.league.ladders import NameOrId
from bot.league.ledger import FOREVER
from bot.league.servers import Server
from bot.league.standings import tally_queries
from bot.league.standings.model import Rivalry
from bot.league.standings.profiles import profile
from bot.rules.rating.rivalry import Tally, tallies

_AT_ONCE = 400  # games that are gone through for an answer
_RECENT = 150  # games that are kept out of a sum, so that correcting one does not spoil it
_REGULARS = 12


class NotSummedUp(Exception):
    """There are too many games to go through. Ask again in a write, with `may_sum_up`."""


def rivalry(
    server: Server,
    which: NameOrId,
    which_season: NameOrId,
    one: int,
    other: int,
    may_sum_up: bool = False,
) -> Rivalry:
    """Two members, by Discord id, over the games that count on both their records."""
    both = profile(server, which, which_season, one), profile(server, which, which_season, other)
    ladder, end, ids = both[0].ladder, both[0].season.end, [each.player for each in both]
    if not all(ids):
        return Rivalry(both, 0, (0, 0), (0, 0))
    among, pair = _identities(server, ids), (min(ids), max(ids))
    start = ledger.record_start(server, ladder, list(among), end)
    rarer = min(both, key=lambda each: each.standing.games).player  # whose games to go through
    theirs = [key for key, player in among.items() if player == rarer]
    until, tally = tally_queries.find(server, ladder.id, pair, start) or (start, Tally())
    if tally_queries.nth_latest(server, ladder.id, theirs, _AT_ONCE, end) > until:
        if not may_sum_up:
            raise NotSummedUp
        later = tally_queries.nth_latest(server, ladder.id, theirs, _RECENT, end)
        tally += tallies(tally_queries.games_of(server, ladder.id, theirs, until, later), among)[
            pair
        ]
        tally_queries.keep(server, ladder.id, pair, start, until := later, tally)
    tally += tallies(tally_queries.games_of(server, ladder.id, theirs, until, end), among)[pair]
    first, second = (0, 1) if ids[0] < ids[1] else (1, 0)
    wins = tally.wins[first], tally.wins[second]
    return Rivalry(
        both, tally.shared, wins, (round(tally.taken[first]), round(tally.taken[second]))
    )


def _identities(server: Server, ids: Sequence[int]) -> dict[int, int]:
    return {key: player for player in ids for key in players.identities(server, player)}


def tally_regulars(server: Server, which: int) -> None:
    """Sum up in one pass for the players who are in a good part of a long season's games."""
    ladder = ladders.find(server, which)
    least = max(_AT_ONCE, ladder.games // 20)
    among = _identities(server, tally_queries.busiest(server, ladder, least, _REGULARS))
    if len(set(among.values())) > 1:
        start = ledger.record_start(server, ladder, list(among), FOREVER)
        until = tally_queries.nth_latest(server, ladder.id, list(among), _RECENT, FOREVER)
        games = tally_queries.games_between(server, ladder.id, start, until)
        for pair, tally in tallies(games, among).items():
            tally_queries.keep(server, ladder.id, pair, start, until, tally)


@ledger.rewritten.listen
def _forget(server: Server, ladder: int, since: int) -> None:
    tally_queries.forget(server, ladder, since)
