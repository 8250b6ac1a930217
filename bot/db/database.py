"""The running bot's connections to one file: one hop to a connection's thread for each request."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from bot.db import waiting
from bot.db.connections import StorageTrouble, Writer, connect, explained, limited, snapshot

T = TypeVar("T")

# Under more writes than it can do, the writer turns the oldest away rather than answer all late.
_LONG_QUEUE, _LONG_WAIT = 50, 0.5


class _ThreadedConnection(aiosqlite.Connection):
    """A connection whose thread runs whole functions, one after another.

    That queue is the lock around each transaction, and a cancelled caller cannot leave one open.
    """

    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connector, iter_chunk_size=64)

    async def call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[_ThreadedConnection] = []
        self._is_open = False
        self._queued = 0  # writes

    async def open(self) -> Self:
        try:
            with explained():
                for _ in ("reader", "writer"):
                    self._connections.append(
                        each := _ThreadedConnection(partial(connect, self.path))
                    )
                    await each
                self._reads, self._writes = self._connections
                self._writer = await self._writes.call(lambda _: Writer(self.path))
        except StorageTrouble:
            await self.close()
            raise
        self._is_open = True
        return self

    async def close(self) -> None:
        """Let a write that has begun finish, refuse the others, and let go of the file."""
        connections, self._connections = self._connections, []
        if self._is_open:
            self._is_open = False
            await self._writes.call(lambda _: self._writer.close())
        for connection in connections:
            await connection.close()

    async def read(self, work: Callable[[sqlite3.Connection], T], most: int | None = None) -> T:
        """`most` is the work's allowance."""

        def run(db: sqlite3.Connection) -> T:
            with snapshot(db), limited(db, most):
                return work(db)

        return await self._reads.call(run)

    async def write(self, work: Callable[[sqlite3.Connection], T], most: int | None = None) -> T:
        waiter, queued = waiting.waiter.get(), time.perf_counter()

        def check() -> None:
            if not self._is_open:
                raise waiting.GivenUp(waiting.RESTARTING)
            if waiter:
                waiter.check()

        def run(_: sqlite3.Connection) -> T:
            is_swamped = self._queued > _LONG_QUEUE and time.perf_counter() > queued + _LONG_WAIT
            if waiter and is_swamped:
                waiter.give_up(waiting.TOO_BUSY)
            with self._writer.transaction(check) as db, limited(db, most):
                result = work(db)
                check()
                return result

        self._queued += 1
        try:
            return await self._writes.call(run)
        finally:
            self._queued -= 1
