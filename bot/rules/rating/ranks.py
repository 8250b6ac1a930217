"""The six star ranks."""

from bisect import bisect_right
from dataclasses import dataclass

from bot.language.messages import Text, msg

START = 1000
Row = tuple[int, int, int, int, int]  # a `Standing` without its names, which is much faster to make
NEWCOMER: Row = (START, 0, 0, START, 0)


@dataclass(frozen=True, slots=True)
class Rank:
    stars: int
    floor: int
    base_points: int
    multiplier_tenths: int

    @property
    def badge(self) -> str:
        return "⭐" * self.stars or "⚡"

    @property
    def above(self) -> "Rank | None":
        return RANKS[self.stars + 1] if self is not RANKS[-1] else None

    @property
    def span(self) -> Text:
        if self.above:
            return f"{self.floor}–{self.above.floor - 1}"
        return msg("{least} and up", least=self.floor)


RANKS = (
    Rank(0, 0, 10, 15),
    Rank(1, 800, 10, 15),
    Rank(2, 1000, 15, 13),
    Rank(3, 1200, 20, 10),
    Rank(4, 1400, 25, 8),
    Rank(5, 1600, 25, 6),
)
_FLOORS = [rank.floor for rank in RANKS]


def rank_of(rating: int) -> Rank:
    return RANKS[bisect_right(_FLOORS, rating) - 1]
