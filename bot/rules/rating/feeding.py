"""Noticing that the same few players keep losing to one."""

from collections import Counter
from collections.abc import Collection, Sequence

MOST_FEEDERS, LEAST_WINS = 4, 8


def feeders(games: Sequence[tuple[bool, Collection[int]]]) -> tuple[list[int], int]:
    """Of a player's games, as (whether they won, the other side): who feeds them, and how often.

    It takes many wins over nobody but those few, and hardly a loss to any of them.
    """
    beaten = Counter(loser for won, others in games if won for loser in others)
    few = {loser for loser, times in beaten.most_common(MOST_FEEDERS) if times > 1}
    wins = sum(won and few.issuperset(others) for won, others in games)
    losses = sum(not won and not few.isdisjoint(others) for won, others in games)
    return (sorted(few), wins) if wins >= max(LEAST_WINS, 5 * losses) else ([], 0)
