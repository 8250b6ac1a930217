"""The proposals for every layout."""

from collections.abc import Iterator
from dataclasses import replace

from bot.sheets.proposing import by_column, by_game, by_player
from bot.sheets.proposing.grid import Grid, Proposal


def proposals(grid: Grid) -> Iterator[Proposal]:
    """The likeliest first. None has been tried on the rows yet."""
    date, note, scoring = map(grid.index, ("date", "note", "scoring"))
    layouts = by_column.with_decks, by_game.proposals, by_player.proposals, by_column.proposals
    for layout in layouts:
        for scheme, is_sure in layout(grid):
            yield Proposal(replace(scheme, date=date, note=note, scoring=scoring), is_sure)
