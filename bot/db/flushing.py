"""Getting bulk writes onto the disk as they are made.

Left alone, the system gathers hundreds of megabytes until the final fsync, and every other server's
commit then waits behind them.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PAUSE_SECONDS = 0.01


@contextmanager
def steadily(database: Path) -> Iterator[None]:
    """Around this process's only connection to it: closing any descriptor drops SQLite's locks."""
    done = threading.Event()
    thread = threading.Thread(target=_flush, args=([database, Path(f"{database}-wal")], done))
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _flush(paths: list[Path], done: threading.Event) -> None:
    with ExitStack() as closing:
        opened: dict[Path, int] = {}
        while not done.wait(_PAUSE_SECONDS):
            for path in paths:
                with suppress(OSError):  # it is not there yet, or SQLite will meet the same trouble
                    if path not in opened:
                        opened[path] = closing.enter_context(path.open("r+b")).fileno()
                    os.fsync(opened[path])
