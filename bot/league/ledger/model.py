"""Entries, and the seasons that they mark out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, cast

from bot.language.messages import Text, msg
from bot.moments import MINUTE
from bot.rules.rating.places import Order, all_places
from bot.rules.rating.replay import EntryKind
from bot.rules.rating.scoring import Scoring

FOREVER = 2**62
BOOKMARK_EVERY = 1000
AHEAD = 10 * MINUTE  # an entry that is stored further in the future is `dated` now
PLAYED_AT = "coalesce(dated, moment)"  # SQL for an entry's time
UNSTORED = ""  # the `prior` of an entry that is yet to be inserted


class Entry(NamedTuple):
    """What a replay needs of an entry."""

    moment: int
    kind: EntryKind
    players: list[int]
    value: int
    scoring: Scoring
    places: list[int] | None = None
    void: bool = False
    undone: bool = False
    prior: str | None = None  # its players' standings before it, packed; None unless it counts
    number: int | None = None
    action: int | None = None  # the log entry that made it

    @property
    def finish(self) -> "Finish":
        return Finish(self.players, self.value, self.places)


# From all its fields, in half the time that `Entry._make` takes.
as_entry = cast(Callable[[Iterable[object]], Entry], partial(tuple.__new__, Entry))


@dataclass(frozen=True, slots=True)
class Finish:
    """How a game ended."""

    players: list[int]  # winners first
    winners: int
    places: list[int] | None = None  # the losers'; None if simply in order

    @property
    def all_places(self) -> list[int]:
        return all_places(len(self.players), self.winners, self.places)

    @property
    def order(self) -> Order[int]:
        return Order.of(self.players, self.all_places)

    @property
    def gist(self) -> list[int]:
        """Equal for two games in which the same players won and the same lost."""
        return sorted([-p for p in self.players[: self.winners]] + self.players[self.winners :])


@dataclass(frozen=True, slots=True)
class NewGame:
    finish: Finish
    note: str | None
    reporter: int
    confirmers: list[int]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A reset or a season's start."""

    moment: int
    kind: EntryKind
    players: list[int]
    note: str | None


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    name: str | None
    start: int = -FOREVER  # it holds the entries after this moment
    end: int = FOREVER  # and before this one

    @property
    def closed(self) -> bool:
        return self.end != FOREVER

    @property
    def label(self) -> Text:
        return self.name or msg("Season {number}", number=self.number)

    @property
    def handle(self) -> str:
        """What can be typed for it, in any language."""
        return self.name or f"Season {self.number}"
