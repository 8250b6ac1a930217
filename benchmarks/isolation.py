"""What everyone else sees while one server or one member does their worst."""

import asyncio
import gc
import signal
import time
from contextlib import suppress
from statistics import median

import psutil

from benchmarks import fuzzing, leagues, load
from benchmarks.leagues import REGULAR, League
from benchmarks.load import BUSY, SERVERS
from benchmarks.report import duration, table
from benchmarks.tour import FLOOR, Tour
from tests.process.helpers import until
from tests.process.test_isolation import with_a_stray_cell
from tests.support.standin import FIRST_MEMBER as ADMIN
from tests.support.standin import StandIn, guild_id

DENSE, SPARE = guild_id(2000), guild_id(2001)
# Logs the longest that the event loop or the shared reader has computed at a stretch.
STOPWATCH = """
import asyncio, signal, sys, time, bot.db.database, bot.client.bot
longest = {"loop": 0, "reader": 0}
async def watch():
    while True:
        started = time.thread_time()
        await asyncio.sleep(0.001)
        longest["loop"] = max(longest["loop"], time.thread_time() - started)
read, hook = bot.db.database.Database.read, bot.client.bot.Furball.setup_hook
def timed_read(self, work, *more):
    def timed(db):
        started = time.thread_time()
        try:
            return work(db)
        finally:
            if self.path.name == "furball.db":
                longest["reader"] = max(longest["reader"], time.thread_time() - started)
    return read(self, timed, *more)
async def setup_hook(self):
    global client
    client, self.watch = self, asyncio.create_task(watch())
    await hook(self)
def report(*_):
    print("longest", *longest.values(), file=sys.stderr, flush=True)
    longest.update(loop=0, reader=0)
    client.vehicle_list.catalog.read.cache_clear()
bot.db.database.Database.read, bot.client.bot.Furball.setup_hook = timed_read, setup_hook
signal.signal(signal.SIGUSR1, report)
"""


async def _longest(bot):
    lines = bot.log.count("longest")
    bot.send_signal(signal.SIGUSR1)
    await until(lambda: bot.log.count("longest") > lines)
    return [duration(float(each)) for each in bot.log.rpartition("longest")[2].split()[:2]]


def _dearest_requests(run, cost):
    found = {
        name: fuzzing.dearest(name, run.catalog, run.dice, 10 * run.rounds, cost).text
        for name in fuzzing.PARSERS
    }
    lineup, crowd = found["lineup"], [ADMIN + 100 + turn for turn in range(100)]
    return [
        ("br", {"mode": "ground-rb", "lineup": " / ".join(["/".join("a" * 280)] * 7)}),
        ("br", {"mode": "ground-rb", "lineup": lineup}),
        ("br", {"mode": "air-ab", "lineup": "5.7 " * 40}),
        (
            "br",
            {"mode": "ground-sb", "lineup": lineup}
            | dict.fromkeys(("allowed", "required"), found["allowed"]),
        ),
        ("squad", {"mode": "ground-rb"} | {f"member{n}": lineup for n in range(1, 5)}),
        ("lineup save", {"name": "Mine", "vehicles": lineup}),
        ("vehicle", {"name": found["vehicle"]}),
        ("br", {"focused": "lineup", "lineup": found["suggestions"]}),
        ("game record", {"winner": ADMIN, "losers": found["names"]}),
        *[("game record", {"winner": crowd[0], "losers": crowd[1:]})] * 12,
        ("game preview", {"players": crowd}),
        ("game history", {}),
        ("game show", {"number": 1}),
        ("game void", {"number": 1}),
        ("profile", {"member": crowd[0]}),
        ("versus", {"player": crowd[0], "opponent": crowd[1]}),
        ("admin import", {"file": ("a.csv", found["sheet"].encode())}),
    ]


async def dearest_inputs(run):
    await _time_requests(run, "The dearest inputs", fuzzing.seconds)
    await _time_requests(run, "The dearest for the event loop", fuzzing.seconds_on_the_loop)


async def _time_requests(run, title, cost):
    requests, rows = _dearest_requests(run, cost), {}
    async with StandIn([BUSY]).serving() as discord, discord.bot(run.data_dir(), STOPWATCH) as bot:
        await run.backed_up(bot)
        for _ in ("to load what a first use loads", "to measure"):
            for path, options in requests:
                await _longest(bot)
                exchange = await (await discord.command(BUSY, ADMIN, path, **options)).next()
                size = sum(len(str(value)) for value in options.values())
                kind = "autocomplete of " * ("focused" in options)
                rows[f"{kind}`/{path}`, {size:,} characters"] = (
                    duration(exchange.finished),
                    *await _longest(bot),
                )
    assert "Traceback" not in bot.log, bot.log[-3000:]
    header = "", "Answered in", "Event loop held", "Shared reader held"
    table(title, header, [(name, *figures) for name, figures in rows.items()])


async def _peak(pid, peaks):
    """The most memory that any of a process's children has."""
    while True:
        with suppress(psutil.NoSuchProcess):
            peaks += [x.memory_info().rss for x in psutil.Process(pid).children(recursive=True)]
        await asyncio.sleep(0.1)


async def measure(run, large):
    data_dir, dice, rows, dense = run.data_dir(), run.dice, [], League(8, 142_000)
    await leagues.load(data_dir, DENSE, dense, dice)
    load.fill(data_dir, dice)
    (sheet := data_dir / "large.csv").write_bytes(large.sheet(dice))
    duels = (
        "a.csv",
        b"Winner,Loser\n"
        + b"".join(b"%c,%c\n" % (65 + n % 7, 97 + n % 5 + 8) for n in range(1_999_000)),
    )
    long = "b.csv", b"Winner,Loser,Note\n" + (b"Ann,Bob,%s\n" % (b"x" * 990)) * 10_000
    gc.disable()
    guilds = [BUSY, DENSE, SPARE, *SERVERS]
    async with StandIn(guilds).serving() as discord, discord.bot(data_dir, FLOOR) as bot:
        await run.backed_up(bot)
        tour = Tour(discord, BUSY, large, run.catalog, dice)

        async def at_once(guild, path, each):
            sent = [await discord.command(guild, who, path, **options) for who, options in each]
            return [await exchange.next() for exchange in sent]

        async def uploads(*files):
            for file in files:
                await at_once(SPARE, "admin import", [(ADMIN + 1, {"file": file})])

        async def latest():
            for _ in range(20):
                await tour.confirmed(
                    "game void",
                    2,
                    label="a late game",
                    number=(number := large.games - dice.randrange(100)),
                )
                await tour.confirmed("game restore", 2, number=number)

        async def versus():
            for _ in range(50):
                one, other = dense.pick(dice, 2)
                [done] = await at_once(DENSE, "versus", [(one, {"player": other})])
                tour.times["/versus in a league of eight"].append(done.finished)
            shown.append(done.data["embeds"][0]["description"])

        shown = []
        for name, work in {
            f"`furball import` of {large.games:,} games": lambda: leagues.furball(
                data_dir, "import", "--server", BUSY, "--yes", sheet
            ),
            "Voiding 20 of the last hundred": latest,
            "Voiding the first": lambda: tour.confirmed(
                "game void", 2, label="the first", number=1
            ),
            "`/admin export`": lambda: tour.run("admin export"),
            "20 `/privacy export` at once": lambda: at_once(
                BUSY, "privacy export", [(REGULAR + n, {}) for n in range(20)]
            ),
            "`/privacy delete`": lambda: tour.confirmed("privacy delete", who=REGULAR + 1),
            f"Resetting {large.players:,} players": lambda: tour.confirmed("admin reset everyone"),
            "`furball backup`": lambda: leagues.furball(data_dir, "backup"),
            "50 `/versus`": versus,
            "An upload of 1,999,000 rows": lambda: uploads(duels),
            "Workbooks with a far cell": lambda: uploads(
                *map(with_a_stray_cell, ("CV600000", "CV399000"))
            ),
            "Ten previews of 10 MB": lambda: uploads(*[long] * 10),
        }.items():
            peaks, started = [0], time.perf_counter()
            heavy, watching = (
                asyncio.create_task(work()),
                asyncio.create_task(_peak(bot.pid, peaks)),
            )
            _, _, *figures = await load.stream(
                discord, dice, 100, lambda sent, x=heavy: sent < 50 or not x.done()
            )
            await heavy
            watching.cancel()
            rows.append(
                (
                    name,
                    duration(time.perf_counter() - started),
                    *figures,
                    f"{max(peaks) / 10**6:.0f} MB",
                )
            )
    gc.enable()
    assert "Traceback" not in bot.log, bot.log[-3000:]
    header = "", "It takes", "Reads, 99th", "Writes, 99th", "Turned away or late", "Largest child"
    table("100 commands a second from 1,000 other servers, during", header, rows)
    own = [
        (name, duration(median(x)), duration(max(x)))
        for name, x in tour.times.items()
        if "void" in name or "versus" in name
    ]
    table(
        f"Meanwhile, on the busy servers. The last /versus had {shown[0]}",
        ("", "Median", "Slowest"),
        own,
    )
    kept = sum(file.stat().st_size for file in data_dir.glob(f"furball.servers/{SPARE}-*.db"))
    print(f"\nThe ten previews leave {kept / 10**6:.0f} MB for a day.")
