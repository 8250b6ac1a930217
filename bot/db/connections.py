"""Opening the SQLite file, and the two kinds of transaction."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from bot import allowance
from bot.errors import Refusal
from bot.language.arranging import sentences
from bot.language.messages import msg

log = logging.getLogger(__name__)

OWN_FILES = ".servers"  # the suffix of the folder with the large servers' files
LOCK_WAIT_SECONDS = 5.0  # for a program other than Furball
TURN_WAIT_SECONDS = 14 * 60.0  # for another Furball; an interaction can be answered for 15 minutes

ending = threading.Event()  # once it is set, no thread of this process waits for a turn

_STEPS = 10_000
_LOG_BYTES = 16 * 2**20
_DAMAGED = msg("Furball's database is damaged, so nothing was changed.")
_TROUBLES = {
    sqlite3.SQLITE_BUSY: msg(
        "Furball's database is locked by another program, so nothing was changed."
    ),
    sqlite3.SQLITE_FULL: msg("Furball's database has no disk space left, so nothing was changed."),
    sqlite3.SQLITE_IOERR: msg(
        "Furball's database cannot be written or read; its disk may be full, "
        "so nothing was changed."
    ),
    sqlite3.SQLITE_READONLY: msg("Furball's database is read-only, so nothing was changed."),
    sqlite3.SQLITE_CANTOPEN: msg("Furball's database cannot be opened, so nothing was changed."),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StorageTrouble(Refusal):
    """The database cannot be used right now, through no fault of the request."""


def address(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    db = sqlite3.connect(
        address(path, mode),
        uri=True,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        cached_statements=512,
    )
    db.row_factory = sqlite3.Row
    return db


def folder_of(db: sqlite3.Connection) -> Path:
    """The data folder."""
    folder = Path(db.execute("PRAGMA database_list").fetchone()["file"]).parent
    return folder.parent if folder.suffix == OWN_FILES else folder


def create_private(path: Path) -> None:
    """Make an empty file that only its owner can read. SQLite's side files inherit that."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


@contextmanager
def explained() -> Iterator[None]:
    """Turn trouble with the file into words."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        trouble = _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if trouble is None:
            raise
        log.warning("%s (%s)", trouble, error)
        advice = msg("Try again shortly, and tell whoever runs the bot if it lasts.")
        raise StorageTrouble(sentences(trouble, advice)) from error


@contextmanager
def limited(db: sqlite3.Connection, units: int | None) -> Iterator[None]:
    """Count SQLite's steps against an allowance too."""
    db.set_progress_handler(partial(allowance.spend, _STEPS) if units else None, _STEPS)
    try:
        with allowance.of(units):
            yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:  # since the handler raised
            raise allowance.Exceeded from None
        raise
    finally:
        db.set_progress_handler(None, 0)


@contextmanager
def snapshot(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Read one consistent state, without waiting for any write."""
    with explained():
        db.execute("BEGIN")
        try:
            yield db
        finally:
            db.rollback()


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with explained(), closing(connect(path)) as db, snapshot(db):
        yield db


class Turns:
    """Furball's processes take turns at a file by locking a second, empty one.

    So a write can wait minutes for an import to finish, and still give up in seconds on a database
    that some other program has locked.
    """

    def __init__(self, path: Path) -> None:
        create_private(lock := path.with_suffix(".lock"))
        self._lock = sqlite3.connect(lock, timeout=0.01, isolation_level=None)
        self._lock.execute("PRAGMA journal_mode = MEMORY")

    @contextmanager
    def taken(self, check: Callable[[], object] = bool) -> Iterator[None]:
        """`check` can end the wait by raising."""
        deadline = time.monotonic() + TURN_WAIT_SECONDS
        while True:
            check()
            try:
                self._lock.execute("BEGIN IMMEDIATE")
                break
            except sqlite3.OperationalError as error:
                if (
                    error.sqlite_errorcode != sqlite3.SQLITE_BUSY
                    or time.monotonic() > deadline
                    or ending.is_set()
                ):
                    raise
        try:
            yield
        finally:
            self._lock.rollback()

    def close(self) -> None:
        self._lock.close()


class Writer:
    """Runs a file's write transactions, one at a time across all of Furball's processes."""

    def __init__(self, path: Path) -> None:
        self._path, self._turns = path, Turns(path)
        self._db: sqlite3.Connection | None = None
        self._failing = False

    @property
    def db(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = connect(self._path)
            for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                self._db.execute(f"PRAGMA {setting}")
            self._db.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
        return self._db

    @contextmanager
    def transaction(self, check: Callable[[], object] = bool) -> Iterator[sqlite3.Connection]:
        with self.turn(check) as db:
            self._begin()
            with db:
                yield db

    @contextmanager
    def turn(self, check: Callable[[], object] = bool) -> Iterator[sqlite3.Connection]:
        """For work that cannot run in a transaction."""
        try:
            with explained(), self._turns.taken(check):
                yield self.db
        except StorageTrouble:
            self._failing = True
            self._disconnect()  # one opened on a read-only file would stay read-only
            raise

    def _begin(self) -> None:
        if not self._failing:
            self.db.execute("BEGIN IMMEDIATE")
            return
        # The writes that queued up behind a failure should not each wait in full.
        self.db.execute("PRAGMA busy_timeout = 100")
        self.db.execute("BEGIN IMMEDIATE")
        self.db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}")
        self._failing = False

    def _disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def close(self) -> None:
        self._disconnect()
        self._turns.close()


@contextmanager
def writing(path: Path, foreign_keys: bool = True) -> Iterator[sqlite3.Connection]:
    """One transaction on a connection of its own, with the cache that bulk work wants."""
    with explained(), closing(Writer(path)) as writer:
        writer.db.execute("PRAGMA cache_size = -32768")
        writer.db.execute("PRAGMA threads = 2")  # for sorting
        writer.db.execute(f"PRAGMA foreign_keys = {foreign_keys:d}")  # ignored in a transaction
        with writer.turn() as db:
            db.execute("BEGIN IMMEDIATE")
            with db:
                yield db
            with suppress(OSError, sqlite3.OperationalError):  # it is committed, come what may
                _shrink_log(path, db)


def _shrink_log(path: Path, db: sqlite3.Connection) -> None:
    """Or the bot's next commit would, and freeing a large one holds its core for a while."""
    if Path(f"{path}-wal").stat().st_size > _LOG_BYTES:
        db.execute("PRAGMA busy_timeout = 500")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
