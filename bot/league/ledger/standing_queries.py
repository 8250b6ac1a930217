"""The `standings` table, which is kept equal to what a replay gives."""

from collections.abc import Collection, Iterable

from bot.db.scope import among, pack
from bot.league.ladders import Ladder
from bot.league.ledger import listing
from bot.league.servers import Server
from bot.rules.rating.replay import Standing, Table

_SCOPE = "server = :server AND ladder = :ladder AND season = :season"
_COLUMNS = ("player", "rating", "games", "wins", "peak", "streak")
_UNPACKED = ", ".join(f"json_extract(value, '$[{i}]') AS {c}" for i, c in enumerate(_COLUMNS))
_CHUNK = 2000


def rows(server: Server, ladder: int, season: int, players: Iterable[int] | None = None) -> Table:
    """The standings of these players, or of all."""
    sql = f"SELECT {', '.join(_COLUMNS)} FROM standings WHERE {_SCOPE}"
    found = server.rows(
        tuple[int, int, int, int, int, int],
        sql if players is None else f"{sql} AND {among('player', 'players')}",
        ladder=ladder,
        season=season,
        players=pack(list(players or ())),
    )
    return {row[0]: row[1:] for row in found}


def table(
    server: Server, ladder: int, season: int, players: Iterable[int] | None = None
) -> dict[int, Standing]:
    return {player: Standing(*row) for player, row in rows(server, ladder, season, players).items()}


def has_standings(server: Server, ladder: Ladder) -> bool:
    return server.has("standings", ladder=ladder.id, season=ladder.season)


def save(server: Server, ladder: int, season: int, changed: Table) -> None:
    rows = [(player, *row) for player, row in changed.items()]
    for start in range(0, len(rows), _CHUNK):
        server.run(
            f"""INSERT INTO standings
                SELECT :server, :ladder, :season, *, {listing.IS_LISTED}
                FROM (SELECT {_UNPACKED} FROM json_each(:rows)) AS judged WHERE true
                ON CONFLICT DO UPDATE SET (rating, games, wins, peak, streak, listed) = (
                    excluded.rating, excluded.games, excluded.wins, excluded.peak,
                    excluded.streak, excluded.listed)""",
            **listing.values(server, ladder, season),
            rows=pack(rows[start : start + _CHUNK]),
        )


def remove(server: Server, ladder: int, season: int, players: Collection[int]) -> None:
    if players:
        sql = f"DELETE FROM standings WHERE {_SCOPE} AND {among('player', 'players')}"
        server.run(sql, ladder=ladder, season=season, players=pack(list(players)))


def remove_seasons_after(server: Server, ladder: int, last: int) -> None:
    sql = "DELETE FROM standings WHERE server = :server AND ladder = :ladder AND season > :last"
    server.run(sql, ladder=ladder, last=last)


def relist(server: Server, ladder: int, season: int) -> bool:
    """Say whether anyone came or went."""
    sql = f"""UPDATE standings AS judged SET listed = NOT listed
              WHERE {_SCOPE} AND listed != {listing.IS_LISTED}"""
    return bool(server.run(sql, **listing.values(server, ladder, season)).rowcount)


def unlist(server: Server, ladder: Ladder, player: int) -> None:
    for season in range(1, ladder.season + 1):
        where = {"ladder": ladder.id, "season": season, "player": player}
        server.update("standings", where, listed=False)


def miscounted_bands(server: Server, ladder: int, season: int) -> int:
    """How many of the counts that places are worked out from are wrong."""
    sql = f"""SELECT count(*) FROM (SELECT 1 FROM (
                  SELECT floor, players FROM bands WHERE {_SCOPE}
                  UNION ALL SELECT rating / 10 * 10, -1 FROM standings AS judged
                  WHERE {_SCOPE} AND {listing.IS_LISTED}
              ) GROUP BY floor HAVING sum(players))"""
    return server.number(sql, **listing.values(server, ladder, season))
