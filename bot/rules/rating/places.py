"""Who finished where. Equal places are ties, and the next one skips them: 1, 2, 2, 4."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from operator import itemgetter
from typing import Generic, TypeVar

from bot.errors import Refusal
from bot.language.messages import Text, msg

T = TypeVar("T")

MAX_PLAYERS = 100
UNPLACED = 0  # a loser without a place, behind those with one
QUIT = -1  # one who left early, behind everyone
Places = Sequence[int] | None  # the losers'; None if they are simply in order


def behind(place: int) -> int:
    """Higher for a worse finish."""
    return place if place > 0 else 10**6 - place


def all_places(size: int, winners: int, places: Places) -> list[int]:
    return [*[1] * winners, *(places or range(winners + 1, size + 1))]


@dataclass(frozen=True, slots=True)
class Order(Generic[T]):
    tiers: Sequence[Sequence[T]]  # of those who tie, from the winners down
    unplaced: Sequence[T] = ()
    quitters: Sequence[T] = ()

    @classmethod
    def of(cls, players: Sequence[T], places: Sequence[int]) -> "Order[T]":
        by_place = groupby(zip(places, players, strict=True), itemgetter(0))
        tiers = {place: [player for _, player in tier] for place, tier in by_place}
        unplaced, quitters = tiers.pop(UNPLACED, []), tiers.pop(QUIT, [])
        return cls(list(tiers.values()), unplaced, quitters)

    @property
    def players(self) -> list[T]:
        return [*chain.from_iterable(self.tiers), *self.unplaced, *self.quitters]

    @property
    def winners(self) -> int:
        return len(self.tiers[0]) if self.tiers else 0

    @property
    def places(self) -> list[int] | None:
        found: list[int] = []
        for tier in self.tiers:
            found += [len(found) + 1] * len(tier)
        found += [UNPLACED] * len(self.unplaced) + [QUIT] * len(self.quitters)
        is_simple = found == all_places(len(found), self.winners, None)
        return None if is_simple else found[self.winners :]


def check_once(players: Sequence[int], names: Iterable[Text]) -> None:
    if len(set(players)) < len(players):
        twice = list(names)[players.index(Counter(players).most_common(1)[0][0])]
        raise Refusal(msg("{name} is named twice, and can play only once.", name=twice))


def check_players(players: Sequence[int], winners: int, names: Iterable[Text]) -> None:
    """Refuse what is not a game. The winners are listed first."""
    check_once(players, names)
    if len(players) > MAX_PLAYERS:
        raise Refusal(
            msg(
                "A game has at most {most} players, and this has {size}.",
                most=MAX_PLAYERS,
                size=len(players),
            )
        )
    if winners < 1:
        raise Refusal(msg("A game needs a winner."))
    if winners >= len(players):
        raise Refusal(msg("A game needs at least two players, one of them a loser."))
