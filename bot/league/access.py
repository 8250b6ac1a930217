"""The running bot's way to a server's data. Each call runs one service as one transaction."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from contextvars import ContextVar
from functools import partial
from operator import methodcaller
from typing import Concatenate, ParamSpec, TypeVar, cast

from bot import allowance
from bot.allowance import Exceeded
from bot.db import waiting
from bot.db.databases import Databases
from bot.db.processes import Processes
from bot.errors import Refusal
from bot.jobs.rations import Rations
from bot.language.messages import msg
from bot.league import features, servers
from bot.league.direct import DirectAccess
from bot.league.servers import Server, Work

P = ParamSpec("P")
T = TypeVar("T")

# The channels of the interaction at hand, for `Server.channels`.
asked_in: ContextVar[Sequence[int]] = ContextVar("asked_in", default=())

_MAX_PROCESSES = 3
_LONGEST_THOUGHT = 40 * allowance.BRIEF


class Leagues:
    """`guild` is a server's Discord id, or None outside any server."""

    def __init__(
        self, db: Databases, now: Callable[[], int], has_bot: Callable[[int], object]
    ) -> None:
        self._db, self.now, self._has_bot = db, now, has_bot
        self._rations, self._thinking = Rations(), asyncio.Lock()
        self.languages: dict[int, str] = {}  # as last seen, so that no reply has to look it up
        self.processes = Processes(
            [features.__name__, "bot.league.exports", "bot.sheets.reading"], _MAX_PROCESSES
        )

    async def learn_languages(self) -> None:
        self.languages.update(await self._db.read(servers.languages))
        for home in await self._db.homes():
            with suppress(Refusal):  # its file is lost, which its own commands will say
                await self.read(home.guild, lambda _: None)

    def _run(self, server: Server, work: Work[[], T]) -> T:
        result = work(server)
        if server.settings.language:
            self.languages[server.discord_id or 0] = server.settings.language
        else:
            self.languages.pop(server.discord_id or 0, None)
        return result

    async def read(self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs) -> T:
        return await self._read(guild, lambda server: work(server, *args, **kw), brief=False)

    async def write(self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs) -> T:
        return await self._write(guild, lambda server: work(server, *args, **kw), brief=False)

    async def long_read(
        self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """One that may grow with history. If it does, it starts again in another process."""
        with suppress(Exceeded):
            return await self._read(guild, lambda server: work(server, *args, **kw), brief=True)
        return cast(T, await self.in_process(guild, methodcaller("read", work, *args, **kw)))

    async def long_write(
        self, guild: int | None, work: Work[P, T], *args: P.args, **kw: P.kwargs
    ) -> T:
        with suppress(Exceeded):
            return await self._write(guild, lambda server: work(server, *args, **kw), brief=True)
        return cast(T, await self.in_process(guild, methodcaller("write", work, *args, **kw)))

    async def in_process(
        self,
        guild: int | None,
        job: Callable[Concatenate[DirectAccess, P], T],
        *args: P.args,
        **kw: P.kwargs,
    ) -> T:
        """Heavy work with transactions of its own. A thread would slow every reply by the GIL."""
        async with self._turn(guild):
            access = DirectAccess(self._db.path, guild or 0, self.now(), asked_in.get())
            return await self.processes.run(partial(job, access, *args, **kw))

    async def long_thought(self, guild: int | None, work: Callable[[], T]) -> T:
        """Work on no stored data. If it is not brief, it starts again beside the event loop."""
        with suppress(Exceeded), allowance.of(allowance.AT_ONCE):
            return work()
        async with self._turn(guild), self._thinking:
            with suppress(Exceeded), allowance.of(_LONGEST_THOUGHT, pauses=True):
                return await asyncio.to_thread(work)
        raise Refusal(msg("That is too much to work out. Type fewer names, or fuller ones."))

    def _turn(self, guild: int | None) -> AbstractAsyncContextManager[None]:
        waiter = waiting.waiter.get()
        return self._rations.turn(guild or 0, waiter.user) if waiter else nullcontext()

    async def _read(self, guild: int | None, work: Work[[], T], brief: bool) -> T:
        now, channels = self.now(), asked_in.get()
        return await self._db.read(
            lambda db: self._run(servers.find(db, guild, now).asked_in(channels), work),
            guild,
            brief,
        )

    async def _write(self, guild: int | None, work: Work[[], T], brief: bool) -> T:
        now, joined, channels = self.now(), bool(guild and self._has_bot(guild)), asked_in.get()
        return await self._db.write(
            lambda db: self._run(servers.ensure(db, guild, now, joined).asked_in(channels), work),
            guild,
            brief,
        )
