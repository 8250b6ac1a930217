"""kill -9 at random moments. CRASH_ROUNDS sets how many rounds there are of each of five kinds."""

import asyncio
import os
import random
import re
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.db import homes, migrations
from bot.league import checking, opening
from bot.league.privacy import tombstones
from tests.process.helpers import ADMIN, ANN, GUILD, answer, games, query, record, until

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("CRASH_ROUNDS", "2"))))
SHEET_GAMES = 8000  # enough for a file of its own


def assert_whole(data_dir):
    assert not any(wrong for _, wrong in checking.check(data_dir / "furball.db"))
    seats = "SELECT total(json_array_length(players)) FROM entries"
    assert query(data_dir, seats) == query(data_dir, "SELECT count(*) FROM appearances")


def write_sheet(path):
    rows = (f'P{n % 50},"Q{n % 7}, R{n % 11}"\n' for n in range(SHEET_GAMES))
    path.write_text("Winner,Losers\n" + "".join(rows))
    return "import", "--server", str(GUILD), "--yes", str(path)


async def kill_during(discord, data_dir, seed, work):
    discord.sockets.clear()
    async with discord.bot(data_dir, until="Invite") as bot:
        await until(lambda: discord.sockets)
        working = asyncio.gather(work(0), work(1))
        await asyncio.sleep(random.Random(seed).uniform(0.1, 0.6))
        bot.kill()
        working.cancel()
        await asyncio.gather(working, return_exceptions=True)


async def test_while_recording(discord, data_dir, seed):
    answered = []

    async def work(_):
        while True:
            shown = await answer(record(discord, losers=[ANN + 1 + len(answered)]))
            answered.append(int(re.search(r"Game (\d+)", shown.text)[1]))

    await kill_during(discord, data_dir, seed, work)
    assert max(answered, default=0) <= games(data_dir) <= len(answered) + 2
    assert query(data_dir, "SELECT count(*) FROM reports") == [(games(data_dir),)]
    assert_whole(data_dir)


async def test_while_voiding(discord, data_dir, tmp_path, furball, seed):
    furball(*write_sheet(tmp_path / "a.csv"))
    answered = set()

    async def work(turn):
        for number in range(1 + turn, SHEET_GAMES, 2):
            preview = await answer(discord.command(GUILD, ADMIN, "game void", number=number))
            await answer(discord.click(preview, ADMIN, "Confirm"))
            answered.add((number,))

    await kill_during(discord, data_dir, seed, work)
    void = set(query(data_dir, "SELECT number FROM entries WHERE void"))
    assert answered <= void == set(query(data_dir, "SELECT game FROM log WHERE kind = 'void'"))
    assert_whole(data_dir)


async def kill_after(marker, seconds, *command):
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stderr=asyncio.subprocess.PIPE
    )
    await process.stderr.readuntil(marker)
    await asyncio.sleep(seconds)
    if process.returncode is None:
        process.kill()
    await process.communicate()


async def test_while_importing(data_dir, tmp_path, furball, seed):
    command = write_sheet(tmp_path / "a.csv")
    await kill_after(b"Storing", random.Random(seed).uniform(0, 0.25), "-m", "bot", *command)
    assert games(data_dir) in (0, SHEET_GAMES)
    assert furball(*command)[0] == 0
    assert games(data_dir) == SHEET_GAMES
    assert_whole(data_dir)


async def test_while_moving_or_erasing(data_dir, tmp_path, furball, seed):
    """Even rounds interrupt a server's move to its own file, and odd ones its erasure."""
    furball(*write_sheet(tmp_path / "a.csv"))
    furball("restore", furball("backup")[1].strip())
    before, database = furball("export", "--server", GUILD, "all"), data_dir / "furball.db"
    if seed % 2:
        homes.move_out(database, GUILD, 0)
    script = f"""import pathlib, sys; from bot.db import homes; from bot.league import privacy
print("go", file=sys.stderr, flush=True)
for step in {"[privacy.erase_server]" if seed % 2 else "homes.move_out, homes.finish"}:
    step(pathlib.Path({str(database)!r}), {GUILD}, 0)"""
    await kill_after(b"go", 0.3 * random.Random(seed).random() ** 3, "-c", script)

    backup = furball("backup")[1].strip()
    after = furball("export", "--server", GUILD, "all")
    assert after == before or (seed % 2 and "Nothing is stored" in after[2])
    homes.finish(database, GUILD, 0)
    assert_whole(data_dir)
    assert len([*data_dir.glob("furball.servers/*.db")]) == len(homes.every_file(database)) - 1
    furball("restore", backup)
    restored = furball("export", "--server", GUILD, "all")
    if tombstones.read(data_dir):  # a restore carries out an erasure that was cut short, too
        assert seed % 2
        assert "Nothing is stored" in restored[2]
    else:
        assert restored == after == before


async def test_while_migrating(data_dir, tmp_path, furball, seed):
    """Even rounds interrupt the first migration, and odd ones a made-up later one."""
    database, later = data_dir / "furball.db", tmp_path / "9999.sql"
    later.write_text(
        "CREATE TABLE twin AS SELECT * FROM appearances;\nUPDATE entries SET note = 'x';\n"
    )
    if seed % 2:
        furball(*write_sheet(tmp_path / "a.csv"))
    script = f"""import pathlib, sys; from bot.db import files, migrations
migrations.MIGRATIONS += [pathlib.Path({str(later)!r})] * {seed % 2}
print("go", file=sys.stderr, flush=True); files.prepare(pathlib.Path({str(database)!r}), 3)"""
    await kill_after(
        b"go", random.Random(seed).uniform(0, 0.05 if seed % 2 else 0.01), "-c", script
    )

    if seed % 2:
        for file in homes.every_file(database):
            with closing(sqlite3.connect(file)) as db:
                [(version,)] = db.execute("PRAGMA user_version")
                [(noted, stored)] = db.execute("SELECT count(note), count(*) FROM entries")
                [(twins,)] = db.execute("SELECT count(*) FROM sqlite_schema WHERE name = 'twin'")
                real = migrations.latest()
                assert (version, noted, twins) in ((real, 0, 0), (real + 1, stored, 1))
                db.execute(f"PRAGMA user_version = {real}")
    opening.prepare(database, 3)
    assert games(data_dir) == SHEET_GAMES * (seed % 2)
    assert_whole(data_dir)
