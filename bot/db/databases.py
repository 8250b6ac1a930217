"""The running bot's files: the shared one, and those of the large servers that are in use."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bot import allowance
from bot.db import homes, waiting
from bot.db.connections import StorageTrouble
from bot.db.database import Database
from bot.db.threads import patiently

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

MOST_OPEN = 48  # each takes two threads and seven file descriptors


class Databases:
    """Without a `guild`, work runs on the shared file for as long as it takes.

    With one, it runs on that server's file, and a server whose work is too long for the shared
    one is moved out first. But work that is to be `brief` raises `Exceeded` in any file.
    """

    def __init__(self, path: Path, now: Callable[[], int]) -> None:
        self.path, self._now = path, now
        self._shared = Database(path)
        self._homes: dict[int, Path] = {}
        self._moving: dict[int, asyncio.Task[Path]] = {}
        self._open: dict[Path, asyncio.Task[Database]] = {}  # the least lately used first
        self._inodes: dict[Path, int] = {}  # of those, since one may be put back from a copy
        self._users = Counter[Path]()
        self._is_closed = False

    async def open(self) -> None:
        await self._shared.open()

    async def close(self) -> None:
        self._is_closed = True
        await asyncio.gather(*map(self._close, list(self._open)), self._shared.close())

    async def read(self, work: Work[T], guild: int | None = None, brief: bool = False) -> T:
        return await self._run(Database.read, work, guild, brief)

    async def write(self, work: Work[T], guild: int | None = None, brief: bool = False) -> T:
        return await self._run(Database.write, work, guild, brief)

    def file_of(self, guild: int | None) -> Path:
        """As far as is known."""
        return self._homes.get(guild or 0, self.path)

    async def homes(self) -> list[homes.Home]:
        """Also learns of the servers that other processes have moved."""
        found = await self._shared.read(homes.listed)
        self._homes = {home.guild: home.beside(self.path) for home in found if home.is_apart}
        return found

    async def move_out(self, guild: int) -> None:
        await self._find(homes.move_out, guild)

    async def _run(
        self,
        how: Callable[[Database, Work[T], int | None], Awaitable[T]],
        work: Work[T],
        guild: int | None,
        brief: bool,
    ) -> T:
        if not guild:
            return await how(self._shared, work, None)
        most: int | None = allowance.BRIEF
        while True:
            path = self.file_of(guild)
            try:
                if path == self.path:
                    return await how(self._shared, work, most)
                async with self._using(path, guild) as own:
                    return await how(own, work, most if brief else None)
            except homes.Elsewhere:
                await self._find(homes.locate, guild)
            except allowance.Exceeded:
                if brief:
                    raise
                await self.move_out(guild)
                most = None  # one that has nothing stored has nothing to move

    async def _find(self, how: Callable[[Path, int, int], Path], guild: int) -> None:
        """All who wait for one server share one thread."""
        if guild not in self._moving:
            task = self._moving[guild] = asyncio.create_task(
                patiently(how, self.path, guild, self._now())
            )
            task.add_done_callback(lambda _: self._moving.pop(guild))
        task = self._moving[guild]
        while (await asyncio.wait([task], timeout=0.1))[1]:
            waiting.check()
        self._homes[guild] = task.result()

    @asynccontextmanager
    async def _using(self, path: Path, guild: int) -> AsyncIterator[Database]:
        if self._is_closed:
            raise waiting.GivenUp(waiting.RESTARTING)
        try:
            inode = path.stat().st_ino  # noqa: ASYNC240 (quicker than a thread)
        except FileNotFoundError:  # it is lost, or its server was erased by another process
            raise homes.Elsewhere from None
        is_replaced = path in self._open and self._inodes[path] != inode
        closing = self._close(path) if is_replaced else None
        opening = self._open.pop(path, None)
        if not opening or (opening.done() and opening.exception()):
            opening = asyncio.create_task(self._opened(path, guild, closing))
            self._inodes[path] = inode
        self._open[path] = opening
        self._users[path] += 1
        try:
            await self.close_idle(keep=MOST_OPEN)
            yield await asyncio.shield(opening)
        finally:
            self._users -= Counter([path])

    async def _opened(self, path: Path, guild: int, closing: Awaitable[None] | None) -> Database:
        if closing:
            await closing
        await patiently(homes.check_usable, path, guild)
        return await Database(path).open()

    async def close_idle(self, keep: int = 0) -> None:
        while len(self._open) > keep:
            if not (idle := next((path for path in self._open if not self._users[path]), None)):
                return
            await asyncio.shield(self._close(idle))

    def _close(self, path: Path) -> asyncio.Task[None]:
        async def close(opening: asyncio.Task[Database]) -> None:
            with suppress(StorageTrouble):  # which whoever opened it was told of
                await (await opening).close()

        del self._inodes[path]
        return asyncio.create_task(close(self._open.pop(path)))
