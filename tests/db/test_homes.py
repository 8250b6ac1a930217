"""A large server in a file of its own, through the terminal's commands."""

import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from bot.db import connections, files, homes, migrations, residue
from bot.db.databases import Databases
from bot.errors import Refusal
from bot.league import opening, players, privacy
from bot.league.players import Member
from tests.support.direct import writing_to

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


def test_daily_backups_go_on_without_a_lost_file_and_keep_the_whole_ones(two_servers, data_dir):
    database, day = data_dir / "furball.db", datetime(2027, 1, 1, tzinfo=UTC)
    files.back_up_daily(database, 1, day)
    homes.every_file(database)[1].unlink()
    for later in (2, 4):
        files.back_up_daily(database, 1, day + timedelta(days=later))
    kept = {each.name.split("-")[0]: entries_in(each) for each in data_dir.glob("backups/*.db")}
    assert kept == {"daily": 9005, "incomplete": 5}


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


def cut_short(file):
    os.truncate(file, file.stat().st_size // 2)


def of_another_server(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE servers SET discord_id = 77")


def overwritten(file):
    with file.open("r+b") as opened:
        opened.seek(file.stat().st_size // 2)
        opened.write(b"\xff" * 50_000)


@pytest.mark.parametrize("harm", [Path.unlink, cut_short, of_another_server, overwritten])
def test_a_lost_file_stops_only_its_own_server(two_servers, furball, data_dir, harm):
    harm(homes.every_file(database := data_dir / "furball.db")[1])
    opening.prepare(database, 1)
    assert [status for status, _, _ in two_servers()] == [0, 1]
    assert "damaged" in furball("check")[2]
    made = files.back_up_daily(database, 1, datetime.now(UTC))
    assert (made.name.split("-")[0], entries_in(made)) == ("incomplete", 5)
    assert furball("erase", "--server", LARGE, "--everything", "--yes")[0] == 0
    assert (furball("check")[0], furball("backup")[0]) == (0, 0)


def first_name(db):
    return db.execute("SELECT name FROM players WHERE id = 1").fetchone()[0]


async def test_a_file_that_is_put_back_is_opened_anew(two_servers, data_dir):
    file = homes.every_file(database := data_dir / "furball.db")[1]
    with closing(sqlite3.connect(shutil.copy(file, "copy.db"))) as copy, copy:
        copy.execute("UPDATE players SET name = 'Copied' WHERE id = 1")
    await (running := Databases(database, int)).open()
    await running.homes()
    names = [await running.read(first_name, LARGE)]
    shutil.move("copy.db", file)
    names.append(await running.read(first_name, LARGE))
    await running.close()
    assert names == ["Zebedee1", "Copied"]


async def test_no_file_is_opened_once_the_bot_has_closed(two_servers, data_dir):
    await (running := Databases(data_dir / "furball.db", int)).open()
    await running.homes()
    await running.close()
    with pytest.raises(Refusal, match="restarting"):
        await running.read(homes.listed, LARGE)


def test_a_restore_refuses_during_an_import_and_takes_no_single_file(
    two_servers, furball, data_dir
):
    backup, database = furball("backup")[1].strip(), data_dir / "furball.db"
    with writing_to(database, LARGE, 0):
        assert "is running" in furball("restore", backup)[2]
    assert "holds one server" in furball("restore", homes.every_file(database)[1])[2]
    assert [*map(entries_in, homes.every_file(database))] == [5, 9000]


def test_a_restore_names_the_servers_that_its_backup_lacks(two_servers, furball, data_dir):
    database = data_dir / "furball.db"
    homes.every_file(database)[1].unlink()
    backup = files.back_up_daily(database, 1, datetime.now(UTC))
    assert f"nothing of 1 server: {LARGE}\n" in furball("restore", backup)[1]


def test_one_server_can_be_brought_back_alone(two_servers, furball, data_dir):
    Path("large.json").write_text(two_servers()[1][1], "utf-8")
    homes.every_file(data_dir / "furball.db")[1].unlink()
    furball("erase", "--server", LARGE, "--everything", "--yes")
    assert furball("import", "--server", LARGE, "--yes", "large.json")[0] == 0
    furball("restore", furball("backup")[1].strip())
    assert entries_in(data_dir / "furball.db") == 9005


def test_a_server_whose_move_was_cut_short_is_checked(two_servers, furball, data_dir):
    with connections.writing(data_dir / "furball.db") as db:
        db.execute("INSERT INTO homes VALUES (?, 'leaving', '2-00000000.db')", [SMALL])
    assert "agrees with 2 ladders" in furball("check")[1]


def test_an_erasure_leaves_a_large_file_to_the_running_bot(
    two_servers, furball, data_dir, monkeypatch
):
    residue.clear(data_dir / "furball.db")
    monkeypatch.setattr(residue, "_QUICK_BYTES", 0)
    erase = partial(furball, "erase", "--server", SMALL, "--yes", "--guest")
    with connections.reading(data_dir / "furball.db") as bot:
        homes.listed(bot)
        bot.rollback()
        assert "running bot will clear" in erase("Q1")[1]
    assert "running bot" not in erase("Q2")[1]


def test_a_lost_file_is_left_out_although_its_move_ends_meanwhile(two_servers, data_dir):
    homes.every_file(database := data_dir / "furball.db")[1].unlink()
    as_it_was = [replace(home, stage=homes.Stage.LEFT) for home in homes.lost(database)]
    assert entries_in(files.back_up(database, "incomplete", 1, without=as_it_was)) == 5


def test_no_empty_database_is_made_beside_large_servers(two_servers, furball, data_dir):
    (data_dir / "furball.db").unlink()
    assert "furball restore" in furball("import", "--server", SMALL, "--yes", "a.csv")[2]
    assert not (data_dir / "furball.db").exists()


@pytest.mark.parametrize("is_ahead_when", ["stored", "erased"])
def test_a_restore_repeats_the_right_erasures_whatever_the_clock_said(
    furball, database, is_ahead_when
):
    def store(now):
        with writing_to(database, 1, now) as server:
            players.enrol_one(server, Member(7, "Zebedee"))

    store(2**60 if is_ahead_when == "stored" else 10)
    before = furball("backup")[1].strip()
    privacy.erase_server(database, 1, 2**60 if is_ahead_when == "erased" else 20)
    store(30)
    for backup, is_there in ((furball("backup")[1].strip(), True), (before, False)):
        furball("restore", backup)
        assert ("Zebedee" in furball("export", "--server", 1, "all")[1]) == is_there


def test_an_export_forgets_what_was_erased_where_it_is_restored(two_servers, furball):
    Path("all.json").write_text(two_servers()[0][1])
    for erased in (["--guest", "Zebedee2"], ["--everything"]):
        furball("import", "--server", 9, "--yes", "all.json")
        furball("erase", "--server", 9, "--yes", *erased)
    furball("import", "--server", 9, "--yes", "all.json")
    assert "Zebedee" not in furball("export", "--server", 9, "all")[1]
