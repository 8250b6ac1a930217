"""Which file a server lives in. Small ones share one, and a large one has its own.

SQLite has one writer for each file, and no commit that covers two. So the shared file notes each
stage of a move or an erasure, and whoever finds one unfinished, as after a crash, takes it on.
"""

import re
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from pathlib import Path

from bot.db import copying, residue
from bot.db.connections import OWN_FILES, StorageTrouble, Turns, Writer, connect, explained, reading
from bot.language.messages import msg

OWN_NAME = re.compile(r"[0-9]+-[0-9a-f]{8}\.db")
SIDE_FILES = ("", "-wal", "-shm", "-journal")


class Stage(StrEnum):
    LEAVING = "leaving"  # its rows in the shared file count, and nobody may change them
    LEFT = "left"  # its own file counts, and those rows are still to be deleted
    SETTLED = "settled"
    ERASED = "erased"  # its rows and its file are still to be deleted


@dataclass(frozen=True, slots=True)
class Home:
    guild: int
    stage: Stage
    file: str

    def beside(self, shared: Path) -> Path:
        return shared.with_suffix(OWN_FILES) / self.file

    @property
    def is_apart(self) -> bool:
        return self.stage in (Stage.LEFT, Stage.SETTLED)


class Elsewhere(Exception):
    """The server is not in this file. `locate` says where it is."""


def listed(db: sqlite3.Connection) -> list[Home]:
    """A schema from before servers could move has none."""
    known = db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'homes'").fetchone()
    rows = db.execute("SELECT guild, stage, file FROM homes") if known else ()
    return [Home(guild, Stage(stage), file) for guild, stage, file in rows]


def every_file(shared: Path, or_refuse: bool = False) -> list[Path]:
    """The shared one first.

    A server whose file is lost is left out, so that the others can go on.
    """
    with reading(shared) as db:
        apart = [home for home in listed(db) if home.is_apart]
    found = (home for home in apart if or_refuse or _is_usable(home.beside(shared), home.guild))
    return [shared, *(_existing(shared, home) for home in found)]


def lost(shared: Path) -> list[Home]:
    with reading(shared) as db:
        return [x for x in listed(db) if x.is_apart and not _is_usable(x.beside(shared), x.guild)]


def written_since(shared: Path, among: Iterable[Home], since: float) -> Iterator[int]:
    """Those whose own files have changed, found without opening them."""
    for home in among:
        for side in SIDE_FILES[:2] if home.is_apart else ():
            with suppress(FileNotFoundError):
                if Path(f"{home.beside(shared)}{side}").stat().st_mtime > since:
                    yield home.guild


def _find(shared: Path, guild: int) -> Home | None:
    with reading(shared) as db:
        row = db.execute("SELECT stage, file FROM homes WHERE guild = ?", [guild]).fetchone()
    return Home(guild, Stage(row[0]), row[1]) if row else None


def locate(shared: Path, guild: int, now: int) -> Path:
    """It waits for a move or an erasure that is under way."""
    while (home := _find(shared, guild)) and not home.is_apart:
        _advance(shared, home, now)
    return _existing(shared, home) if home else shared


def _is_usable(file: Path, guild: int) -> bool:
    """Whether it opens and holds this server. Only `files.unsound` reads all of it."""
    try:
        with closing(connect(file, "ro")) as db:
            return [*chain(*db.execute("SELECT discord_id FROM servers"))] == [guild]
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY  # which passes


def check_usable(file: Path, guild: int) -> None:
    if not _is_usable(file, guild):
        raise StorageTrouble(
            msg(
                "The file {file} is missing or damaged. Whoever runs the bot can put it back, "
                "restore a backup, or erase server {id}.",
                file=f"{file.parent.name}/{file.name}",
                id=guild,
            )
        )


def _existing(shared: Path, home: Home) -> Path:
    check_usable(file := home.beside(shared), home.guild)
    return file


def move_out(shared: Path, guild: int, now: int) -> Path:
    """Give a server a file of its own, if it has been stored. Only its own commands wait."""
    with closing(Writer(shared)) as writer, writer.transaction() as db:
        if db.execute("SELECT 1 FROM servers WHERE discord_id = ?", [guild]).fetchone():
            _note(db, guild, Stage.LEAVING, "NOTHING")
    return locate(shared, guild, now)


def condemn(db: sqlite3.Connection, guild: int) -> None:
    """In the shared file's transaction that erases a server. `finish` does the rest."""
    _note(db, guild, Stage.ERASED, "UPDATE SET stage = excluded.stage")


def _note(db: sqlite3.Connection, guild: int, stage: Stage, if_listed: str) -> None:
    # A name is never used twice, since another process may still have the last such file open.
    sql = f"INSERT INTO homes VALUES (?, ?, ?) ON CONFLICT DO {if_listed}"
    db.execute(sql, [guild, stage, f"{guild}-{secrets.token_hex(4)}.db"])


def finish(shared: Path, guild: int, now: int) -> None:
    while (home := _find(shared, guild)) and home.stage is not Stage.SETTLED:
        _advance(shared, home, now)


def _advance(shared: Path, home: Home, now: int) -> None:
    """To the next stage, or for one that has left, a little towards it."""
    own = home.beside(shared)
    with explained(), closing(Writer(shared)) as writer:
        if home.stage is Stage.LEFT:
            _sweep(writer, home, now)
            return
        with closing(Turns(own)) as turns, turns.taken():
            if _find(shared, home.guild) != home:  # another process was quicker
                return
            for side in SIDE_FILES:
                Path(f"{own}{side}").unlink(missing_ok=True)
            if home.stage is Stage.LEAVING:
                copying.create_like(shared, own, home.guild)
                with writer.transaction() as db:
                    _go_on(db, home, Stage.LEFT)
        if home.stage is Stage.ERASED:
            for left in own.parent.glob(f"{home.guild}-*"):  # of an earlier database, too
                left.unlink(missing_ok=True)
            _sweep(writer, home, now)


def _go_on(db: sqlite3.Connection, home: Home, stage: Stage) -> None:
    sql = "UPDATE homes SET stage = ? WHERE guild = ? AND stage = ?"
    db.execute(sql, [stage, home.guild, home.stage])


def _sweep(writer: Writer, home: Home, now: int) -> None:
    """Delete its rows from the shared file, and leave the other servers most of the turns."""
    while True:
        with writer.transaction() as db:
            started = time.monotonic()
            if home not in listed(db):
                return
            if not copying.delete_some(db, home.guild):
                residue.mark(db, now)  # or a member who is erased later would linger there
                if home.stage is Stage.LEFT:
                    _go_on(db, home, Stage.SETTLED)
                else:
                    _forget(db, home)
                return
        time.sleep(2 * (time.monotonic() - started))


def _forget(db: sqlite3.Connection, home: Home) -> None:
    db.execute("DELETE FROM servers WHERE discord_id = ?", [home.guild])
    db.execute("DELETE FROM homes WHERE guild = ?", [home.guild])


def gather(copy: sqlite3.Connection, shared: Path, without: Collection[Home]) -> None:
    """Bring every server into a copy of the shared file, and leave nothing that was erased."""
    every, left_out = listed(copy), {home.guild for home in without}  # whose stage may have changed
    for home in every:
        if home.stage in (Stage.LEFT, Stage.ERASED):
            residue.mark(copy, 0)
            while copying.delete_some(copy, home.guild):
                pass
        if home.stage is Stage.ERASED or home.guild in left_out:
            _forget(copy, home)
        copy.execute("DELETE FROM homes WHERE guild = ?", [home.guild])
    if residue.may_hold_any(copy):  # while it is small: rows that are copied bring none along
        copy.execute("VACUUM")
    for home in every:
        if home.is_apart and home.guild not in left_out:
            copying.copy(_existing(shared, home), copy, home.guild)
