"""Running background jobs, each by itself, so that one server's trouble holds up no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.db import waiting
from bot.moments import MINUTE, SECOND

log = logging.getLogger(__name__)

_FIRST_PAUSE, LONGEST_PAUSE = 2 * SECOND, 10 * MINUTE

Job = tuple[str, int]  # what, and for which server; 0 for none


class Runner:
    """A job that fails is paused, for twice as long each time."""

    def __init__(self, now: Callable[[], int], expected: tuple[type[Exception], ...]) -> None:
        self._now, self._expected = now, expected
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._paused: dict[Job, tuple[int, int]] = {}  # (until, for how long)

    def start(self, job: Job, work: Callable[[], Awaitable[object]]) -> None:
        """Unless it is running or paused."""
        until, _ = self._paused.get(job, (0, 0))
        if job not in self._running and self._now() >= until:
            self._running[job] = asyncio.create_task(self._run(job, work))

    async def run(self, job: Job, work: Callable[[], Awaitable[object]]) -> None:
        """Start it, and wait for a moment: most jobs are done by then, and so take turns."""
        self.start(job, work)
        if task := self._running.get(job):
            await asyncio.wait([task], timeout=1)

    def resume(self, job: Job) -> None:
        self._paused.pop(job, None)

    async def stop(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _run(self, job: Job, work: Callable[[], Awaitable[object]]) -> None:
        waiting.waiter.set(None)  # whoever caused it
        try:
            await work()
            self.resume(job)
        except Exception as error:
            _, last = self._paused.get(job, (0, 0))
            pause = min(LONGEST_PAUSE, 2 * last or _FIRST_PAUSE)
            self._paused[job] = self._now() + pause, pause
            if isinstance(error, self._expected):
                log.warning("The job %s (server %d) will be tried again: %s", *job, error)
            else:
                log.exception("The job %s (server %d) failed", *job)
        finally:
            del self._running[job]
