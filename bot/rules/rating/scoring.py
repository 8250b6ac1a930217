"""The scorings. Nothing outside this package knows how points are worked out."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from itertools import permutations

from bot.language.messages import Phrase, msg
from bot.rules.rating import placement, stars
from bot.rules.rating.places import Places, all_places
from bot.rules.rating.ranks import Row


class Scoring(StrEnum):
    STANDARD = "standard"
    CLASSIC = "classic"
    PLACEMENT = "placement"

    @property
    def label(self) -> Phrase:
        return {
            Scoring.STANDARD: msg("standard"),
            Scoring.CLASSIC: msg("classic"),
            Scoring.PLACEMENT: msg("placement"),
        }[self]


_CLASSIC, _PLACEMENT = Scoring.CLASSIC, Scoring.PLACEMENT  # looking a member up is slow


def settle(
    before: Sequence[Row], winners: int, scoring: Scoring, places: Places = None
) -> list[int]:
    """Each player's rating after a game. They are in finishing order."""
    if scoring == _PLACEMENT:
        return placement.settle(before, all_places(len(before), winners, places))
    return stars.settle([row[0] for row in before], winners, scoring == _CLASSIC)


def points_taken(
    before: Sequence[Row], winners: int, scoring: Scoring, places: Places, seats: Collection[int]
) -> Iterator[tuple[int, int, float]]:
    """(who, from whom, how many) among some of a game's seats."""
    if scoring == _PLACEMENT:
        every = all_places(len(before), winners, places)
        for taker, giver in permutations(seats, 2):
            yield taker, giver, placement.taken(before, every, taker, giver)
    elif won := [seat for seat in seats if seat < winners]:
        after = settle(before, winners, scoring)
        for giver in (seat for seat in seats if seat >= winners):
            yield from (
                (taker, giver, (before[giver][0] - after[giver]) / winners) for taker in won
            )
