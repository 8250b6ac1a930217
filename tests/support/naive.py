"""The rating rules, written a second time, slowly and in fractions, to check the real ones by."""

from fractions import Fraction
from math import floor


def game(players, winners=1, scoring="standard", places=None):
    return {
        "kind": "game",
        "players": players,
        "winners": winners,
        "scoring": scoring,
        "places": places,
    }


def half_up(number):
    return floor(number + Fraction(1, 2))


def base_and_multiplier(rating):
    rows = (
        (1600, 25, "0.6"),
        (1400, 25, "0.8"),
        (1200, 20, "1"),
        (1000, 15, "1.3"),
        (0, 10, "1.5"),
    )
    return next((base, Fraction(multiplier)) for least, base, multiplier in rows if rating >= least)


def settle(before, winners, scoring):
    multiplier = base_and_multiplier(max(before[:winners]))[1]
    exact = []
    for rating in before[winners:]:
        high = 1 + Fraction(rating - 1400, 800) if rating >= 1400 and scoring == "standard" else 1
        exact.append(min(rating, base_and_multiplier(rating)[0] * multiplier * high))
    losses = [half_up(loss) for loss in exact]
    after = before[:winners] + [r - loss for r, loss in zip(before[winners:], losses, strict=True)]
    poorest_first = sorted(range(winners), key=lambda index: (before[index], index))
    for point in range(sum(losses) if scoring == "standard" else half_up(sum(exact))):
        after[poorest_first[point % winners]] += 1
    return after


def by_placement(before, games, winners, places):
    """A place of 0 is none, and -1 is a quit."""
    places = [1] * winners + list(places or range(2, 2 + len(before) - winners))
    places = [{0: 998, -1: 999}.get(place, place) for place in places]
    weight, after = half_up(1000 / (len(before) - 1) ** 0.6), []
    for own, played, place in zip(before, games, places, strict=True):
        surprise = sum(
            10000 * (place < theirs) - half_up(10000 / (1 + 10 ** ((other - own) / 400)))
            for other, theirs in zip(before, places, strict=True)
            if theirs != place
        )
        change = (12 + Fraction(176, 2 + played)) * surprise * weight / 10**7
        after.append(max(0, own + half_up(abs(change)) * (1 if change > 0 else -1)))
    return after


def replay(entries):
    """Each season's {player: (rating, games, wins, peak, streak)}."""
    seasons = [{}]  # each player's ratings and results so far

    def record(player):
        return seasons[-1].setdefault(player, ([1000], []))

    for entry in entries:
        if entry["kind"] == "game":
            records = [record(player) for player in entry["players"]]
            before, winners = [ratings[-1] for ratings, _ in records], entry["winners"]
            if entry["scoring"] == "placement":
                played = [len(results) for _, results in records]
                after = by_placement(before, played, winners, entry["places"])
            else:
                after = settle(before, winners, entry["scoring"])
            for turn, (ratings, results) in enumerate(records):
                ratings.append(after[turn])
                results.append(turn < entry["winners"])
        elif entry["kind"] == "adjustment":
            record(entry["player"])[0].append(entry["rating"])
        elif entry["kind"] == "reset":
            seasons[-1] = {p: r for p, r in seasons[-1].items() if entry["player"] not in (None, p)}
        else:
            share = Fraction(entry["carry_over"], 100)
            kept = {p: half_up(1000 + (r[0][-1] - 1000) * share) for p, r in seasons[-1].items()}
            seasons.append({p: ([rating], []) for p, rating in kept.items() if rating != 1000})
    return [{player: _standing(*each) for player, each in season.items()} for season in seasons]


def _standing(ratings, results):
    run = 0
    while run < len(results) and results[-1 - run] == results[-1]:
        run += 1
    return (
        ratings[-1],
        len(results),
        sum(results),
        max(ratings),
        run if results[-1:] == [True] else -run,
    )
