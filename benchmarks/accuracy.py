"""How well each scoring's ratings predict the next game, beside two rating packages.

python -m benchmarks.accuracy [SHEET ...]
"""

import argparse
import random
import time
from itertools import combinations
from pathlib import Path
from statistics import fmean

import trueskill
from openskill.models import PlackettLuce

from benchmarks.report import table
from bot.rules.rating.places import all_places, behind
from bot.rules.rating.ranks import NEWCOMER
from bot.rules.rating.replay import EntryKind, Replay
from bot.rules.rating.scoring import Scoring
from bot.sheets.reading import read
from bot.sheets.sheet import TERMINAL, Options

# Each rater takes (players, winners, the losers' places), and yields the shown ratings before each.


def furball(scoring):
    def rate(games):
        replay = Replay()
        for players, winners, places in games:
            prior = replay.apply(EntryKind.GAME, players, winners, scoring, places)
            yield [(row or NEWCOMER)[0] for row in prior]

    return rate


def package(new, update):
    """Both advise showing the mean less three standard deviations."""

    def rate(games):
        ratings = {}
        for players, winners, places in games:
            before = [ratings.get(player) or new() for player in players]
            yield [each.mu - 3 * each.sigma for each in before]
            after = update([[each] for each in before], ranks=_ranks(players, winners, places))
            ratings.update((player, each) for player, [each] in zip(players, after, strict=True))

    return rate


def _ranks(players, winners, places):
    worse = [*map(behind, all_places(len(players), winners, places))]
    return [worse.index(each) for each in worse]


RATERS = {f"`{scoring}`": furball(scoring) for scoring in Scoring} | {
    "OpenSkill": package(PlackettLuce().rating, PlackettLuce().rate),
    "TrueSkill": package(trueskill.Rating, trueskill.rate),
}


def accuracy(games, rate):
    """The share of a game's pairs whose order was predicted, averaged. Equal ratings count half."""
    shares = []
    for game, shown in zip(games, rate(games), strict=True):
        pairs = combinations(zip(_ranks(*game), shown, strict=True), 2)
        shares.append(fmean((a > b) + (a >= b) for (x, a), (y, b) in pairs if x != y) / 2)
    return fmean(shares)


def simulated(dice, players, games, size, has_places):
    """Each has a skill, and performs about as much above or below it as skills differ."""
    skill = [dice.gauss(0, 1) for _ in range(players)]
    seatings = (dice.sample(range(players), size) for _ in range(games))
    finishes = (sorted(each, key=lambda p: -dice.gauss(skill[p], 1)) for each in seatings)
    return [(each, 1, None if has_places else [0] * (size - 1)) for each in finishes]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy")
    parser.add_argument("sheets", nargs="*", type=Path, metavar="SHEET")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    dice, leagues = random.Random(args.seed), {}
    for name, *shape in (
        ("Simulated: 30 players, 500 games of six", 30, 500, 6, True),
        ("Simulated: the same with only winners known", 30, 500, 6, False),
        ("Simulated: 200 players, 2,000 duels", 200, 2000, 2, True),
    ):
        leagues[name] = [simulated(dice, *shape) for _ in range(5)]
    for path in args.sheets:
        sheet = read(path, Options(), TERMINAL, time.time_ns() // 1000)
        leagues[path.name] = [[(list(x.players), x.winners, x.places) for x in sheet.games]]
    rows = [
        (name, *(f"{100 * fmean(accuracy(x, rate) for x in each):.1f}" for rate in RATERS.values()))
        for name, each in leagues.items()
    ]
    table("Pairs predicted, in percent", ("", *RATERS), rows)


if __name__ == "__main__":
    main()
