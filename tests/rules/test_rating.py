import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.rating.backing import backing_missing
from bot.rules.rating.places import behind
from bot.rules.rating.ranks import rank_of
from bot.rules.rating.replay import Standing, carried_over
from bot.rules.rating.scoring import Scoring, settle
from bot.rules.rating.stakes import stakes
from tests.support import naive


def rows(ratings, games=None):
    return [Standing(*each) for each in zip(ratings, games or [0] * len(ratings), strict=True)]


@pytest.mark.parametrize(
    ("before", "games", "winners", "places", "after"),
    [
        ([1000, 1000], [0, 0], 1, None, [1050, 950]),
        ([1000] * 6, [0] * 6, 1, None, [1095, 1057, 1019, 981, 943, 905]),
        ([950, 1500, 1350, 1150, 1100, 980], [30] * 6, 1, None, [976, 1497, 1346, 1147, 1093, 971]),
        ([1200, 1000, 1000], [10, 0, 50], 1, [2, 2], [1208, 984, 998]),
        ([1300, 900, 1100, 1100], [8] * 4, 2, [3, 3], [1307, 923, 1085, 1085]),
    ],
)
def test_placements_worked_examples(before, games, winners, places, after):
    assert settle(rows(before, games), winners, "placement", places) == after
    assert naive.by_placement(before, games, winners, places) == after


@given(
    st.lists(
        st.tuples(
            st.integers(0, 40) | st.integers(0, 5000), st.integers(0, 300), st.integers(-1, 5)
        ),
        min_size=2,
        max_size=40,
    )
)
def test_any_placement(seats):
    before, games, places = zip(*sorted(seats, key=lambda seat: behind(seat[2])), strict=True)
    losers = [place + (place > 0) for place in places[1:]]
    after = settle(rows(before, games), 1, "placement", losers)
    assert after == naive.by_placement(before, games, 1, losers)
    assert (after[0] >= before[0], 0 <= after[-1] <= before[-1]) == (True, True)


def test_placements_stakes_are_those_of_first_and_last():
    seated = rows([1200, 1000, 900], [10, 0, 50])
    first, last = (settle(each, 1, "placement") for each in (seated, seated[::-1]))
    stake = stakes(seated, Scoring.PLACEMENT)[0]
    assert (stake.gain, stake.most_loss) == (first[0] - 1200, 1200 - last[-1])


@pytest.mark.parametrize(
    ("scoring", "winners", "before", "after"),
    [
        ("classic", 1, [1450, 1500, 1350, 1150, 1100, 950], [1518, 1480, 1334, 1138, 1088, 942]),
        ("classic", 1, [950, 1500, 1350, 1150, 1100, 980], [1078, 1462, 1320, 1127, 1077, 965]),
        ("standard", 1, [1450, 1500, 1350, 1150, 1100, 950], [1521, 1477, 1334, 1138, 1088, 942]),
        ("standard", 1, [950, 1500, 1350, 1150, 1100, 980], [1083, 1458, 1320, 1127, 1077, 965]),
        ("standard", 1, [1000] * 6, [1100, 980, 980, 980, 980, 980]),
        ("standard", 1, [1600, 2200, 1400, 1399], [1657, 2170, 1385, 1387]),
        ("standard", 1, [799, 7, 0, 800], [821, 0, 0, 785]),
        ("standard", 2, [1000, 1250, 1000, 1000, 1000], [1023, 1272, 985, 985, 985]),
        ("standard", 2, [1300, 900, 1100], [1307, 908, 1085]),
    ],
)
def test_the_worked_examples(scoring, winners, before, after):
    assert settle(rows(before), winners, scoring) == after == naive.settle(before, winners, scoring)


def test_ranks_begin_at_their_floors():
    ratings = (0, 799, 800, 999, 1000, 1199, 1200, 1399, 1400, 1599, 1600, 10**6)
    assert [rank_of(rating).stars for rating in ratings] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@given(
    st.lists(
        st.integers(0, 30) | st.integers(700, 1700) | st.integers(0, 12_000),
        min_size=2,
        max_size=100,
    ),
    st.integers(0, 98),
    st.sampled_from(["standard", "classic"]),
)
def test_any_game(before, extra_winners, scoring):
    winners = 1 + extra_winners % (len(before) - 1)
    after = settle(rows(before), winners, scoring)
    assert after == naive.settle(before, winners, scoring)
    assert min(after) >= 0
    assert sum(after) == sum(before) or scoring == "classic"


def test_carrying_over_rounds_halves_upward():
    assert [carried_over(r, 50) for r in (1001, 999, 997, 0)] == [1001, 1000, 999, 500]


@pytest.mark.parametrize(
    ("players", "winners", "backers", "missing"),
    [
        (2, 1, [0], (1, 1)),
        (2, 1, [1], (1, 0)),
        (5, 1, [0, 4], (0, 0)),
        (6, 1, [0, 4], (1, 1)),
        (6, 1, [3, 4], (0, 0)),
        (4, 2, [0, 1], (1, 1)),
        (100, 1, [0], (25, 25)),
    ],
)
def test_backing(players, winners, backers, missing):
    assert backing_missing(range(players), winners, backers) == missing
