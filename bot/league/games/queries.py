"""Reading games from the ledger. `ids` are one player's own and their linked guests'."""

from collections.abc import Sequence

from bot.db.scope import among, pack
from bot.league.games.model import StoredGame
from bot.league.ledger import BOOKMARK_EVERY, PLAYED_AT, Finish
from bot.league.servers import Server
from bot.moments import DAY

_SELECT = "SELECT *, value AS winners FROM"
_PLAYED = "appearances CROSS JOIN entries USING (server, ladder, moment)"


def _theirs(ids: Sequence[int]) -> str:
    """For a single id, the index has the games in order."""
    theirs = "player = json_extract(:ids, '$[0]')" if len(ids) == 1 else among("player", "ids")
    return f"server = :server AND {theirs} AND ladder = :ladder"


def numbered(server: Server, number: int) -> list[StoredGame]:
    sql = f"{_SELECT} entries WHERE server = :server AND number = :number AND NOT undone"
    return server.rows(StoredGame, sql, number=number)


def from_position(server: Server, ladder: int, first: int, size: int) -> list[StoredGame]:
    """Oldest first. The ladder's first game is at 0."""
    return server.rows(
        StoredGame,
        f"""{_SELECT} entries WHERE server = :server AND ladder = :ladder AND kind = 'game'
                AND NOT undone AND moment >= (
                    SELECT moment FROM bookmarks WHERE server = :server
                        AND ladder = :ladder AND position = :first - :skip)
            ORDER BY moment LIMIT :size OFFSET :skip""",
        ladder=ladder,
        first=first,
        skip=first % BOOKMARK_EVERY,
        size=size,
    )


def count_void(server: Server, ladder: int) -> int:
    sql = """SELECT count(*) FROM entries INDEXED BY void_games
             WHERE server = :server AND ladder = :ladder AND void AND NOT undone"""
    return server.number(sql, ladder=ladder)


def count_played(server: Server, ladder: int, ids: Sequence[int]) -> tuple[int, int]:
    """A player's games, and how many of them are void."""
    sql = f"""SELECT (SELECT count(*) FROM appearances WHERE {_theirs(ids)}), count(*)
              FROM entries INDEXED BY void_games
              CROSS JOIN appearances USING (server, ladder, moment)
              WHERE {_theirs(ids)} AND void AND NOT undone"""
    return server.rows(tuple[int, int], sql, ladder=ladder, ids=pack(ids))[0]


def played(
    server: Server, ladder: int, ids: Sequence[int], skip: int, size: int
) -> list[StoredGame]:
    """Newest first, voided ones included."""
    sql = f"""{_SELECT} entries WHERE server = :server AND ladder = :ladder AND moment IN (
                  SELECT moment FROM appearances WHERE {_theirs(ids)}
                  ORDER BY moment DESC LIMIT :size OFFSET :skip
              ) ORDER BY moment DESC"""
    return server.rows(StoredGame, sql, ladder=ladder, ids=pack(ids), size=size, skip=skip)


def counting_between(
    server: Server, ladder: int, ids: Sequence[int], start: int, end: int, limit: int
) -> list[StoredGame]:
    """Newest first."""
    sql = f"""{_SELECT} {_PLAYED} WHERE {_theirs(ids)} AND NOT void
              AND moment > :start AND moment < :end ORDER BY moment DESC LIMIT :limit"""
    return server.rows(
        StoredGame, sql, ladder=ladder, ids=pack(ids), start=start, end=end, limit=limit
    )


def finishes_since(
    server: Server, ladder: int, player: int, start: int
) -> list[tuple[int, Finish]]:
    """A player's latest 50 games from that moment on, by number."""
    rows = server.rows(
        tuple[int, list[int], int],
        f"""SELECT number, players, value FROM (
                SELECT * FROM {_PLAYED}
                WHERE server = :server AND player = :player AND ladder = :ladder
                    AND NOT void AND moment >= :start ORDER BY moment DESC LIMIT 50)
            WHERE {PLAYED_AT} BETWEEN :start AND :now + {DAY}""",
        now=server.now,
        ladder=ladder,
        player=player,
        start=start,
    )
    return [(number, Finish(ids, winners)) for number, ids, winners in rows]
