"""Proposals for a table with a row for each player of a game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.sheets import cells, words
from bot.sheets.proposing.column import Column, Holds
from bot.sheets.proposing.grid import ENOUGH, Grid, Proposal
from bot.sheets.proposing.labels import position
from bot.sheets.proposing.name_lists import share_names
from bot.sheets.proposing.player_results import decided
from bot.sheets.scheme import NONE, By, Scheme, Seat

_MOST = 12  # columns that are tried for one role


def proposals(grid: Grid) -> Iterator[Proposal]:
    if len(grid.given("player", "losers")) > 1:
        return
    named = sorted(grid.called("player"), key=lambda column: column.holds is not Holds.TEXT)
    named = named or grid.called("discord_id")
    text = [] if grid.given("player") else [c for c in grid.columns if c.holds is Holds.TEXT]
    worded = [column for column in text if {"name", "player"} & set(column.tokens)]
    worded = [
        column for column in worded if words.PART_OF_GAME.isdisjoint(set(column.tokens) - {"id"})
    ]
    if any("id" not in column.tokens and "player" in column.tokens for column in worded):
        named = [column for column in named if "id" not in column.tokens]
        worded.sort(key=lambda column: "id" in column.tokens)
    recurring = [column for column in text if len(set(column.keys)) <= 0.7 * len(column.keys)]
    keyed = [
        (names, keys)
        for names in list(dict.fromkeys(named + worded + recurring))[:_MOST]
        if (keys := _keys(grid, names)) is not None
    ]
    fitting = [names for names, keys in keyed if _fit(names, _date(grid) + keys) > 0.5]
    is_standings = sum(column.word in words.STANDINGS for column in grid.columns) > 1
    for turn, (names, keys) in enumerate(keyed[:2]):
        is_named = names in (named or worded) and "team" not in names.tokens
        is_the_only = fitting == [names] and not named and len(_games(_date(grid) + keys)) >= ENOUGH
        is_sure = (is_named or is_the_only) and not turn and (grid.is_decided or not is_standings)
        seats = (c for c in text if c is not names and not position(grid, c))
        is_sure &= names in named or not any(share_names(names, other) for other in seats)
        for scheme, is_meant in _with_names(grid, names, keys):
            yield Proposal(scheme, is_sure and is_meant)


def _with_names(grid: Grid, names: Column, keys: list[Column]) -> Iterator[Proposal]:
    surnames = [c.index for c in grid.columns if c.word in ("lastname", "surname")]
    surname = surnames[0] if surnames and names.word in ("firstname", "name") else NONE
    seat = Seat(names.index, surname=surname, discord_id=grid.index("discord_id"))
    size, is_whole = _listed_in_each_row(grid, names)
    times_differ = _times_differ(grid, names, keys)
    games = _games(keys if times_differ else _date(grid) + keys)
    for scheme, is_meant in decided(grid, seat, {names, *keys}, games):
        if grid.gaps and not (keys or scheme.side_by_side):
            yield Proposal(replace(scheme, spaced=True), is_meant and grid.gaps > 1)
        if is_whole:
            yield Proposal(replace(scheme, keys=tuple(c.index for c in keys), size=size), is_meant)
        for columns, splits, is_clear in _groupings(grid, names, keys):
            if keys or _date(grid) or _restarts(grid, scheme):
                indexes = tuple(column.index for column in columns)
                whole = replace(scheme, keys=indexes, splits=splits, times_differ=times_differ)
                yield Proposal(whole, is_meant and is_clear and size == 1)


def _date(grid: Grid) -> list[Column]:
    return [] if (index := grid.index("date")) == NONE else [grid.every[index]]


def _listed_in_each_row(grid: Grid, names: Column) -> tuple[int, bool]:
    """How many a row names with partners and opponents, and whether those have the next rows."""
    others = words.OPPONENT | words.IN_A_TEAM
    listing = [
        column
        for column in grid.columns
        if others.intersection(column.tokens) and column.names & names.names and column is not names
    ]
    size = 1 + len(listing)
    rows = list(zip(names.keys, *(column.keys for column in listing), strict=True))
    games = [rows[start : start + size] for start in range(0, len(rows) - size + 1, size)]
    is_whole = all({row[0] for row in game} == set(game[0]) for game in games)
    return size, size > 1 and bool(games) and is_whole


def _keys(grid: Grid, names: Column) -> list[Column] | None:
    """The columns that tell games apart, so that names differ within one. None if they can't."""
    if "game" in grid.stated:
        return grid.given("game")
    date = _date(grid)
    taken = [names, *date, *grid.called("place"), *grid.called("score"), *grid.called("side")]
    free = [column for column in grid.columns if column not in taken and column.has_runs]
    keys = [column for column in grid.called("game") if column.repeats][:1]
    keys += [c for c in free if c.word in words.PART_OF_GAME and c not in keys]

    def fit(columns: list[Column]) -> float:
        return _fit(names, columns if _times_differ(grid, names, columns) else date + columns)

    if (keys or date) and fit(keys) > 0.8:
        return keys
    tried = [[*keys, more] for more in free[:_MOST] if more not in keys and names.repeats]
    best = max(tried, key=lambda each: round(fit(each), 1), default=None)
    if best and fit(best) > 0.8:
        return best
    return None if names.has_runs else keys


def _times_differ(grid: Grid, names: Column, keys: list[Column]) -> bool:
    """Whether each row has the time at which it was written, or its player sat down."""
    timed = [date for date in _date(grid) if all(":" in cell for cell in date.filled)]
    is_keyed = any(key.has_runs for key in keys)
    return bool(timed) and is_keyed and _fit(names, keys) > max(0.8, _fit(names, timed + keys))


def _games(keys: Sequence[Column]) -> list[list[int]]:
    games = defaultdict(list)
    for row, key in enumerate(zip(*(column.continued for column in keys), strict=True)):
        games[key].append(row)
    return list(games.values())


def _fit(names: Column, keys: Sequence[Column]) -> float:
    """The share of games with several players, none of them twice."""
    games = _games(keys)
    fitting = (1 < len(game) == len({names.keys[row] for row in game}) for game in games)
    return sum(fitting) / max(1, len(games))


def _groupings(
    grid: Grid, names: Column, keys: list[Column]
) -> Iterator[tuple[list[Column], bool, bool]]:
    """(keys, whether they may hold several games, is sure).

    Under a date, 1, 2, 1, 2 is two duels. Under a game it is teams, and under a round either.
    """
    if keys:
        if all(key.word in words.EVENINGS for key in keys):
            yield keys, True, True
        yield keys, False, True
        return
    yield keys, True, True
    date = _date(grid)
    for column in grid.columns if date and "game" not in grid.stated else ():
        is_free = column.holds is Holds.TEXT and column not in (names, *grid.called("side"))
        if is_free and column.has_runs and _fit(names, [*date, column]) > 0.8:
            yield [column], True, True  # such as the title of each game of the evening
    yield keys, False, False


def _restarts(grid: Grid, scheme: Scheme) -> bool:
    """With neither key nor date, only places that start again tell games from standings."""
    column = grid.every[scheme.deciding[0]]
    return scheme.by in (By.PLACE, By.WINNER) and sum(map(cells.is_win, column.filled)) > 1
