"""When a server's data begins, and when it ends."""

import sqlite3
from collections.abc import Iterator

from bot.league.servers import queries
from bot.league.servers.model import Server


def ensure(
    db: sqlite3.Connection, discord_id: int | None, now: int, joined: bool = False
) -> Server:
    server = queries.find(db, discord_id, now)
    if server.id or not discord_id:
        return server
    queries.insert(db, discord_id, joined, now)
    return queries.find(db, discord_id, now)


def each(db: sqlite3.Connection, now: int) -> Iterator[Server]:
    for presence in queries.presences(db):
        yield queries.find(db, presence.discord_id, now)
