"""What players stand to win and lose."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.rating import placement
from bot.rules.rating.places import UNPLACED
from bot.rules.rating.ranks import Row
from bot.rules.rating.scoring import Scoring, settle


@dataclass(frozen=True, slots=True)
class Stake:
    gain: int
    least_loss: int
    most_loss: int


def stakes(
    rows: Sequence[Row], scoring: Scoring, sides: Sequence[Sequence[int]] = ()
) -> list[Stake]:
    """One stake a player. `sides` lists indexes that win together; by default each is alone."""
    everyone = range(len(rows))
    if scoring is Scoring.PLACEMENT and not sides:
        return [_first_or_last(rows, player) for player in everyone]
    gains = [0] * len(rows)
    losses: list[list[int]] = [[] for _ in everyone]
    for side in sides or [[player] for player in everyone]:
        order = [*side, *(player for player in everyone if player not in side)]
        level = [UNPLACED] * (len(rows) - len(side))
        after = settle([rows[player] for player in order], len(side), scoring, level)
        for turn, (player, rating) in enumerate(zip(order, after, strict=True)):
            if turn < len(side):
                gains[player] = rating - rows[player][0]
            else:
                losses[player].append(rows[player][0] - rating)
    return [Stake(gain, min(lost), max(lost)) for gain, lost in zip(gains, losses, strict=True)]


def _first_or_last(rows: Sequence[Row], player: int) -> Stake:
    own, others = rows[player], [row[0] for turn, row in enumerate(rows) if turn != player]
    first, last = (placement.after(own, beaten, others, len(rows)) for beaten in (len(others), 0))
    return Stake(first - own[0], own[0] - last, own[0] - last)
