"""What players did against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from bot.rules.rating.places import Places
from bot.rules.rating.ranks import Row
from bot.rules.rating.scoring import Scoring, points_taken

# (players, their standings before, how many of them won, its scoring, the losers' places)
Played = tuple[Sequence[int], Sequence[Row], int, Scoring, Places]


@dataclass(frozen=True, slots=True)
class Tally:
    """Of two players, the one with the lower id first."""

    shared: int = 0
    wins: tuple[int, int] = (0, 0)
    taken: tuple[float, float] = (0, 0)  # the points that each took from the other

    def __add__(self, more: "Tally") -> "Tally":
        wins = self.wins[0] + more.wins[0], self.wins[1] + more.wins[1]
        taken = self.taken[0] + more.taken[0], self.taken[1] + more.taken[1]
        return Tally(self.shared + more.shared, wins, taken)


def tallies(games: Iterable[Played], among: Mapping[int, int]) -> dict[tuple[int, int], Tally]:
    """For each two of some players. `among` has those by the ids that they play under."""
    outcomes = Counter[tuple[frozenset[int], frozenset[int]]]()  # (who of them played, who won)
    taken: dict[tuple[int, int], float] = defaultdict(float)
    for players, before, winners, scoring, places in games:
        seats = {turn: among[player] for turn, player in enumerate(players) if player in among}
        if len(seats) < 2:
            continue
        won = [player for turn, player in seats.items() if turn < winners]
        outcomes[frozenset(seats.values()), frozenset(won)] += 1
        for taker, giver, points in points_taken(before, winners, scoring, places, seats):
            taken[seats[taker], seats[giver]] += points
    found = {
        (one, other): Tally(taken=(taken[one, other], taken[other, one]))
        for one, other in combinations(sorted(set(among.values())), 2)
    }
    for (played, winning), count in outcomes.items():
        for one, other in combinations(sorted(played), 2):
            found[one, other] += Tally(
                count, (count * (one in winning), count * (other in winning))
            )
    return found
