"""One process under a steady stream of mixed commands from 1,000 servers."""

import asyncio
import gc
import time
from contextlib import suppress

import psutil

from benchmarks.leagues import League
from benchmarks.report import duration, percentile, table
from benchmarks.tour import FLOOR
from bot.db.connections import writing
from bot.league import imports, opening, servers
from bot.league.ladders import Ladder
from bot.rules.battle.steps import show
from bot.sheets.reading import read
from bot.sheets.sheet import TERMINAL, Options
from tests.support.standin import FIRST_MEMBER, StandIn, guild_id

SERVERS = [guild_id(number) for number in range(1, 1001)]
BUSY = guild_id(0)
EACH = League(30, 60)
OVERLOAD = 1800  # commands a second, about three times what one process can answer
MIX = {
    "leaderboard": 30,
    "br": 25,
    "game history": 15,
    "game record": 15,
    "game show": 10,
    "profile": 5,
}


def _seat(number, member):
    """Each server has members of its own, so that none comes near the flood limit."""
    return member + 1000 * number


async def _send(discord, dice, mix):
    number, path = dice.randrange(len(SERVERS)), dice.choices(list(mix), list(mix.values()))[0]
    winner, *losers = EACH.pick(dice, 6)
    options = {
        "leaderboard": {"page": dice.randint(1, 3)},
        "br": {"mode": "air-ab", "lineup": " ".join(show(dice.randrange(30)) for _ in range(4))},
        "game record": {"winner": winner, "losers": losers},
        "game show": {"number": dice.randint(1, EACH.games)},
        "floor": {},
    }.get(path, {"member": winner})
    who = FIRST_MEMBER if path == "game record" else _seat(number, winner)
    return path, await discord.command(SERVERS[number], who, path, **options)


async def stream(discord, dice, rate, more, mix=MIX, afterwards=lambda: asyncio.sleep(0)):
    """Send at a fixed rate, answered or not, while `more(sent)`. Lateness counts as latency."""
    started, tasks, reads, writes = time.perf_counter(), [], [], []

    async def collect(path, exchange, late):
        """One that is turned away gets no answer, or an apology."""
        with suppress(TimeoutError):
            async with asyncio.timeout(4):
                await exchange.next()
            if exchange.data["embeds"][0].get("title") and exchange.acknowledged + late < 3:
                (writes if path == "game record" else reads).append(exchange.finished + late)
            else:
                assert "too busy" in exchange.text or exchange.acknowledged + late >= 3, (
                    exchange.text
                )
            del discord.exchanges[exchange.payload["id"]]
        discord.messages.clear()

    while more(len(tasks)):
        due = started + len(tasks) / rate
        await asyncio.sleep(max(0, due - time.perf_counter()))
        path, exchange = await _send(discord, dice, mix)
        tasks.append(asyncio.create_task(collect(path, exchange, max(0, exchange.started - due))))
    seconds = time.perf_counter() - started
    await afterwards()
    await asyncio.gather(*tasks)
    return (
        f"{(len(reads) + len(writes)) / seconds:,.0f}",
        duration(percentile(reads, 0.5)),
        duration(percentile(reads, 0.99)),
        duration(percentile(writes, 0.99)) if writes else "",
        len(tasks) - len(reads) - len(writes),
    )


def fill(data_dir, dice):
    now = int(time.time() * 10**6)
    sheet = read(EACH.sheet(dice), Options(), TERMINAL, now)
    opening.prepare(data_dir / "furball.db", 1)
    with writing(data_dir / "furball.db") as db:
        for guild in SERVERS:
            server = servers.ensure(db, guild, now)
            imports.carry_out(
                server, None, imports.plan(server, Ladder(), sheet, Options(), "a.csv")
            )


async def measure(run):
    data_dir, dice, rows = run.data_dir(), run.dice, []
    fill(data_dir, dice)
    gc.disable()  # the sender's own pauses are not the bot's
    async with StandIn(SERVERS).serving() as discord, discord.bot(data_dir, FLOOR) as bot:
        await run.backed_up(bot)
        process = psutil.Process(bot.pid)
        memory = [("Idle", process.memory_info().rss)]
        for batch in range(1, 5 if run.soak else 1):
            await stream(discord, dice, 500, lambda sent: sent < 25_000)
            memory.append((f"After {25_000 * batch:,} more commands", process.memory_info().rss))

        async def steady(name, rate, mix=MIX):
            figures = await stream(discord, dice, rate, lambda sent: sent < 15 * rate, mix)
            rows.append((f"{rate:,} a second, {name}", *figures))

        await steady("of a command that does nothing", 1000, {"floor": 1})
        for rate in run.rates:
            await steady("mixed", rate)

        async def recovery():
            memory.append(("At the end of the overload", process.memory_info().rss))
            await asyncio.sleep(2)
            rows.append(
                (
                    "100 a second, 2 s after the overload below",
                    *await stream(discord, dice, 100, lambda sent: sent < 100),
                )
            )

        figures = await stream(
            discord, dice, OVERLOAD, lambda sent: sent < 15 * OVERLOAD, MIX, recovery
        )
        rows.append((f"{OVERLOAD:,} a second, mixed", *figures))
    gc.enable()
    assert "Traceback" not in bot.log, bot.log[-3000:]
    header = (
        "",
        "Answered a second",
        "Reads, median",
        "Reads, 99th",
        "Writes, 99th",
        "Turned away or late",
    )
    table("Load across 1,000 servers", header, rows)
    table("Memory", ("", "Resident"), [(name, f"{size / 10**6:.0f} MB") for name, size in memory])
