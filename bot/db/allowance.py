"""Stopping a transaction that takes too long for where it runs, so that it can be run elsewhere.

Work is counted, and not timed, so a busy machine decides as an idle one does. One of SQLite's
steps counts as much as one byte fetched, and both take about 50 ns in the end.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

BRIEF = 200_000  # in the bot's own process
SHARED = 1_000_000  # in any other, while it has the turn to write to the shared file
_STEPS = 10_000

_left: ContextVar[int | None] = ContextVar("left", default=None)


class Exceeded(Exception):
    pass


def spend(units: int) -> None:
    if _is_overspent(units):
        raise Exceeded


def _is_overspent(units: int = _STEPS) -> bool:
    if (left := _left.get()) is None:
        return False
    _left.set(left - units)
    return units > left


@contextmanager
def limited(db: sqlite3.Connection, units: int | None) -> Iterator[None]:
    token = _left.set(units)
    db.set_progress_handler(_is_overspent if units else None, _STEPS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise Exceeded from None
        raise
    finally:
        db.set_progress_handler(None, 0)
        _left.reset(token)
