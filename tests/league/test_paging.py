import random
from pathlib import Path

import pytest

from bot.league import games, reports, standings
from bot.league.players import Member
from bot.league.reports import Claim
from tests.support.direct import writing_to


@pytest.mark.parametrize("points", [200, 10])
def test_a_long_records_curve_has_true_points(furball, database, monkeypatch, points):
    monkeypatch.setattr("bot.league.standings.profiles.CURVE_POINTS", points)
    winners = random.Random(1).choices([1, 2], k=3500)
    Path("a.csv").write_text("Winner,Losers\n" + "".join(f"<@{n}>,<@{3 - n}>\n" for n in winners))
    furball("import", "--server", 1, "--yes", "a.csv")
    with writing_to(database, 1, 0) as server:
        curve = standings.profile(server, None, None, 1).curve
        played = [games.find(server, point.games + 1) for point in curve[:-1]]
    assert (curve[0].games, curve[-1].games) == (0, 3500)
    assert 4 < len(curve) <= points + 1
    theirs = [seat.before for x in played for seat in x.seats if seat.player.discord_id == 1]
    assert theirs == [point.rating for point in curve[:-1]]


def test_every_page_of_a_large_board_and_history(furball, database):
    dice = random.Random(3)
    rows = ("<@{}>,<@{}> <@{}>\n".format(*dice.sample(range(1, 700), 3)) for _ in range(1995))
    Path("a.csv").write_text("Winner,Losers\n" + "".join(rows))
    furball("import", "--server", 1, "--yes", "a.csv")
    with writing_to(database, 1, 0) as server:
        admin = Member(1, "Admin", manages=True)
        for report in range(12):
            reports.file(server, admin, Claim([admin, Member(2, "Other")], 1), report)

        last = standings.board(server, None, None, 1).page.last
        pages = [standings.board(server, None, None, n).page.items for n in range(1, last + 1)]
        usual = """SELECT rank() OVER (ORDER BY rating DESC), player FROM standings
                   ORDER BY rating DESC, player"""
        assert [(x.place, x.player.id) for page in pages for x in page] == [
            *map(tuple, server.run(usual))
        ]
        for page in pages:
            assert (
                standings.board_with(
                    server, None, None, dice.choice(page).player.discord_id
                ).page.items
                == page
            )

        history = [games.history(server, None, None, n).page.items for n in range(1, 202)]
        assert [game.number for page in history for game in page] == [*range(2007, 0, -1)]
