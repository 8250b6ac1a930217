"""The database as a file: checking it, migrating it and backing it up."""

import logging
import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.db import flushing, homes, migrations
from bot.db.connections import (
    OWN_FILES,
    Turns,
    address,
    connect,
    create_private,
    explained,
    reading,
    writing,
)
from bot.db.homes import Home
from bot.errors import OperatorError

log = logging.getLogger(__name__)

_APPLICATION_ID = int.from_bytes(b"Furb")
_STAMP = "%Y%m%d-%H%M%S-%f"
_UNSOUND = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Damaged(OperatorError):
    pass


def prepare(path: Path, keep: int, *, verify: bool = True) -> None:
    """Create or migrate the database. One that is damaged or too new is refused untouched."""
    if sqlite3.sqlite_version_info < (3, 37):
        raise OperatorError(
            f"Furball needs SQLite 3.37, and this Python has {sqlite3.sqlite_version}."
        )
    if any(own_files(path)) and not (path.exists() and path.stat().st_size):
        raise OperatorError(
            f"{path} is missing or empty, although large servers have files beside it. "
            "Put it back, or bring back a backup with: furball restore FILE"
        )
    create_private(path)
    version = inspect(path, "quick_check" if verify else None)
    left_out = unsound(path) if verify else homes.lost(path)
    sound = set(homes.every_file(path)[1:]) - {home.beside(path) for home in left_out}
    own = {each: inspect(each, None) for each in sound}
    if 0 < version < migrations.latest():
        back_up(path, "migration", keep, without=left_out)
    for each, its_version in ({path: version} | own).items():
        if its_version < migrations.latest():
            migrate(each)


def own_files(path: Path) -> Iterator[Path]:
    return path.with_suffix(OWN_FILES).glob("*.db")


def unsound(path: Path) -> list[Home]:
    """The servers whose own files are lost or damaged. The others go on without them."""
    with reading(path) as db:
        apart = [home for home in homes.listed(db) if home.is_apart]
    lost = {home.guild for home in homes.lost(path)}
    found = [home for home in apart if home.guild in lost or _is_damaged(home.beside(path))]
    for home in found:
        log.warning("%s is missing or damaged.", home.beside(path))
    return found


def _is_damaged(path: Path) -> bool:
    try:
        inspect(path, "quick_check")
    except _Damaged:
        return True
    return False


def migrate(path: Path) -> None:
    with explained(), closing(connect(path)) as db:
        if not db.execute("PRAGMA auto_vacuum").fetchone()[0]:
            db.executescript("PRAGMA auto_vacuum = FULL; VACUUM")  # so freed space is given back
        db.execute("PRAGMA journal_mode = WAL")
    with writing(path, foreign_keys=False) as db:
        migrations.migrate(db, migrations.latest())
        db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")


def inspect(path: Path, check: str | None) -> int:
    """The schema's version, after SQLite's `quick_check`, its `integrity_check` or neither."""
    if not path.is_file():
        raise OperatorError(f"There is no database at {path}. Check the path, or FURBALL_DATA_DIR.")
    # A crash while the file was being created leaves a journal, which only a writer can clear.
    mode = "rw" if Path(f"{path}-journal").exists() else "ro"
    with explained(), closing(connect(path, mode)) as db:
        try:
            version, application, pages = db.execute(
                "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
                " FROM pragma_user_version, pragma_application_id"
            ).fetchone()
            verdict = db.execute(f"PRAGMA {check}(1)").fetchone()[0] if check else "ok"
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _UNSOUND:
                raise
            verdict = str(error)
    if verdict != "ok":
        raise _Damaged(
            f"{path} is damaged ({' '.join(verdict.split())}), and was left untouched. "
            "Bring back a backup with: furball restore FILE"
        )
    if pages and application != _APPLICATION_ID:
        raise OperatorError(f"{path} is not a Furball database, and was left untouched.")
    if version > migrations.latest():
        raise OperatorError(
            f"{path} is from a newer Furball, and was left untouched. Upgrade Furball."
        )
    return int(version)


def back_up(
    path: Path,
    reason: str,
    keep: int | None,
    now: datetime | None = None,
    without: Collection[Home] = (),
) -> Path:
    """Copy the live database into one file. Of those made for this reason, keep the newest."""
    target = backup_path(path, reason, now)
    copy(path, target, without)
    for old in _backups(path, reason, target)[:-keep] if keep else ():
        old.unlink(missing_ok=True)
    for partial in target.parent.glob("*.partial*"):  # left by a crash; a day old, so nobody's now
        if partial.stat().st_mtime < target.stat().st_mtime - 86400:
            partial.unlink(missing_ok=True)
    return target


def back_up_daily(path: Path, keep: int, now: datetime) -> Path | None:
    """While a server's file is lost, the others' backups push out none that still have it."""
    with closing(Turns(path.with_name("backups"))) as turns, turns.taken():  # among shards
        for reason in ("daily", "incomplete"):
            since, until = (backup_path(path, reason, now + timedelta(days=n)) for n in (-1, 1))
            if any(since < made < until for made in _backups(path, reason, until)):
                return None
        lost = unsound(path)
        return back_up(path, "incomplete" if lost else "daily", keep, now, lost)


def is_in_use(path: Path) -> bool:
    """In WAL mode, every open connection stands in the way of an exclusive lock."""
    try:
        with closing(sqlite3.connect(address(path, "rw"), timeout=0.2, uri=True)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def copy(source: Path, target: Path, without: Collection[Home] = ()) -> None:
    """The target appears only once it is whole, and has nothing that was erased."""
    create_private(draft := target.with_name(f"{os.getpid()}.partial"))
    try:
        with (
            explained(),
            flushing.steadily(draft),
            closing(connect(source, "ro")) as db,
            closing(connect(draft)) as copied,
        ):
            db.backup(copied)
            copied.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
            homes.gather(copied, source, without)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def backup_path(path: Path, reason: str, now: datetime | None = None) -> Path:
    return path.with_name("backups") / f"{reason}-{now or datetime.now(UTC):{_STAMP}}.db"


def _backups(path: Path, reason: str, newest: Path) -> list[Path]:
    """Oldest first. Any that seem newer than the newest were made by a wrong clock, and earlier."""
    found = path.with_name("backups").glob(f"{reason}-*.db")
    return sorted(found, key=lambda each: (each <= newest, each))
