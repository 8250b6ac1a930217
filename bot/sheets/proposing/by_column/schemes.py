"""Proposals for a table whose headers are the players' names."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import fsum
from statistics import fmean

from bot.sheets import words
from bot.sheets.proposing.by_column.results import (
    are_alike,
    are_marks,
    are_neat,
    is_attendance,
    ordered,
    places_in_order,
)
from bot.sheets.proposing.by_game.name_columns import groups
from bot.sheets.proposing.column import Column, Holds, filled_rows
from bot.sheets.proposing.grid import ENOUGH, Grid, Proposal, doubted
from bot.sheets.proposing.name_lists import repeats_others
from bot.sheets.proposing.orders import orders_of, others_took_part
from bot.sheets.scheme import By, Habit, Scheme, Seat
from bot.text import name_key

_MOST = 100  # players whose other columns are looked for
_RESULTS = words.PLACE | words.SCORE | words.STROKES | {"time", "frames"}
_LABELS = words.SIDES | words.PLAYER | words.WON | words.LOST
_PHRASE = re.compile(r"[A-Z].* [a-z]{3,}")  # such as `Sevens rolled`, which is no name
_RESULT = "|".join(sorted(_RESULTS, key=len, reverse=True))
_WITH_A_WORD = (
    re.compile(rf".*?\b(?P<word>{_RESULT})\b[^\[(]*[\[(](?P<name>.+)[\])]", re.I),
    re.compile(rf"(?P<name>.+?)(?:['’]s)?[\W_]*(?P<word>{_RESULT})\W*", re.I),
    re.compile(rf"(?P<word>{_RESULT})[\W_]+(?P<name>.+?)\W*", re.I),
)


def proposals(grid: Grid) -> Iterator[Proposal]:
    stated = grid.given("player")
    if any(c.holds is Holds.TEXT and not c.has_places for c in stated or grid.called("player")):
        return
    if not stated and grid.is_standings:
        return
    taken = [*grid.called("game")[:1], *grid.given("game", "date", "winner")]
    taken += [column for column in grid.columns if grid.is_golf and column.word == "par"]
    free = [
        column
        for column in stated or _picked_as_results(grid) or grid.columns
        if (column.has_places or column.holds in (Holds.NUMBERS, Holds.MARKS, Holds.NOTHING))
        and column not in taken
        and column.index != grid.index("date")
    ]
    keys = grid.row_key
    winners = [column for column in grid.called("winner") if column.holds is Holds.TEXT][:1]
    for scheme, is_sure in _seated(grid, free):
        names = {name_key(seat.name) for seat in scheme.seats}
        if len(names) < len(scheme.seats) or any(not names & c.names for c in winners):
            continue
        if _are_sides(names):
            yield Proposal(replace(scheme, keys=keys), False)
            continue
        columns = [grid.every[seat.result] for seat in scheme.seats]
        if winners and is_attendance(columns):
            there = Scheme(scheme.seats, By.WINNER, winners[0].index, habit=Habit.NO_IS_ABSENT)
            yield Proposal(replace(there, keys=keys), True)
            continue
        for winner in winners:  # it shows whether the highest or the lowest score wins
            have_all_won = names <= winner.names  # so all are players
            yield Proposal(Scheme(scheme.seats, By.WINNER, winner.index, keys=keys), have_all_won)
            is_meant = is_sure or have_all_won or scheme.by is By.LOWEST
            yield Proposal(replace(scheme, keys=keys, winner=winner.index), is_meant)
        yield Proposal(replace(scheme, keys=keys), is_sure)


def _seated(grid: Grid, free: Sequence[Column]) -> list[Proposal]:
    """Beside `Ann`, an `Ann total` may be all her games so far."""
    worded, titles = (
        list(_with_a_word(grid, free)),
        {column.title for column in free if column.filled},
    )
    if not all(seat.name in titles for scheme, _ in worded for seat in scheme.seats):
        return worded
    placing = [each for each in worded if each.scheme.by is By.PLACE]
    return [*placing, *_bare(grid, free), *doubted(worded)]


def _are_sides(names: Iterable[str]) -> bool:
    """As `Home` and `Away` are, or anyone and an `Opponent`."""
    each = [words.tokens(name) for name in names]
    has_an_opponent = any(words.OPPONENT.intersection(tokens) for tokens in each)
    return has_an_opponent or all(_LABELS.intersection(tokens) for tokens in each)


def with_decks(grid: Grid) -> Iterator[Proposal]:
    """Under each name stands what they played, and the winner column names that, or them."""
    every = grid.given("player") or grid.columns
    columns = [
        column for column in every if column.may_name and words.could_be_player(column.title)
    ]
    are_names = len(columns) > 1 and not _are_sides(column.title for column in columns)
    for winner in grid.called("winner")[:1] if are_names else ():
        won = [turn for turn, c in enumerate(columns) if name_key(c.title) in winner.names]
        if len(won) > 1:
            yield Proposal(_by_winner(columns[won[0] : won[-1] + 1], winner), False)
        if len(won) > 1 or (columns[2:] and repeats_others(winner, columns)):
            yield Proposal(_by_winner(columns, winner), False)


def _by_winner(columns: Sequence[Column], winner: Column) -> Scheme:
    seats = tuple(Seat(name=column.title, result=column.index) for column in columns)
    return Scheme(seats, By.WINNER, winner.index)


def _with_a_word(grid: Grid, free: Sequence[Column]) -> Iterator[Proposal]:
    """As in `Ann place, Ann time, Bob place, Bob time`."""
    by_word: dict[str, dict[str, Column]] = defaultdict(dict)
    for column in free:
        match = next(filter(None, (each.fullmatch(column.title) for each in _WITH_A_WORD)), None)
        if match and _is_a_plain_name(match["name"]):
            by_word[match["word"].lower()][match["name"]] = column
    for word, by_name in by_word.items():
        seats = tuple(Seat(name=name, result=column.index) for name, column in by_name.items())
        are_names = not _has_names_in_cells(grid, by_name)
        columns = list(by_name.values())
        orders = orders_of(grid, columns[0], {word}) if seats[1:] else {}
        if orders.get(By.PLACE) and others_took_part(filled_rows(columns)):
            orders = {By.LOWEST: True}
        for by, is_sure in orders.items():
            yield Proposal(Scheme(seats, by), is_sure and are_names)


def _picked_as_results(grid: Grid) -> list[Column]:
    """A column with a name above and results below may be picked for either."""
    picked = grid.given("result")
    return picked if len(picked) > 1 and not _has_names_in_cells(grid) else []


def _is_a_plain_name(title: str) -> bool:
    return words.could_be_player(title) and not words.is_about_games(words.tokens(title))


def _without_derived(columns: Sequence[Column]) -> list[Column]:
    """Beside `Ann` and `Bob`, there may be `Ann average` and `Bob average`."""
    rests = Counter(
        frozenset(column.tokens) - set(other.tokens)
        for column in columns
        for other in columns[:_MOST]
        if set() < set(other.tokens) < set(column.tokens)
    )
    added = {word for rest, count in rests.items() if count > 1 for word in rest if len(word) > 1}
    own = [column for column in columns if added.isdisjoint(column.tokens)]
    return own[:-1] if len(own) > 2 and _sums_up(own[-1], own[:-1]) else own


def _sums_up(last: Column, others: Sequence[Column]) -> bool:
    """Whether it is their total or their average."""
    each = zip(last.numbers, *(column.numbers for column in others), strict=True)
    rows = [(own, found) for own, *row in each if (found := [x for x in row if x is not None])]
    return len(rows) >= ENOUGH and any(
        all(own is not None and abs(own - of(row)) < 0.51 for own, row in rows)
        for of in (fsum, fmean)
    )


def _has_names_in_cells(grid: Grid, names: Iterable[str] = ()) -> bool:
    """`Ann deck` and `Bob deck` do not count, where those are the names."""
    said = {token for name in names for token in words.tokens(name) if len(token) > 1}
    return any(
        len(columns) > 1 and said.isdisjoint(columns[0].tokens) for columns, _ in groups(grid)
    )


def _bare(grid: Grid, free: Sequence[Column]) -> Iterator[Proposal]:
    """Any column of numbers could be a player's, so it takes a clean table to be sure."""
    if grid.given("player") or _picked_as_results(grid):
        yield from ordered(grid, free, is_sure=True)
        return
    titles = [column.title for column in grid.columns]
    every = _without_derived([c for c in free if words.could_be_player(c.title, titles)])
    if all(len(words.tokens(column.title)) > 1 for column in every if not column.filled):
        every = [column for column in every if column.filled]  # `Ann deck` is no absent player
    if not are_marks(every):  # beside places or scores, a yes or no is no result
        every = [column for column in every if not column.has_flags]
    said = Counter(token for column in every for token in set(column.tokens) if len(token) > 2)
    is_clean = not any(words.is_about_games(column.tokens) for column in every) and all(
        count < max(2, len(every) / 2) or word == "player" for word, count in said.items()
    )
    if 0 < 2 * len(phrases := [c for c in every if _PHRASE.fullmatch(c.title)]) < len(every):
        is_clean = False
        yield from ordered(grid, [c for c in every if c not in phrases], is_sure=False)
    if among := _with_namesakes(every, free):
        is_clean = False
        yield from ordered(grid, among, is_sure=False)
    if places_in_order(every) >= 0.5 or are_marks(every):
        yield from ordered(grid, every, is_clean)
        return
    playing = [column for column in every if not column.is_a_count]
    is_long = bool(every) and len(every[0].cells) > 5
    if neat := _without_a_stray(every, are_neat):
        stray_is_a_count = set(playing) <= set(neat)
        yield from ordered(grid, neat, is_clean and stray_is_a_count and is_long)
    has_results_too = any(c.filled for c in grid.called("place")) or any(
        column.has_flags for column in grid.called("winner")
    )
    is_clear = is_clean and not (neat or _has_names_in_cells(grid) or has_results_too)
    yield from ordered(grid, playing, is_clear and (playing == every or is_long))
    if alike := _without_a_stray(playing, are_alike):
        yield from ordered(grid, alike, is_sure=False)
    yield from ordered(grid, [c for c in playing if _is_a_plain_name(c.title)], is_sure=False)
    yield from ordered(grid, every, is_sure=False)


def _with_namesakes(players: Sequence[Column], free: Sequence[Column]) -> list[Column]:
    """With those between them, if any: a player may be called Place or Sieg."""
    span = range(players[0].index, players[-1].index) if players else ()
    between = [
        column
        for column in free
        if column.index in span and column not in players and len(column.tokens) == 1
        if column.holds is Holds.NUMBERS and not column.is_a_count
    ]
    return sorted([*players, *between], key=lambda column: column.index) if between else []


def _without_a_stray(
    columns: Sequence[Column], fit: Callable[[Sequence[Column]], bool]
) -> list[Column]:
    """All but one, if it takes that for them to fit together."""
    fewer = ([c for c in columns if c is not stray] for stray in columns[:20])
    return next(filter(fit, fewer), []) if len(columns) > 2 and not fit(columns) else []
