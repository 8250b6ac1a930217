"""What one server's heavy work, a flood and a shutdown do to everyone else."""

import asyncio
import io
import sys
import zipfile
from contextlib import closing

import psutil
import pytest

from bot.db import homes
from bot.db.connections import Writer
from tests.process.helpers import ADMIN, ANN, GUILD, answer, games, record, until
from tests.sheets.test_reading import workbook
from tests.support.standin import guild_id

OTHER = guild_id(1)
SHEET = "a.csv", b"Winner,Losers\nYul,Xan\n"


def holding(data_dir):
    """As a long import at the terminal does."""
    return closing(Writer(homes.locate(data_dir / "furball.db", GUILD, 0)))


async def test_a_long_write_holds_up_only_its_own_server(discord, data_dir):
    async with discord.bot(data_dir):
        rows = b"Winner,Losers\n" + b"Yul,Xan\n" * 20_000
        preview = await answer(discord.command(GUILD, ADMIN, "admin import", file=("a.csv", rows)))
        await answer(discord.click(preview, ADMIN, "Confirm"))
        with holding(data_dir) as writer, writer.transaction():
            held = await record(discord)
            assert "Game 1" in (await answer(record(discord, guild=OTHER))).text
            assert "Yul" in (await answer(discord.command(GUILD, ANN, "leaderboard"))).text
            assert held.answers.empty()
        assert "Game 20001" in (await held.next()).text.replace(",", "")


async def test_heavy_jobs_take_turns_and_are_rationed(discord, data_dir):
    async with discord.bot(data_dir) as bot:
        await answer(record(discord))
        homes.move_out(data_dir / "furball.db", GUILD, 0)
        with holding(data_dir) as writer, writer.transaction():
            sent = [
                await discord.command(GUILD, ADMIN, "admin import", file=SHEET) for _ in range(4)
            ]
            await until(lambda: any(each.answers.qsize() for each in sent))
            other = await answer(discord.command(OTHER, ADMIN + 1, "admin import", file=SHEET))
            assert other.control("Confirm")
        texts = [(await each.next()).text for each in sent]
        assert sum("Long jobs are waiting" in text for text in texts) == 1
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("confirming", [False, True])
async def test_stopping_rolls_back_what_it_cannot_wait_for_and_says_so(
    discord, data_dir, confirming
):
    prelude = "import bot.client.bot; bot.client.bot._FINISH_SECONDS = 1"
    async with discord.bot(data_dir, prelude) as bot:
        preview = await answer(discord.command(GUILD, ADMIN, "admin import", file=SHEET))
        with holding(data_dir) as writer, writer.transaction():
            write = await (
                discord.click(preview, ADMIN, "Confirm") if confirming else record(discord)
            )
            await until(lambda: write.acknowledged)
            bot.terminate()
            assert "restarting, so nothing was changed" in (await write.next()).text
            assert await bot.wait() == 0
    assert games(data_dir) == 0


async def test_a_child_does_not_commit_after_the_bot_was_killed(discord, data_dir):
    async with discord.bot(data_dir) as bot:
        preview = await answer(discord.command(GUILD, ADMIN, "admin import", file=SHEET))
        with holding(data_dir) as writer, writer.transaction():
            click = await discord.click(preview, ADMIN, "Confirm")
            await until(lambda: click.acknowledged)
            children = psutil.Process(bot.pid).children(recursive=True)
            bot.kill()
        await until(lambda: all(map(has_ended, children)))
    assert games(data_dir) == 0


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_a_write_that_was_never_acknowledged_is_not_started(discord, data_dir):
    async with discord.bot(data_dir) as bot:
        discord.faults.append(("/callback", 404, 10062))
        with holding(data_dir) as writer, writer.transaction():
            await record(discord)
            await until(lambda: "could not be answered" in bot.log)
        assert "Game 1" in (await answer(record(discord))).text


def with_a_stray_cell(reference):
    """A workbook that does not state its size."""
    source, file = (
        zipfile.ZipFile(io.BytesIO(workbook([["Winner", "Losers"], ["A", "B"]]))),
        io.BytesIO(),
    )
    stray = (
        f'<row><c r="{reference}" t="inlineStr"><is><t> </t></is></c></row></sheetData>'.encode()
    )
    with zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            content = source.read(name).replace(b'<dimension ref="A1:B2"/>', b"")
            target.writestr(name, content.replace(b"</sheetData>", stray))
    return "a.xlsx", file.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize(
    ("file", "setting", "why"),
    [
        (with_a_stray_cell("CV600000"), "", "reaches to cell CV600000"),
        (with_a_stray_cell("CV399000"), "", "more memory"),
        (
            ("a.csv", b"Winner,Losers\n" + b"Yul,Xan\n" * 900_000),
            "p.MOST_BYTES = 100 << 20",
            "more memory",
        ),
        (SHEET, "p.MOST_SECONDS = 0", "more time"),
    ],
    ids=["cells", "workbook", "rows", "time"],
)
async def test_a_job_past_its_caps_is_refused(discord, data_dir, file, setting, why):
    async with discord.bot(data_dir, f"import bot.db.processes as p; {setting}") as bot:
        assert why in (await answer(discord.command(GUILD, ADMIN, "admin import", file=file))).text
        assert "Game 1" in (await answer(record(discord))).text
    assert "Traceback" not in bot.log


async def test_a_flooded_server_is_turned_away_and_the_others_are_not(discord, data_dir):
    async with discord.bot(data_dir):
        discord.delay = lambda: 0.5
        flood = [await record(discord, losers=[ANN + 1 + turn]) for turn in range(300)]
        assert "Game 1" in (await answer(record(discord, guild=OTHER))).text
        await until(lambda: any("too busy" in str(each) for each in discord.messages.values()))
        await asyncio.sleep(1)
    told = [(await each.next()).text for each in flood if each.acknowledged]
    assert 0 < sum("Game" in text for text in told) == games(data_dir) - 1 < 300
