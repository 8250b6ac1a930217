"""Running heavy work in a process of its own, so that the bot's replies and memory are spared.

Where the system allows, each is forked from a helper that has the project imported already.
"""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NoReturn, TypeVar, cast

from bot import progress
from bot.db import waiting
from bot.db.threads import patiently
from bot.errors import Refusal
from bot.language.messages import msg

T = TypeVar("T")
_Outcome = tuple[object, Exception | None]

MOST_BYTES = 900 * 10**6
MOST_SECONDS, QUICK_SECONDS = 10 * 60.0, 2.0
_MAY_I_COMMIT = "?"
_TOO_LARGE = msg(
    "That takes more memory than Furball allows one job, so nothing was changed. "
    "Split a large file, or ask whoever runs the bot to do it at the terminal."
)
_TOO_LONG = msg(
    "That takes more time than Furball allows one job, so nothing was changed. "
    "Split a large file, or ask whoever runs the bot to do it at the terminal."
)

if sys.platform == "win32":
    _context = multiprocessing.get_context("spawn")
else:
    import resource

    _context = multiprocessing.get_context("forkserver")


class _OutOfTime(Refusal):
    pass


class Processes:
    def __init__(self, modules: list[str], most: int) -> None:
        """Every job finds these modules imported. So many jobs run at once, and one quick one."""
        self._modules, self._slots, self._quick = modules, asyncio.Semaphore(most), asyncio.Lock()
        _context.set_forkserver_preload([__name__, *modules])

    async def run(self, job: Callable[[], T]) -> T:
        """Call something that can be pickled. Cancelling this kills it.

        While long jobs have every slot, it is tried for a moment, so a short one waits for none.
        """
        if self._slots.locked():
            async with self._quick:
                with suppress(_OutOfTime):
                    return await self._run(job, QUICK_SECONDS)
        async with self._slots:
            return await self._run(job, MOST_SECONDS)

    async def _run(self, job: Callable[[], T], seconds: float) -> T:
        waiting.check()
        ours, theirs = _context.Pipe()
        args = theirs, self._modules, MOST_BYTES, job
        child = _context.Process(target=_serve, args=args, daemon=True)
        try:
            result, error = await patiently(_outcome, child, ours, theirs, seconds)
        except (asyncio.CancelledError, Refusal):
            if child.pid:
                child.kill()
            raise
        if error:
            raise error
        return cast(T, result)


def _outcome(child: BaseProcess, ours: Connection, theirs: Connection, seconds: float) -> _Outcome:
    """A child that has been allowed to commit is left to finish."""
    deadline, is_committing = time.perf_counter() + seconds, False
    with ours:
        with theirs:
            child.start()
        while True:
            try:
                message = ours.recv() if ours.poll(0.1) else None
            except (EOFError, ConnectionError):
                child.join()
                # Rust aborts where Python raises MemoryError.
                if child.exitcode == -signal.SIGABRT and not is_committing:
                    raise Refusal(_TOO_LARGE) from None
                raise ChildProcessError(
                    f"A job's process ended with status {child.exitcode}"
                ) from None
            if isinstance(message, progress.Step):
                progress.reached(message)
            elif isinstance(message, tuple):
                return message
            if not is_committing:
                waiting.check()
                if time.perf_counter() > deadline:
                    raise _OutOfTime(_TOO_LONG)
            if message == _MAY_I_COMMIT:
                ours.send(is_committing := True)


def _serve(
    parent: Connection, modules: list[str], most_bytes: int, job: Callable[[], object]
) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # these are for the bot, which decides
        signal.signal(number, signal.SIG_IGN)
    gc.disable()  # jobs make millions of small objects and no cycles, and then the process ends
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    progress.watcher.set(parent.send)
    waiting.asking.set(partial(_ask_to_commit, parent))
    for module in modules:
        import_module(module)
    if sys.platform != "win32":
        os.nice(5)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(
            resource.RLIMIT_DATA, (most_bytes, resource.getrlimit(resource.RLIMIT_DATA)[1])
        )
    parent.send(_tried(job))


def _ask_to_commit(parent: Connection) -> None:
    """If the answer is no, this process is killed."""
    parent.send(_MAY_I_COMMIT)
    parent.recv()


def _tried(job: Callable[[], object]) -> _Outcome:
    try:
        return job(), None
    except MemoryError:
        pass  # the answer is made once the job's memory is free again
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error
    return None, Refusal(_TOO_LARGE)


def _end_with_the_bot() -> NoReturn:
    if bot := multiprocessing.parent_process():
        bot.join()
    os._exit(1)
