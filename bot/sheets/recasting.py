"""Rows as they would be without a sheet's habit, such as running totals or a 0 for the absent."""

import re
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from bot.sheets import cells
from bot.sheets.scheme import NONE, By, Scheme
from bot.sheets.sheet import Unusable
from bot.sheets.tables import Numbered

_TIME = re.compile(r"[0-9]{1,2}:[0-9:.]+(?: ?[ap]m)?", re.I)
ADDED = NONE - 1  # a column that is added to tell games apart


def recast(rows: Numbered, scheme: Scheme) -> Numbered:
    if scheme.spaced:
        rows = _keyed_by_gaps(rows)
    if scheme.times_differ:
        rows = _at_one_time(rows, scheme)
    if scheme.later_games:
        rows = _one_game_each(rows, scheme)
    if scheme.zero_is_absent:
        rows = _without_zeros(rows, scheme)
    return _rises(rows, scheme) if scheme.by is By.RISE else rows


def _keyed_by_gaps(rows: Numbered) -> Numbered:
    """The rows with one more cell, which counts the empty rows above."""
    for turn, (number, row) in enumerate(rows):
        yield number, [*row[:NONE], str(number - turn), ""]


def _rises(rows: Numbered, scheme: Scheme) -> Numbered:
    """The rows with each game's points in place of the running totals."""
    totals = dict.fromkeys((seat.result for seat in scheme.seats), 0.0)
    for number, row in rows:
        rises = list(row)
        for column, before in totals.items():
            with suppress(Unusable):  # which the game is then left out for
                if (total := cells.score(row[column])) is not None:
                    rises[column], totals[column] = f"{total - before:.2f}", total
        yield number, rises


def _at_one_time(rows: Numbered, scheme: Scheme) -> Numbered:
    """Neighbours with one key, or without any of one day, get the first one's date and time."""
    date = scheme.date
    key_of = itemgetter(*scheme.keys) if scheme.keys else lambda row: _TIME.sub("", row[date])
    for _, game in groupby(rows, lambda numbered: key_of(numbered[1])):
        first = ""
        for number, row in game:
            first = first or row[date]
            yield number, [*row[:date], first, *row[date + 1 :]]


def _one_game_each(rows: Numbered, scheme: Scheme) -> Numbered:
    """A row for each result in a row, with one more cell that says which."""
    [seat] = scheme.seats
    for number, row in rows:
        for column in (seat.result, *scheme.later_games):
            if not cells.is_blank(row[column]):
                alone = [*row[:NONE], str(column), ""]
                alone[seat.result] = row[column]
                yield number, alone


def _without_zeros(rows: Numbered, scheme: Scheme) -> Numbered:
    results = set(scheme.deciding)
    for number, row in rows:
        yield (
            number,
            ["" if at in results and cells.key(x) == "0" else x for at, x in enumerate(row)],
        )
