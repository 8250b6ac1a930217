"""Running heavy work in a process of its own, so that the bot's replies and memory are spared."""

import asyncio
import gc
import pickle
import sys
import traceback
from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")


async def in_process(job: Callable[[], T]) -> T:
    """Call something that can be pickled in a new Python. Cancelling this kills it."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,  # Ctrl-C is for the bot, which lets a write finish
    )
    try:
        output, _ = await child.communicate(pickle.dumps(job))
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        raise ChildProcessError(f"A job's process ended with status {child.returncode}")
    result, error = pickle.loads(output)
    if error:
        raise error
    return cast(T, result)


def _serve() -> None:
    gc.disable()  # jobs make millions of small objects and no cycles, and then the process ends
    outcome: tuple[object, Exception | None]
    try:
        outcome = pickle.load(sys.stdin.buffer)(), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        outcome = None, error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
