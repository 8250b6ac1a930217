"""Finding the columns of names in a table with a row for each game, and what their headers say."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.sheets import cells, words
from bot.sheets.proposing.column import Column, Holds
from bot.sheets.proposing.grid import ENOUGH, Grid
from bot.sheets.scheme import NEXT

_MOST = 100  # columns of text that are compared with each other


class Names(NamedTuple):
    columns: list[Column]
    is_sure: bool


def groups(grid: Grid) -> Iterator[Names]:
    """Those that were stated, or those with the usual headers and those that share their names."""
    if len(stated := grid.given("player")) > 1:
        if any(column.holds is Holds.TEXT for column in stated):
            yield Names(stated, is_sure=True)
        return
    text = [column for column in grid.columns if column.may_name][:_MOST]
    usual = _with_usual_headers(grid, text)
    sharing = _sharing_names([column for column in text if column.filled])
    seats = _seats(grid, usual)
    is_doubted = _may_be_mixed_up(seats, sharing)
    if any(column.filled for column in usual):
        yield Names(usual, not is_doubted)
    for columns in sharing:
        if is_doubted or not set(columns) <= set(usual):
            are_the_only = len(sharing) == 1 and len(columns[0].filled) >= ENOUGH
            yield Names(
                columns, len(seats) < 2 and _are_players(grid, columns, usual, are_the_only)
            )
        if 1 < len(numbered := [c for c in columns if _are_numbered([c])]) < len(columns):
            yield Names(numbered, is_sure=False)  # without a referee
    ids = [
        c for c in grid.columns if c.holds is Holds.NUMBERS and _is_usual(c) and _are_numbered([c])
    ]
    if len(ids) > 1 and not seats and grid.called("winner"):
        yield Names(ids, is_sure=False)
    numeric = {column.index for column in grid.columns if column.holds is Holds.NUMBERS}
    scored = [column for column in text if column.filled and column.index + 1 in numeric]
    scores = [grid.every[column.index + 1] for column in scored]
    if (
        len(scored) > 1 and common(scores) and not (len(seats) > 1 or sharing)
    ):  # always the same sides
        yield Names(scored, is_sure=False)


def _may_be_mixed_up(seats: set[Column], sharing: Sequence[list[Column]]) -> bool:
    """Whether the usual headers stand over two kinds of name, or over teams beside members."""
    pools = [pool for pool in sharing if len(pool[0].filled) >= ENOUGH]
    are_teams = all("team" in column.tokens for column in seats)
    has_members = sum(len(pool) for pool in pools if seats.isdisjoint(pool)) >= 2 * len(seats)
    return sum(len(seats.intersection(pool)) > 1 for pool in pools) > 1 or (
        len(seats) > 1 and are_teams and has_members
    )


def _are_players(
    grid: Grid, columns: Sequence[Column], usual: Sequence[Column], are_the_only: bool
) -> bool:
    """Of columns that share their names under unknown headers. `Ann deck` and `Bob deck` do too."""
    about_else = any(len(word) > 1 for word in common(columns) - words.PLAYER)
    are_numbered = _are_numbered([column for column in columns if not position(grid, column)])
    has_a_seat = any(column in usual and not position(grid, column) for column in columns)
    said = [column for column in grid.columns if not words.WON.isdisjoint(column.tokens)]
    if any(names_a_side(winner, columns) for winner in said):  # or a player, over their decks
        return are_numbered or words.SIDES.issuperset(sides(columns))
    if not about_else and (are_numbered or has_a_seat or not any(c.filled for c in usual)):
        return True
    return are_the_only and are_numbered


def _with_usual_headers(grid: Grid, text: Sequence[Column]) -> list[Column]:
    usual: list[Column] = []
    for column in text:
        continues = usual and not column.title and usual[-1].index == column.index - 1
        if column in grid.given("winner", "losers") or _is_usual(column) or continues:
            usual.append(column)
    usual = [
        c for c in usual if (c.filled or position(grid, c) != 1) and not names_a_side(c, usual)
    ]
    if sum(bool(position(grid, column)) for column in usual) > 1:  # then a `Name` is the game's
        usual = [c for c in usual if c.word != "name" or c.repeats or len(c.filled) < ENOUGH]
    for lesser in ("team", "id", "email"):  # beside names, these say the same again
        names = [column for column in usual if lesser not in column.tokens]
        others = [column for column in usual if lesser in column.tokens]
        is_apart = not any(_share(one, other) for one in names for other in others)
        if is_apart and len(_seats(grid, names)) > 1:
            usual = names
    return usual


def _seats(grid: Grid, columns: Sequence[Column]) -> set[Column]:
    """Without a winner column that picks from the others."""
    echoes = (c for c in columns if position(grid, c) == 1 and repeats_others(c, columns))
    return {column for column in columns if column.filled}.difference(echoes)


def _is_usual(column: Column) -> bool:
    is_plain = words.is_about_a_person(column.tokens)
    return (
        is_plain
        or column.word in ("wonby", "alsoplayed", "whoplayed")
        or bool(words.ordinal(column.word))
    )


def _are_numbered(columns: Sequence[Column]) -> bool:
    """As `Deck 1` and `Deck B` are, in any language."""
    return all(any(len(t) == 1 or t.isdigit() for t in column.tokens) for column in columns)


def names_a_side(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it says `Red` or `Player 2`, and so points at one of the other columns."""
    others = [other for other in columns if other is not column]
    if len(others) < 2 or any(column.names & other.names for other in others):
        return False
    named, sample = set(sides(others)), column.filled[:50]
    return 2 * sum(any(words.calls(cell, side) for side in named) for cell in sample) > len(sample)


def is_a_seat(grid: Grid, column: Column) -> bool:
    """Whether its header alone says that it names players, as `Loser` and `Player 3` do."""
    is_numbered = "player" in column.tokens and len(column.tokens) > 1
    return (
        "team" not in column.tokens
        and _is_usual(column)
        and bool(is_numbered or position(grid, column))
    )


def _sharing_names(columns: Sequence[Column]) -> list[list[Column]]:
    found: list[list[Column]] = []
    for column in columns:
        akin = [each for each in found if any(_share(column, other) for other in each)]
        found = [each for each in found if each not in akin]
        found.append(sorted([column, *(c for each in akin for c in each)], key=lambda c: c.index))
    return sorted((each for each in found if len(each) > 1), key=lambda each: each[0].index)


def _share(one: Column, other: Column) -> bool:
    return 3 * len(one.names & other.names) >= min(len(one.names), len(other.names)) > 0


def have_commas_in_names(columns: Sequence[Column]) -> bool:
    """Whether `Lee, Ann` is one player: unlike partners, its parts don't turn up in other cells."""
    written = {key for column in columns for key in column.keys if key}
    pairs = [key for key in written if key.count(",") == 1]
    parts = _listed(pairs)
    if any(column.word.endswith("s") or "team" in column.tokens for column in columns):
        return False
    if len(pairs) > 0.8 * len(written):
        return len(parts) > 1.4 * len(pairs)
    return len(pairs) > 2 and len(parts) == 2 * len(pairs) and parts.isdisjoint(written)


def pair_up_loosely(columns: Sequence[Column]) -> bool:
    """Whether `Ann/Bob` are two: unlike those of `AC/DC`, its parts turn up in other cells."""
    written = {key for column in columns for key in column.keys if key}
    parts = {key: {part.strip() for part in cells.names(key, is_loose=True)} for key in written}
    count = Counter(part for each in parts.values() for part in each)
    joined = [each for key, each in parts.items() if len(each) > len(cells.names(key))]
    return 2 * sum(any(count[part] > 1 for part in each) for each in joined) > len(joined)


def common(columns: Sequence[Column]) -> set[str]:
    return set.intersection(*(set(column.tokens) for column in columns))


def labels(columns: Sequence[Column]) -> list[tuple[str, ...]]:
    """What tells their headers apart: `a`, `1` for `Player A1`."""
    shared = words.PLAYER | {token for token in common(columns) if not token.isdigit()}
    return [tuple(token for token in column.tokens if token not in shared) for column in columns]


def sides(columns: Sequence[Column]) -> list[str]:
    """Each one's is a colour or the like, or else the first word of its label."""
    found = [
        next((word for word in label if word in words.SIDES), label[0]) if label else f"#{turn}"
        for turn, label in enumerate(labels(columns), 1)
    ]
    if words.OPPONENT.isdisjoint(found):
        return found
    return [side if side in words.OPPONENT else "own" for side in found]


def position(grid: Grid, column: Column) -> int:
    """The place that a header gives to the names below it, or 0."""
    if column in grid.given("losers"):
        return NEXT
    if column in grid.given("winner") or words.WON & {column.word, *column.tokens}:
        return 1
    if not words.LOST.isdisjoint(column.tokens):
        return NEXT
    rest = "".join(token for token in column.tokens if token not in words.PLAYER)
    return words.ordinal(column.word) or (0 if rest.isdigit() else words.ordinal(rest))


def repeats_others(column: Column, others: Sequence[Column], share: float = 0.5) -> bool:
    """Whether it mostly names one of the row's other players, as a winner column does."""
    rows = zip(column.keys, *(other.keys for other in others if other is not column), strict=True)
    found = [
        not _listed([cell], True).isdisjoint(_listed(rest, True))
        for cell, *rest in islice(rows, 50)
        if cell
    ]
    return sum(found) >= share * len(found) > 0


def _listed(keys: Sequence[str], is_loose: bool = False) -> set[str]:
    return {name.strip() for key in keys for name in cells.names(key, is_loose)}
