"""How the cells of columns of names go together."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from bot.sheets import cells
from bot.sheets.proposing.column import Column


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
