"""A finishing order that is being tapped in, one player after another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.league import drafts
from bot.league.players import Somebody, key_of
from bot.league.reports.model import Circumstances
from bot.league.servers import Server
from bot.rules.rating.places import Order


class Tap(StrEnum):
    """What tapping a player says of them."""

    NEXT = "next"
    TIE = "tie"  # with the one before
    QUIT = "quit"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class Ordering:
    """The draft behind the buttons."""

    people: list[Somebody]
    terms: Circumstances
    taps: list[tuple[int, Tap]] = field(default_factory=list)  # with an index into `people`
    given: int = 0  # how many of those came with the command, and cannot be taken back

    @property
    def left(self) -> list[int]:
        tapped = {index for index, _ in self.taps}
        return [index for index in range(len(self.people)) if index not in tapped]

    def marked(self, wanted: Tap) -> list[Somebody]:
        return [self.people[index] for index, tap in self.taps if tap is wanted]

    @property
    def order(self) -> Order[Somebody]:
        """Those who are left have no place, but the very last one's is known."""
        tiers: list[list[Somebody]] = []
        for index, tap in self.taps:
            if tap is Tap.TIE and tiers:
                tiers[-1].append(self.people[index])
            elif tap in (Tap.NEXT, Tap.TIE):
                tiers.append([self.people[index]])
        left = [self.people[index] for index in self.left]
        if len(left) == 1:
            tiers, left = [*tiers, left], []
        return Order(tiers, left, self.marked(Tap.QUIT))


def starting_with(known: Order[Somebody], terms: Circumstances) -> Ordering:
    """From the winners and the quitters, with the unplaced still to be tapped."""
    size, winners = len(known.players), known.winners
    taps = [(index, Tap.TIE) for index in range(winners)]
    taps += [(index, Tap.QUIT) for index in range(size - len(known.quitters), size)]
    return Ordering(known.players, terms, taps, len(taps))


def begin_ordering(server: Server, draft: int, author: int, ordering: Ordering) -> Ordering:
    drafts.keep(server, draft, author, ordering, _keys(ordering.people))
    return ordering


def tapped(server: Server, draft: int, author: int, index: int | None, tap: Tap) -> Ordering:
    """With no index, the last tap is taken back. Tapping a player twice counts once."""
    kept = drafts.peek(server, Ordering, draft, author)
    if index is None:
        kept = replace(kept, taps=kept.taps[: max(kept.given, len(kept.taps) - 1)])
    elif index in kept.left:
        kept = replace(kept, taps=[*kept.taps, (index, tap)])
    drafts.revise(server, draft, kept, _keys(kept.people))
    return kept


def _keys(people: Sequence[Somebody]) -> list[int | str]:
    return list(map(key_of, people))
