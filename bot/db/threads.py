"""The bot's threads: quick ones for commands, and patient ones for a disk, a lock or a process."""

import asyncio
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


def _use(cores: Sequence[int]) -> None:
    """For this thread, and the threads and processes that it starts."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, cores)


def keep_to_one_core(which: int) -> None:
    """The threads that answer commands take turns at the GIL, and under load, handing it from
    core to core costs them a third of their time. Patient ones may use any core.
    """
    _use(_CORES[which % (len(_CORES) or 1) :][:1])


_threads = ThreadPoolExecutor(64, "patient", _use, (_CORES,))


async def patiently(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_threads, copy_context().run, call)
