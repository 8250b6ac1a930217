"""The running bot's way into the store: one hop to a connection's thread for each request."""

import asyncio
import sqlite3
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

import aiosqlite

from bot.moments import moment_of
from bot.store import ladders, servers
from bot.store.connections import Writer, connect, snapshot
from bot.store.servers import Work
from bot.store.target import Target
from bot.workers import in_process

P = ParamSpec("P")
T = TypeVar("T")

LARGE_GAMES = 5000  # replaying more takes longer than starting a process
_MAX_PROCESSES = 3


class _Line(aiosqlite.Connection):
    """A connection whose thread runs whole functions, one after another.

    That queue is the lock around each transaction, and a cancelled caller cannot leave one open.
    """

    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connector, iter_chunk_size=64)

    async def call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    """`guild` is a server's Discord id, or None outside any server."""

    def __init__(
        self, path: Path, clock: Callable[[], datetime], has_bot: Callable[[int], object]
    ) -> None:
        self.path = path
        self._clock, self._has_bot = clock, has_bot
        self._lines: list[_Line] = []
        self._is_open = False
        self._processes = asyncio.Semaphore(_MAX_PROCESSES)

    async def open(self) -> None:
        for _ in ("reader", "writer"):
            self._lines.append(line := _Line(partial(connect, self.path)))
            await line
        self._reads, self._writes = self._lines
        self._writer = await self._writes.call(lambda _: Writer(self.path))
        self._is_open = True

    async def close(self) -> None:
        """Let queued writes finish, then let go of the file."""
        lines, self._lines = self._lines, []
        if self._is_open:
            self._is_open = False
            await self._writes.call(lambda _: self._writer.close())
        for line in lines:
            await line.close()

    def now(self) -> int:
        return moment_of(self._clock())

    async def read(self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs) -> T:
        now = self.now()
        return await self.read_across(lambda db: work(servers.find(db, guild, now), *args, **kw))

    async def write(self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs) -> T:
        now, joined = self.now(), bool(guild and self._has_bot(guild))
        return await self.write_across(
            lambda db: work(servers.ensure(db, guild, now, joined), *args, **kw)
        )

    async def study(self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs) -> T:
        """A read that grows with history. It gets a connection of its own, to delay no other."""
        job = partial(self.target(guild).read, work, *args, **kw)
        return await (self.apart(job) if await self._is_large(guild) else asyncio.to_thread(job))

    async def rework(self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs) -> T:
        """A write that grows with history."""
        if await self._is_large(guild):
            return await self.apart(partial(self.target(guild).write, work, *args, **kw))
        return await self.write(guild, work, *args, **kw)

    async def apart(self, job: Callable[[], T]) -> T:
        """Run a job in another process. In a thread, it would slow every reply through the GIL."""
        async with self._processes:
            return await in_process(job)

    def target(self, guild: int | None) -> Target:
        return Target(self.path, guild or 0, self.now())

    async def _is_large(self, guild: int | None) -> bool:
        return sum(ladder.games for ladder in await self.read(guild, ladders.every)) > LARGE_GAMES

    async def read_across(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def run(db: sqlite3.Connection) -> T:
            with snapshot(db):
                return work(db)

        return await self._reads.call(run)

    async def write_across(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def run(_: sqlite3.Connection) -> T:
            with self._writer.transaction() as db:
                return work(db)

        return await self._writes.call(run)

    async def flush(self) -> None:
        await self._writes.call(lambda _: self._writer.flush())
