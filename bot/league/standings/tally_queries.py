"""The `tallies` table, and the games that go into one: those after a moment, up to another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from orjson import loads

from bot.db.scope import among, pack, unpack
from bot.league import ledger
from bot.league.ladders import Ladder
from bot.league.ledger import FOREVER
from bot.league.servers import Server
from bot.rules.rating.replay import EntryKind, or_newcomers
from bot.rules.rating.rivalry import Played, Tally

_SCOPE = "server = :server AND ladder = :ladder"


class _Stored(NamedTuple):
    players: list[int]
    value: int
    scoring: str
    prior: list[object]
    places: list[int] | None


def find(
    server: Server, ladder: int, pair: tuple[int, int], start: int
) -> tuple[int, Tally] | None:
    """With the moment that it goes up to."""
    sql = f"""SELECT until, tally FROM tallies
              WHERE {_SCOPE} AND one = :one AND other = :other AND start = :start"""
    found = server.first(
        tuple[int, str], sql, ladder=ladder, one=pair[0], other=pair[1], start=start
    )
    return found and (found[0], unpack(Tally, found[1]))


def keep(
    server: Server, ladder: int, pair: tuple[int, int], start: int, until: int, tally: Tally
) -> None:
    sql = "INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?)"
    server.db.execute(sql, [server.id, ladder, *pair, start, until, pack(tally)])


def forget(server: Server, ladder: int, since: int) -> None:
    server.run(
        f"DELETE FROM tallies WHERE {_SCOPE} AND until >= :since", ladder=ladder, since=since
    )


def busiest(server: Server, ladder: Ladder, least: int, most: int) -> list[int]:
    sql = f"""SELECT player FROM standings WHERE {_SCOPE} AND season = :season AND games > :least
              ORDER BY games DESC LIMIT :most"""
    return server.rows(int, sql, ladder=ladder.id, season=ladder.season, least=least, most=most)


def nth_latest(server: Server, ladder: int, ids: Sequence[int], nth: int, end: int) -> int:
    """A moment behind which none of these players has more than so many games."""
    sql = f"""SELECT coalesce(max((
                  SELECT moment FROM appearances WHERE {_SCOPE} AND player = value AND moment < :end
                  ORDER BY moment DESC LIMIT 1 OFFSET :nth)), :never) FROM json_each(:ids)"""
    return server.number(sql, ladder=ladder, ids=pack(ids), nth=nth, end=end, never=-FOREVER)


def games_of(
    server: Server, ladder: int, ids: Sequence[int], after: int, until: int
) -> Iterator[Played]:
    sql = f"""SELECT players, value, scoring, prior, places
              FROM appearances CROSS JOIN entries USING (server, ladder, moment)
              WHERE {_SCOPE} AND {among("player", "ids")} AND moment > :after AND moment <= :until
                  AND prior IS NOT NULL"""
    rows = server.packed_rows(_Stored, sql, ladder=ladder, ids=pack(ids), after=after, until=until)
    for seated, winners, scoring, prior, places in loads(rows):
        yield seated, or_newcomers(prior), winners, scoring, places


def games_between(server: Server, ladder: int, after: int, until: int) -> Iterator[Played]:
    for entry in ledger.entries(server, ladder, after + 1, until + 1):
        if entry.prior and entry.kind == EntryKind.GAME:
            yield (
                entry.players,
                or_newcomers(loads(entry.prior)),
                entry.value,
                entry.scoring,
                entry.places,
            )
