"""Settling one game. Everything is a whole number, since floats get the halves wrong."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache

from bot.errors import Refusal
from bot.language.messages import Phrase, Text, msg
from bot.rules.rating.ranks import rank_of

MAX_PLAYERS = 100
HIGH_RATING = 1400
HIGH_RATING_SPAN = 800
_POINT = 10 * HIGH_RATING_SPAN  # exact losses are counted in these parts of a point


class Scoring(StrEnum):
    STANDARD = "standard"
    CLASSIC = "classic"

    @property
    def label(self) -> Phrase:
        return msg("standard") if self is Scoring.STANDARD else msg("classic")


_CLASSIC = Scoring.CLASSIC  # looking a member up is slow, for a million games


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


def high_rating_weight(rating: int, scoring: Scoring) -> int:
    """A loser's high-rating multiplier, times HIGH_RATING_SPAN."""
    return HIGH_RATING_SPAN + (max(0, rating - HIGH_RATING) if scoring == Scoring.STANDARD else 0)


def _rounded(parts: int) -> int:
    return (parts + _POINT // 2) // _POINT


def _exact_loss(rating: int, multiplier_tenths: int, scoring: Scoring) -> int:
    loss = rank_of(rating).base_points * multiplier_tenths * high_rating_weight(rating, scoring)
    return min(loss, rating * _POINT)


@cache
def _after_losing(multiplier_tenths: int, scoring: Scoring) -> Callable[[int], int]:
    @lru_cache(maxsize=1 << 12)  # a replay asks the same few thousand questions millions of times
    def after(rating: int) -> int:
        return rating - _rounded(_exact_loss(rating, multiplier_tenths, scoring))

    return after


def settle(before: Sequence[int], winners: int, scoring: Scoring) -> list[int]:
    """Each player's rating after a game. The winners are listed first."""
    won, losers = before[:winners], before[winners:]
    multiplier = rank_of(max(won)).multiplier_tenths
    left = list(map(_after_losing(multiplier, scoring), losers))
    if scoring == _CLASSIC:
        gain = _rounded(sum(_exact_loss(rating, multiplier, scoring) for rating in losers))
    else:
        gain = sum(losers) - sum(left)
    if winners == 1:
        return [won[0] + gain, *left]
    share, spare = divmod(gain, winners)
    lowest = sorted(range(winners), key=won.__getitem__)[:spare]
    return [rating + share + (turn in lowest) for turn, rating in enumerate(won)] + left


def points_taken(before: Sequence[int], winners: int, scoring: Scoring) -> dict[int, float]:
    """What each winner of a game took from each loser, by the loser's index."""
    after = settle(before, winners, scoring)
    return {turn: (before[turn] - after[turn]) / winners for turn in range(winners, len(before))}
