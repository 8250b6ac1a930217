"""Getting erased bytes out of the database's files.

SQLite zeroes a deleted row, but leaves older copies of it in the unused part of live pages and in
the write-ahead log. Only a VACUUM clears the one, and only a full checkpoint the other.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.db.connections import Writer, explained
from bot.moments import MINUTE

_PATIENCE = 12 * 60 * MINUTE  # a large file is rewritten once for all of half a day's erasures
_QUICK_BYTES = 4 * 2**20


def mark(db: sqlite3.Connection, now: int) -> None:
    """In the transaction that erases."""
    if not db.execute("UPDATE residue SET vacuumed = 0").rowcount:
        db.execute("INSERT INTO residue VALUES (?, 0)", [now])


def may_hold_any(db: sqlite3.Connection) -> bool:
    """A schema from before this was kept may hold anything."""
    known = db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'residue'").fetchone()
    return not known or bool(db.execute("SELECT 1 FROM residue").fetchone())


def clear(path: Path, now: int | None = None) -> bool:
    """Say whether none is left. Given the time, a large file waits until that is due.

    A long read can stand in the way. It is not waited for, so this has to be tried again.
    """
    with explained(), closing(Writer(path)) as writer, writer.turn() as db:
        for since, vacuumed in db.execute("SELECT since, vacuumed FROM residue").fetchall():
            if not vacuumed:
                if now and abs(now - since) < _PATIENCE and path.stat().st_size > _QUICK_BYTES:
                    return False
                db.execute("VACUUM")
                db.execute("UPDATE residue SET vacuumed = 1")
            db.execute("PRAGMA busy_timeout = 50")
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
                return False
            db.execute("DELETE FROM residue")
    return True
