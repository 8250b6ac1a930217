"""Standard and classic scoring. Everything is a whole number, since floats get the halves wrong."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from bot.rules.rating.ranks import rank_of

HIGH_RATING = 1400
HIGH_RATING_SPAN = 800
_POINT = 10 * HIGH_RATING_SPAN  # exact losses are counted in these parts of a point


def high_rating_weight(rating: int, is_classic: bool) -> int:
    """A loser's high-rating multiplier, times HIGH_RATING_SPAN."""
    return HIGH_RATING_SPAN + (0 if is_classic else max(0, rating - HIGH_RATING))


def _rounded(parts: int) -> int:
    return (parts + _POINT // 2) // _POINT


def _exact_loss(rating: int, multiplier_tenths: int, is_classic: bool) -> int:
    loss = rank_of(rating).base_points * multiplier_tenths * high_rating_weight(rating, is_classic)
    return min(loss, rating * _POINT)


@cache
def _after_losing(multiplier_tenths: int, is_classic: bool) -> Callable[[int], int]:
    @lru_cache(maxsize=1 << 12)  # a replay asks the same few thousand questions millions of times
    def after(rating: int) -> int:
        return rating - _rounded(_exact_loss(rating, multiplier_tenths, is_classic))

    return after


def settle(before: Sequence[int], winners: int, is_classic: bool) -> list[int]:
    """Each player's rating after a game. The winners are listed first."""
    won, losers = before[:winners], before[winners:]
    multiplier = rank_of(max(won)).multiplier_tenths
    left = list(map(_after_losing(multiplier, is_classic), losers))
    if is_classic:
        gain = _rounded(sum(_exact_loss(rating, multiplier, is_classic) for rating in losers))
    else:
        gain = sum(losers) - sum(left)
    if winners == 1:
        return [won[0] + gain, *left]
    share, spare = divmod(gain, winners)
    lowest = sorted(range(winners), key=won.__getitem__)[:spare]
    return [rating + share + (turn in lowest) for turn, rating in enumerate(won)] + left
