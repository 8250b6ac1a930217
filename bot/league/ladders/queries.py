"""The `ladders` table."""

import sqlite3

from bot.db.scope import Cell
from bot.league import servers
from bot.league.ladders.model import Ladder
from bot.league.servers import Server
from bot.rules.rating.scoring import Scoring

_LARGE_GAMES = 5000


def every(server: Server) -> list[Ladder]:
    """Those in use first. A server with nothing stored has the ladder that it would get."""
    sql = """SELECT *, (games OR NOT archived) AND NOT EXISTS (
                 SELECT 1 FROM ladders AS other WHERE other.server = :server
                     AND other.id != ladders.id AND (other.games OR NOT other.archived)
             ) AS alone FROM ladders WHERE server = :server"""
    found = server.rows(Ladder, sql) or [Ladder()]
    return sorted(found, key=lambda ladder: (ladder.unused, ladder.id))


def total_games(server: Server) -> int:
    return server.number("SELECT sum(games) FROM ladders WHERE server = :server")


def large_servers(db: sqlite3.Connection) -> list[int]:
    sql = f"SELECT server FROM ladders GROUP BY server HAVING sum(games) > {_LARGE_GAMES}"
    return servers.discord_ids(db, [server for (server,) in db.execute(sql)])


def servers_needing_replay(db: sqlite3.Connection) -> list[int]:
    rows = db.execute("SELECT server FROM ladders WHERE needs_replay")
    return servers.discord_ids(db, [server for (server,) in rows])


def next_ladder(server: Server) -> int:
    return server.next_id("ladders")


def put(server: Server, ladder: int, name: str, scoring: Scoring) -> None:
    server.run(
        """INSERT INTO ladders (server, id, name, scoring) VALUES (:server, :id, :name, :scoring)
           ON CONFLICT DO UPDATE SET name = :name, scoring = :scoring, archived = 0""",
        id=ladder,
        name=name,
        scoring=scoring,
    )


def is_blank(server: Server, ladder: int) -> bool:
    return not server.has("entries", ladder=ladder, undone=False)


def change(server: Server, ladder: int, **columns: Cell) -> None:
    server.update("ladders", {"id": ladder}, **columns)


def set_progress(server: Server, ladder: int, season: int, games: int) -> None:
    server.run(
        """UPDATE ladders SET season = :season, games = :games, revision = revision + 1
           WHERE server = :server AND id = :ladder""",
        ladder=ladder,
        season=season,
        games=games,
    )


def touch_all(server: Server) -> None:
    """Note that any ladder may look different now, so that live boards are checked."""
    server.run("UPDATE ladders SET revision = revision + 1 WHERE server = :server")
