"""A large server in a file of its own, through the terminal's commands."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.db import homes, migrations

LARGE, SMALL = 1, 2


@pytest.fixture
def two_servers(furball, data_dir):
    for guild, games in ((SMALL, 5), (LARGE, 9000)):
        rows = (f'Zebedee{guild},"Q{n % 7}, R{n % 11}"\n' for n in range(games))
        Path("a.csv").write_text("Winner,Losers\n" + "".join(rows))
        assert furball("import", "--server", guild, "--yes", "a.csv")[0] == 0
    homes.finish(data_dir / "furball.db", LARGE, 0)
    return lambda: [furball("export", "--server", guild, "all") for guild in (SMALL, LARGE)]


def entries_in(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM entries").fetchone()[0]


def test_only_the_large_server_moves_out(two_servers, furball, data_dir):
    assert [*map(entries_in, homes.every_file(data_dir / "furball.db"))] == [5, 9000]
    assert "agrees with 2 ladders" in furball("check")[1]


def test_a_backup_is_one_file_and_so_is_what_a_restore_replaces(two_servers, furball, data_dir):
    before, backup = two_servers(), Path(furball("backup")[1].strip())
    assert [*backup.parent.iterdir()] == [backup]
    assert entries_in(backup) == 9005
    replaced = furball("restore", backup)[1].split()[-1]
    assert two_servers() == before
    assert furball("restore", replaced)[0] == 0
    assert two_servers() == before
    assert furball("check")[0] == 0


@pytest.mark.parametrize("what", [["--everything"], ["--guest", "Zebedee1"]])
def test_erasure_leaves_nothing_in_any_file(two_servers, furball, data_dir, what):
    backup = furball("backup")[1].strip()
    assert furball("erase", "--server", LARGE, "--yes", *what)[0] == 0
    live = [*data_dir.glob("furball*/*"), *data_dir.glob("furball.db*")]
    stored = b"".join(file.read_bytes() for file in live)
    assert (b"Zebedee1" in stored, b"Zebedee2" in stored) == (False, True)
    furball("restore", backup)
    assert "Zebedee1" not in str(two_servers())


def test_a_missing_file_is_never_taken_for_an_empty_server(two_servers, furball, data_dir):
    homes.every_file(data_dir / "furball.db")[1].unlink()
    for command in (["check"], ["backup"], ["export", "--server", LARGE, "games"]):
        assert furball(*command)[0] == 1


def test_every_file_is_migrated(two_servers, furball, data_dir, tmp_path, monkeypatch):
    (later := tmp_path / "9999.sql").write_text("UPDATE entries SET note = 'seen';\n")
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, later])
    assert [output.count('"seen"') for _, output, _ in two_servers()] == [5, 9000]
    assert [*map(entries_in, data_dir.glob("backups/*"))] == [9005]


def test_freed_space_is_given_back(two_servers, furball, data_dir):
    furball("restore", furball("backup")[1].strip())
    full = (database := data_dir / "furball.db").stat().st_size
    homes.move_out(database, LARGE, 0)
    homes.finish(database, LARGE, 0)
    assert database.stat().st_size < full / 4
