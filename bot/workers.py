"""Running heavy work in a process of its own, so that the bot's replies and memory are spared."""

import asyncio
import pickle
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


async def in_process(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a module-level function in a new Python. Cancelling this kills it."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,  # Ctrl-C is for the bot, which lets a write finish
    )
    try:
        output, _ = await child.communicate(pickle.dumps(partial(work, *args, **kwargs)))
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        raise ChildProcessError(f"{work.__name__} ended with status {child.returncode}")
    result, error = pickle.loads(output)
    if error:
        raise error
    return cast(T, result)


def _serve() -> None:
    outcome: tuple[object, Exception | None]
    try:
        outcome = pickle.load(sys.stdin.buffer)(), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        outcome = None, error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
