import os
import sqlite3
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from bot.store import files


def test_daily_backups_rotate(database):
    files.create_private(left_by_a_crash := database.with_name("backups") / "1.partial")
    os.utime(left_by_a_crash, (0, 0))
    start = datetime(2026, 1, 1, tzinfo=UTC)
    made = [files.back_up_daily(database, 3, start + timedelta(hours=12 * n)) for n in range(10)]
    assert made[1::2] == [None] * 5
    assert sorted(database.with_name("backups").iterdir()) == made[::2][-3:]


def test_a_migration_is_backed_up_first_and_all_or_nothing(database, tmp_path, monkeypatch):
    later = tmp_path / "0002.sql"
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, later])
    later.write_text("CREATE TABLE extra (a);\nSELECT nonsense;\n")
    with pytest.raises(sqlite3.OperationalError):
        files.prepare(database, 1)
    later.write_text("CREATE TABLE extra (a);\n")
    files.prepare(database, 1)
    [backup] = database.with_name("backups").iterdir()
    assert (files.inspect(backup, "integrity_check"), files.inspect(database, None)) == (1, 2)


async def test_a_read_only_database_gets_a_clear_reply_and_recovers(world):
    await world.bot.db.write_across(lambda db: db.execute("PRAGMA query_only = ON"))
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
    assert files.inspect(path, "integrity_check") == 1
