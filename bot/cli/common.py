"""What the commands that open the database share."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot import progress, settings
from bot.db import files, waiting
from bot.errors import OperatorError
from bot.league import opening
from bot.league.direct import DirectAccess
from bot.moments import moment_of


def counted(number: int, noun: str, several: str = "") -> str:
    return f"{number:,} {noun if number == 1 else several or noun + 's'}"


def opened(create: bool) -> Path:
    """The database, ready for use."""
    chosen = settings.load()
    if not create:
        files.inspect(chosen.database, None)
    opening.prepare(chosen.database, chosen.backups_kept, verify=create)
    return chosen.database


def open_server(args: Namespace, create: bool) -> DirectAccess:
    return DirectAccess(opened(create), args.server, moment_of(datetime.now(UTC)))


@contextmanager
def showing_progress() -> Iterator[None]:
    """A bar appears once work has gone on for long enough to say how far it is."""
    with ExitStack() as shown:
        bars = {}

        def show(step: progress.Step) -> None:
            from tqdm import tqdm

            if (doing := str(step.doing)) not in bars:
                bar = tqdm(desc=doing, total=step.total, unit="", unit_scale=True, leave=False)
                bars[doing] = shown.enter_context(bar)
            bars[doing].update(step.done - bars[doing].n)

        shown.callback(progress.watcher.reset, progress.watcher.set(show))
        yield


@contextmanager
def told_once_stored() -> Iterator[None]:
    """From a write's commit on, Ctrl-C would only hide that it happened."""
    usual = signal.getsignal(signal.SIGINT)
    before = waiting.asking.set(partial(signal.signal, signal.SIGINT, signal.SIG_IGN))
    try:
        yield
    finally:
        waiting.asking.reset(before)
        signal.signal(signal.SIGINT, usual)


def confirmed(args: Namespace, question: str) -> bool:
    if args.yes:
        return True
    if not sys.stdin.isatty():
        raise OperatorError("Nothing was changed. Add --yes to go ahead without being asked.")
    agreed = input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    if not agreed:
        print("Nothing was changed.")
    return agreed
