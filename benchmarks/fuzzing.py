"""A seeded search for the input that costs each parser the most."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from bot import allowance
from bot.errors import Refusal
from bot.league.players import Player
from bot.rules.battle.answers import answer
from bot.rules.battle.modes import Mode
from bot.sheets.reading import read
from bot.sheets.sheet import DISCORD, Options
from bot.vehicles import suggest
from bot.vehicles.reader import LineupReader
from cogs.players import lists

_NOW = datetime(2026, 6, 1, tzinfo=UTC)
_OF_LINEUPS = (
    *(
        "a",
        "t",
        "1",
        "ii",
        "5.7",
        "5,3",
        "air ",
        " x9",
        "9x ",
        "(",
        ")",
        " (damaged)",
        "=",
        "-",
        ".",
    ),
    *(" ", ", ", "/", " / ", "+", " and ", "\n", " « ", " »", " [BR 5.7]", "germany ", "тигр", "ﷺ"),
)
_OF_NAMES = (
    "a",
    "Ann",
    "a a",
    " ",
    ", ",
    ";",
    "@",
    "<@1>",
    "<@",
    " (guest)",
    " and ",
    ".",
    "ﷺ",
    "=",
)
_OF_SHEETS = (
    *("Game", "Player", "Player 1", "Score", "Winner", "Date", "Ann", "Bob", "1", "2", "3-1", "W"),
    *("2026-03-14", "Ann > Bob", ",", ",", ",", "\n", "\n", ";", '"', " "),
)


def _lineup(catalog, text):
    answer(Mode.GROUND_RB, LineupReader(catalog).lineup(text, Mode.GROUND_RB), None, _NOW)


def _names(_, text):
    parts, known = (
        lists.cut(text, str),
        {name: [Player(1, name, 1)] for name in ("a", "a a", "ann")},
    )
    lists.possible_names(parts)
    lists.people_in(parts, known)


class Parser(NamedTuple):
    parse: Callable
    longest: int  # as Discord lets through; for a sheet, enough to show what grows too fast
    atoms: Sequence[str]
    most_steps: int  # for the tests, which have a small vehicle list


PARSERS = {
    "lineup": Parser(_lineup, 4000, _OF_LINEUPS, 300_000),
    "allowed": Parser(
        lambda catalog, text: LineupReader(catalog).gate(Mode.GROUND_SB, text, None),
        *(4000, _OF_LINEUPS, 1_000_000),
    ),
    "vehicle": Parser(lambda c, text: LineupReader(c).vehicle(text), 200, _OF_LINEUPS, 100_000),
    "suggestions": Parser(lambda c, x: suggest.completions(c, x, None), 300, _OF_LINEUPS, 100_000),
    "names": Parser(_names, 6000, _OF_NAMES, 300_000),
    "sheet": Parser(
        lambda _, text: read(text.encode(), Options(), DISCORD, 2**51), 2000, _OF_SHEETS, 20_000_000
    ),
}


class Find(NamedTuple):
    cost: float
    text: str


def seconds(work):
    started = time.thread_time()
    work()
    return time.thread_time() - started


def seconds_on_the_loop(work):
    """Until its allowance sends it elsewhere. Another input may be the dearest in all."""

    def until_sent_away():
        with suppress(allowance.Exceeded), allowance.of(allowance.AT_ONCE):
            work()

    return seconds(until_sent_away)


def steps(work):
    """Function calls, which are the same on every machine."""
    calls = 0

    def count(_, event, __):
        nonlocal calls
        calls += event.endswith("call")

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def _once_slow(names):
    yield " / ".join(["/".join("a" * 280)] * 7)
    yield ", ".join(names[::10])
    yield ", ".join(dict.fromkeys(name.split()[0] for name in names))


def dearest(name, catalog, dice, rounds, measure):
    """It keeps the five dearest so far, and changes one of them in each round."""
    parser = PARSERS[name]
    names = [each.name for each in catalog.by_id.values()] if parser.atoms is _OF_LINEUPS else []

    def word():
        return dice.choice(names if names and dice.random() < 0.3 else parser.atoms)

    def changed(text):
        start, end = sorted(dice.randint(0, len(text)) for _ in range(2))
        words = [word() for _ in range(dice.randint(1, 4))]
        times = dice.choice([1, 1, 3, 10, 100, 1000])
        varied = (f"{words[0]}{word()}" for _ in range(min(times, 300)))
        new = dice.choice(["".join(words) * times, ", ".join(varied), text[start:end] * 2, ""])
        return (text[:start] + new + text[dice.choice([start, end]) :])[: parser.longest]

    def tried(text):
        def work():
            with suppress(Refusal):
                parser.parse(catalog, text)

        catalog.read.cache_clear()
        return Find(measure(work), text)

    tried("".join(parser.atoms))  # what is loaded on first use is no input's cost
    best = [tried(text[: parser.longest]) for text in ("a", *_once_slow(names))]
    for _ in range(rounds):
        best = sorted([*best, tried(changed(dice.choice([*best, Find(0, "")]).text))])[-5:]
    return max(min(tried(each.text) for _ in range(2)) for each in best)
