import os
import queue
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from bot.db import connections, files, flushing, migrations, restoring
from bot.errors import OperatorError


def test_daily_backups_rotate(database):
    files.create_private(left_by_a_crash := database.with_name("backups") / "1.partial")
    os.utime(left_by_a_crash, (0, 0))
    start = datetime(2026, 1, 1, tzinfo=UTC)
    made = [files.back_up_daily(database, 3, start + timedelta(hours=12 * n)) for n in range(10)]
    assert made[1::2] == [None] * 5
    assert sorted(database.with_name("backups").iterdir()) == made[::2][-3:]


def test_shards_make_one_daily_backup_between_them(database):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    with ThreadPoolExecutor() as shards:
        times = [start + timedelta(seconds=n) for n in range(4)]
        made = [*filter(None, shards.map(partial(files.back_up_daily, database, 3), times))]
    assert list(database.with_name("backups").iterdir()) == made
    assert len(made) == 1


def test_a_restore_stops_if_the_bot_starts_meanwhile(database):
    backup, before = files.back_up(database, "manual", None), database.stat().st_ino
    with closing(sqlite3.connect(database)) as bot, pytest.raises(OperatorError, match="running"):
        restoring.restore(
            database, backup, lambda _: bot.execute("SELECT 1 FROM servers").fetchall()
        )
    assert database.stat().st_ino == before


def test_restores_take_turns_and_clear_what_a_crash_left(database):
    backup = files.back_up(database, "manual", None)
    (left := database.with_name("1.partial")).touch()
    with ThreadPoolExecutor() as operators:
        runs = [operators.submit(restoring.restore, database, backup, bool) for _ in range(4)]
    assert len({run.result().replaced for run in runs}) == 4
    assert (files.inspect(database, "quick_check"), left.exists()) == (migrations.latest(), False)


def test_bulk_writes_reach_the_disk_while_they_are_made(database, monkeypatch):
    flushed, log = queue.Queue(), Path(f"{database}-wal")
    monkeypatch.setattr(os, "fsync", lambda file: flushed.put(os.fstat(file).st_ino))
    with flushing.steadily(database), connections.writing(database):
        wanted = {database.stat().st_ino, log.stat().st_ino}
        while wanted:
            wanted.discard(flushed.get(timeout=30))
    assert not log.exists()


def test_bulk_work_leaves_no_large_log_for_the_bot_to_free(database):
    with connections.reading(database) as bot:
        bot.execute("SELECT 1 FROM servers").fetchall()
        bot.rollback()
        with connections.writing(database) as db:
            db.execute("CREATE TABLE bulk AS SELECT zeroblob(20000000)")
        assert Path(f"{database}-wal").stat().st_size == 0


def test_backups_resume_after_a_run_with_the_clock_ahead(database):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    assert files.back_up_daily(database, 2, start + timedelta(days=365))
    made = [files.back_up_daily(database, 2, start + timedelta(days=n)) for n in range(2)]
    assert sorted(database.with_name("backups").iterdir()) == made


async def test_a_read_only_database_gets_a_clear_reply_and_recovers(world):
    await world.bot.db.write(lambda db: db.execute("PRAGMA query_only = ON"))
    assert (await world.record(world.ann, world.bob)).refuses("is read-only")
    assert (await world.record(world.ann, world.bob)).title == "Game 1"


def test_a_crash_while_the_file_is_created_is_recovered_from(tmp_path):
    path = tmp_path / "furball.db"
    crash = f"""import os, sqlite3
db = sqlite3.connect({str(path)!r})
db.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE t AS SELECT zeroblob(999999)")
os._exit(0)"""
    subprocess.run([sys.executable, "-c", crash], check=True)
    assert path.with_name("furball.db-journal").exists()
    files.prepare(path, 1)
    assert files.inspect(path, "integrity_check") == migrations.latest()
