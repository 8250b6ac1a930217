"""Placement scoring: Elo between every two players whose places differ."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from bot.rules.rating.places import behind
from bot.rules.rating.ranks import Row

WHOLE = 10_000  # chances are counted in these parts


@lru_cache(maxsize=1 << 13)
def chance(lead: int) -> int:
    """Of finishing ahead of someone whose rating is so much lower."""
    return round(WHOLE / (1 + 10 ** (min(4000, -lead) / 400)))


@cache
def _weight(size: int) -> int:
    return round(1000 / math.pow(size - 1, 0.6))


def _exact(games: int, surprise: int, size: int) -> tuple[int, int]:
    """A change of rating as a fraction. A newcomer's is larger."""
    return (12 * (2 + games) + 176) * surprise * _weight(size), (2 + games) * 10**7


def after(own: Row, beaten: int, others: Iterable[int], size: int) -> int:
    """For one who finished ahead of so many of those with another place, given their ratings."""
    rating = own[0]
    surprise = beaten * WHOLE - sum([chance(rating - other) for other in others])
    top, bottom = _exact(own[1], abs(surprise), size)
    change = (2 * top + bottom) // (2 * bottom)
    return rating + change if surprise > 0 else max(0, rating - change)


def settle(before: Sequence[Row], places: Sequence[int]) -> list[int]:
    """The players are in finishing order."""
    ratings, size, found = [row[0] for row in before], len(before), []
    for row, place in zip(before, places, strict=True):
        first = places.index(place)
        end = first + places.count(place)
        found.append(after(row, size - end, ratings[:first] + ratings[end:], size))
    return found


def taken(before: Sequence[Row], places: Sequence[int], taker: int, giver: int) -> float:
    """What finishing behind the one cost the other."""
    if behind(places[taker]) >= behind(places[giver]):
        return 0
    rating, games, *_ = before[giver]
    top, bottom = _exact(games, chance(rating - before[taker][0]), len(before))
    return top / bottom
