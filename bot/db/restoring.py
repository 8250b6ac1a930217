"""Putting a backup in the database's place."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.db import files, homes, residue
from bot.db.connections import OWN_FILES, StorageTrouble, Turns, reading
from bot.errors import OperatorError


class Restored(NamedTuple):
    replaced: Path | None  # where the database was moved
    gone: list[int]  # its servers that the backup lacks


def restore(path: Path, backup: Path, mend: Callable[[Path], None]) -> Restored:
    """`mend` gets the migrated copy before it is put in place."""
    if homes.OWN_NAME.fullmatch(backup.name):
        raise OperatorError(
            f"{backup} holds one server, and is no backup. "
            f"To put it back, copy it into {path.with_suffix(OWN_FILES)}."
        )
    if not files.inspect(backup, "integrity_check"):
        raise OperatorError(f"{backup} is empty. Choose a file from {path.with_name('backups')}.")
    with closing(Turns(path.with_name("restore"))) as turns, turns.taken():
        _check_unused(path)
        fresh = _made_ready(path, backup, mend)
        gone = sorted(_servers(path) - _servers(fresh))
        with suppress(StorageTrouble, sqlite3.OperationalError):  # it may be damaged, or older
            for each in homes.every_file(path):
                residue.clear(each)
        _check_unused(path)  # all that took long enough for a service to be restarted
        replaced = _move_aside(path)
        fresh.replace(path)
    return Restored(replaced if replaced.exists() else None, gone)


def _made_ready(path: Path, backup: Path, mend: Callable[[Path], None]) -> Path:
    fresh = path.with_suffix(".restored")
    for left in (*path.parent.glob("*.partial*"), *path.parent.glob(f"{fresh.name}-*")):
        left.unlink()  # by a restore that was cut short
    files.copy(backup, fresh)
    files.inspect(fresh, "quick_check")  # what a restore replaced may have damaged files of servers
    files.migrate(fresh)
    mend(fresh)
    return fresh


def _servers(path: Path) -> set[int]:
    with suppress(StorageTrouble, sqlite3.OperationalError), reading(path) as db:
        return {guild for (guild,) in db.execute("SELECT discord_id FROM servers")}
    return set()


def _move_aside(path: Path) -> Path:
    """Not copied, since it may be damaged. A log left behind would ruin the new file."""
    replaced = files.backup_path(path, "replaced")
    replaced.parent.mkdir(mode=0o700, exist_ok=True)
    for side in ("", "-wal", "-shm"):
        if (file := Path(f"{path}{side}")).exists():
            file.replace(f"{replaced}{side}")
    if (own_files := path.with_suffix(OWN_FILES)).exists():
        own_files.replace(replaced.with_suffix(OWN_FILES))
    return replaced


def _check_unused(path: Path) -> None:
    if any(map(files.is_in_use, (path, *files.own_files(path)))):
        raise OperatorError("Furball is running on this database. Stop it, then restore.")
