"""The proposals for every layout."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.sheets.proposing.by_column import schemes as by_column
from bot.sheets.proposing.by_game import schemes as by_game
from bot.sheets.proposing.by_player import schemes as by_player
from bot.sheets.proposing.grid import Grid, Proposal

_MOST = 80  # of each layout
_LAYOUTS = (
    by_column.with_decks,
    by_game.proposals,
    by_player.proposals,
    by_column.proposals,
    by_game.in_one_cell,
)


def proposals(grid: Grid) -> Iterator[Proposal]:
    """The likeliest first. None has been tried on the rows yet."""
    date, note, scoring = map(grid.index, ("date", "note", "scoring"))
    for layout in _LAYOUTS:
        for scheme, is_sure in islice(layout(grid), _MOST):
            yield Proposal(replace(scheme, date=date, note=note, scoring=scoring), is_sure)
