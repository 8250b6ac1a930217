"""The `standings` table, which is kept equal to what a replay gives."""

from collections.abc import Collection, Iterable

from bot.db.scope import among, pack
from bot.league.ladders import Ladder
from bot.league.servers import Server
from bot.rules.rating.replay import Standing, Table

_SCOPE = "server = :server AND ladder = :ladder AND season = :season"
_LISTED = """games >= :min_games AND NOT (
    SELECT erased FROM players WHERE players.server = :server AND players.id = player)"""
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
                SELECT :server, :ladder, :season, *, {_LISTED}
                FROM (SELECT {_UNPACKED} FROM json_each(:rows)) WHERE true
                ON CONFLICT DO UPDATE SET (rating, games, wins, peak, streak, listed) = (
                    excluded.rating, excluded.games, excluded.wins, excluded.peak,
                    excluded.streak, excluded.listed)""",
            ladder=ladder,
            season=season,
            min_games=server.settings.min_games,
            rows=pack(rows[start : start + _CHUNK]),
        )


def remove(server: Server, ladder: int, season: int, players: Collection[int]) -> None:
    if players:
        sql = f"DELETE FROM standings WHERE {_SCOPE} AND {among('player', 'players')}"
        server.run(sql, ladder=ladder, season=season, players=pack(list(players)))


def remove_seasons_after(server: Server, ladder: int, last: int) -> None:
    sql = "DELETE FROM standings WHERE server = :server AND ladder = :ladder AND season > :last"
    server.run(sql, ladder=ladder, last=last)


def relist_all(server: Server) -> None:
    server.run(
        f"""UPDATE standings SET listed = NOT listed
            WHERE server = :server AND listed != ({_LISTED})""",
        min_games=server.settings.min_games,
    )


def unlist(server: Server, ladder: Ladder, player: int) -> None:
    for season in range(1, ladder.season + 1):
        where = {"ladder": ladder.id, "season": season, "player": player}
        server.update("standings", where, listed=False)


def miscounted_bands(server: Server, ladder: int) -> int:
    """How many of the counts that places are worked out from are wrong."""
    sql = f"""SELECT count(*) FROM (SELECT 1 FROM (
                  SELECT season, floor, players FROM bands
                  WHERE server = :server AND ladder = :ladder
                  UNION ALL SELECT season, rating / 10 * 10, -1 FROM standings
                  WHERE server = :server AND ladder = :ladder AND {_LISTED}
              ) GROUP BY season, floor HAVING sum(players))"""
    return server.number(sql, ladder=ladder, min_games=server.settings.min_games)
