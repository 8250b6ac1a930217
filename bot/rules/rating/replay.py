"""How a ladder's entries turn into standings.

Recording one entry and replaying a million both go through `Replay.apply`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.rules.rating.places import Places
from bot.rules.rating.ranks import NEWCOMER, START, Row
from bot.rules.rating.scoring import Scoring, settle


class EntryKind(StrEnum):
    GAME = "game"  # `value` is the number of winners, who are listed first
    ADJUSTMENT = "adjustment"  # `value` is the player's new rating
    RESET = "reset"  # of the listed player, or with none listed, of everyone
    SEASON = "season"  # `value` is the percentage carried over


class Standing(NamedTuple):
    rating: int = START
    games: int = 0
    wins: int = 0
    peak: int = START
    streak: int = 0  # wins in a row, or if negative, losses


Table = dict[int, Row]
_GAME = EntryKind.GAME  # looking a member up costs a replay a tenth of its time


@dataclass(slots=True)
class Replay:
    """A ladder's standings by player: the running season's, and those of closed seasons."""

    table: Table = field(default_factory=dict)
    closed: list[Table] = field(default_factory=list)

    def apply(
        self,
        kind: EntryKind,
        players: Sequence[int],
        value: int,
        scoring: Scoring,
        places: Places = None,
    ) -> list[Row | None]:
        """Take one entry, and return its players' standings before it."""
        table = self.table
        prior = list(map(table.get, players))
        if kind != _GAME:
            self._intervene(kind, players, value)
            return prior
        rows = [row or NEWCOMER for row in prior]
        after = settle(rows, value, scoring, places)
        # Giving `strict` at all would cost a replay a twentieth of its time.
        for player, (_, games, wins, peak, streak), rating in zip(players, rows, after):  # noqa: B905
            if rating > peak:
                peak = rating
            if value:
                value -= 1
                table[player] = rating, games + 1, wins + 1, peak, streak + 1 if streak > 0 else 1
            else:
                table[player] = rating, games + 1, wins, peak, streak - 1 if streak < 0 else -1
        return prior

    def _intervene(self, kind: EntryKind, players: Sequence[int], value: int) -> None:
        match kind:
            case EntryKind.ADJUSTMENT:
                _, games, wins, peak, streak = self.table.get(players[0], NEWCOMER)
                self.table[players[0]] = value, games, wins, max(peak, value), streak
            case EntryKind.RESET if players:
                self.table.pop(players[0], None)
            case EntryKind.RESET:
                self.table = {}
            case EntryKind.SEASON:
                self.closed.append(self.table)
                self.table = {
                    player: (rating, 0, 0, rating, 0)
                    for player, row in self.table.items()
                    if (rating := carried_over(row[0], value)) != START
                }


def or_newcomers(rows: Iterable[Row | None]) -> list[Row]:
    return [row or NEWCOMER for row in rows]


def carried_over(rating: int, percent: int) -> int:
    """The rating that a new season starts from. Halves round upward."""
    return START + ((rating - START) * percent + 50) // 100
