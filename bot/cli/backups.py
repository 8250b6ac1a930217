"""furball backup and furball restore."""

from argparse import Namespace
from datetime import UTC, datetime
from functools import partial

from bot import settings
from bot.cli.common import counted
from bot.db import files, restoring
from bot.moments import moment_of


def backup(_: Namespace) -> None:
    database = settings.load().database
    files.inspect(database, None)
    print(files.back_up(database, "manual", keep=None))


def restore(args: Namespace) -> None:
    import bot.league.features  # noqa: F401
    from bot.league import privacy

    erase_again = partial(privacy.erase_all_again, now=moment_of(datetime.now(UTC)))
    replaced, gone = restoring.restore(settings.load().database, args.file, erase_again)
    if gone:
        print(f"The backup has nothing of {counted(len(gone), 'server')}:", *gone)
    print(
        f"Restored {args.file}." + (f" What it replaced is kept as {replaced}" if replaced else "")
    )
