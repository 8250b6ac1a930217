"""Heavy work takes turns: one job at a time for each server, and for each member."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.errors import Refusal
from bot.language.messages import msg
from bot.throttle import Throttle

MOST_FOR_A_MEMBER = 3  # running and waiting
MOST_FOR_A_SERVER = 12


class Rations:
    """Servers and members go by their Discord ids, which never coincide."""

    def __init__(self) -> None:
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._jobs = Counter[int]()
        self._seconds = Throttle(burst=15 * 60, per_second=0.25)

    @asynccontextmanager
    async def turn(self, guild: int, user: int) -> AsyncIterator[None]:
        if self._jobs[user] >= MOST_FOR_A_MEMBER or self._jobs[guild] >= MOST_FOR_A_SERVER:
            raise Refusal(msg("Long jobs are waiting here already. Try again when they are done."))
        if not self._seconds.allows(user):
            raise Refusal(msg("You have started a lot of long jobs. Try again in a few minutes."))
        self._jobs.update([guild, user])
        try:
            async with self._turn_of(user), self._turn_of(guild):
                started = time.monotonic()
                try:
                    yield
                finally:
                    self._seconds.charge(user, time.monotonic() - started)
        finally:
            self._jobs -= Counter([guild, user])

    def _turn_of(self, key: int) -> asyncio.Lock:
        return self._turns.setdefault(key, asyncio.Lock())
