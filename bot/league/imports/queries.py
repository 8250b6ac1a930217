"""Reading and writing a ladder in bulk."""

from collections.abc import Callable, Collection, Iterator
from itertools import count

from orjson import dumps, loads

from bot.db.scope import Cell, pack
from bot.league.games import MoveGame
from bot.league.imports.model import ImportedGame, Plan, as_stored
from bot.league.ledger import AHEAD, PLAYED_AT, Finish, Priors
from bot.league.servers import Server
from bot.moments import SECOND
from bot.sheets.sheet import ERASED_IN_SHEETS
from bot.text import name_key

_SCOPE = "server = :server AND ladder = :ladder"
_GAMES = f"FROM entries WHERE {_SCOPE} AND kind = 'game' AND NOT undone"
_MOVED = f"""FROM entries INDEXED BY games_by_number WHERE server = :server AND number IN (
    SELECT game FROM log WHERE server = :server AND kind = '{MoveGame.tag}')"""


def next_player(server: Server) -> int:
    return server.next_id("players")


def players_by_key(server: Server) -> dict[int | str, int]:
    """Members by Discord id, guests by their name's key, and the erased as exports name them."""
    sql = """SELECT iif(erased, :erased || ' ' || erased, coalesce(discord_id, name_key)), id
             FROM players WHERE server = :server"""
    return dict(server.rows(tuple[int | str, int], sql, erased=name_key(ERASED_IN_SHEETS)))


def erased_players(server: Server) -> list[int]:
    return server.rows(int, "SELECT id FROM players WHERE server = :server AND erased")


def moments_taken(server: Server, ladder: int) -> list[int]:
    return server.rows(
        int, f"SELECT moment FROM entries WHERE {_SCOPE} ORDER BY moment", ladder=ladder
    )


def imported_games(server: Server, ladder: int) -> Iterator[ImportedGame]:
    """Also those that have been moved to another ladder."""
    columns = "SELECT action, fingerprint, moment, players, value"
    sql = f"""{columns} {_GAMES} AND fingerprint IS NOT NULL
              UNION ALL {columns} {_MOVED} AND ladder != :ladder
                  AND fingerprint IS NOT NULL AND NOT undone
              ORDER BY moment"""
    for action, fingerprint, moment, seated, winners in server.run(sql, ladder=ladder):
        yield ImportedGame(action, fingerprint, moment, loads(seated), winners)


def moved_games(server: Server, action: int) -> dict[int, int]:
    """The ladders that games of this import were moved to, each with the first one's moment."""
    sql = f"SELECT ladder, min(moment) {_MOVED} AND action = :action GROUP BY ladder"
    return dict(server.rows(tuple[int, int], sql, action=action))


def games_in_seconds(
    server: Server, ladder: int, seconds: Collection[int]
) -> Iterator[tuple[int, Finish]]:
    for moment, seated, winners in server.run(
        f"SELECT {PLAYED_AT}, players, value {_GAMES}", ladder=ladder
    ):
        if moment // SECOND in seconds:
            yield moment, Finish(loads(seated), winners)


def recorded_games(server: Server, ladder: int, start: int) -> Iterator[tuple[int, Finish]]:
    """Those that were not imported, from that moment on."""
    sql = f"""SELECT {PLAYED_AT}, players, value {_GAMES}
              AND moment >= :start AND fingerprint IS NULL"""
    for moment, seated, winners in server.run(sql, ladder=ladder, start=start):
        yield moment, Finish(loads(seated), winners)


def namesakes(server: Server, keys: Collection[str]) -> dict[str, int]:
    """For each of these names that exactly one member goes by, that member."""
    sql = """WITH members AS (SELECT * FROM players WHERE server = :server AND discord_id)
             SELECT name, min(id) FROM (
                 SELECT name_key AS name, id FROM members UNION SELECT username, id FROM members)
             WHERE name IN (SELECT value FROM json_each(:keys))
             GROUP BY name HAVING count(*) = 1"""
    return dict(server.rows(tuple[str, int], sql, keys=pack(list(keys))))


def games_uploaded(server: Server) -> int:
    sql = """SELECT sum(json_extract(details, '$.games')) FROM log
             WHERE server = :server AND kind = 'import' AND actor IS NOT NULL"""
    return server.number(sql)


def came_again(server: Server, ladder: int, action: int) -> bool:
    """Whether a later import that stands has any game of this one."""
    sql = f"""SELECT 1 {_GAMES} AND action > :action AND fingerprint IN (
                  SELECT fingerprint FROM entries WHERE {_SCOPE} AND action = :action)"""
    return bool(server.number(sql, ladder=ladder, action=action))


def insert_players(server: Server, planned: Plan) -> None:
    def row(index: int) -> tuple[Cell, ...]:
        name, erased = as_stored(player := planned.sheet.players[index])
        return (
            server.id,
            planned.ids[index],
            player.discord_id,
            name,
            name_key(name) or None,
            erased,
        )

    server.db.executemany(
        f"""INSERT OR IGNORE INTO players (server, id, discord_id, name, name_key, erased, since)
            VALUES (?, ?, ?, ?, ?, ?, {server.now:d})""",
        map(row, planned.playing),
    )


def inserting(
    server: Server, planned: Plan, action: int, first_number: int
) -> Callable[[Priors], None]:
    """What stores the plan's next few games, once they have been played."""
    sql = f"""INSERT INTO entries (server, ladder, kind, action, moment, players, value, scoring,
                                   prior, number, fingerprint, places, note, dated)
              VALUES ({server.id:d}, {planned.ladder.id:d}, 'game', {action:d},
                      ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''),
                      iif(?1 > {server.now + AHEAD:d}, {server.now:d}, NULL))"""
    places = (pack(each) if each else "" for each in planned.games.field("places"))
    rest = zip(count(first_number), planned.prints, places, planned.games.field("note"))

    def insert(played: Priors) -> None:
        rows = [
            (x.moment, dumps(x.players).decode(), x.value, str(x.scoring), prior, *more)
            for (x, prior), more in zip(played, rest, strict=False)
        ]
        server.db.executemany(sql, rows)

    return insert
