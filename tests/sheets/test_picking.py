"""Columns that an admin picks under Change columns."""

import pytest

from bot.sheets.questions import Question
from tests.sheets.test_reading import sheet


@pytest.mark.parametrize(
    ("rows", "picked", "expected"),
    [
        ("Player 1,Player 2,A,B|Ann,Bob,1,3", {"player": [0, 1], "result": [2, 3]}, "Bob > Ann"),
        ("Koti,Vieras,Voittaja|Ann,Bob,Bob", {"player": [0, 1], "result": [2]}, "Bob > Ann"),
        ('Ketka,Voitti|"Ann, Bob, Cy",Bob', {"player": [0], "result": [1]}, "Bob > Ann = Cy"),
        (
            "P1,P2,P3,P4,Winner 1,Winner 2|Ann,Bob,Cy,Di,Cy,Di",
            {"player": [0, 1, 2, 3], "result": [4, 5]},
            "Cy = Di > Ann = Bob",
        ),
        ("Home,Away,Set 1,Set 2,Tie|Ann,Bob,4:0,3:4,5:7", {"result": [2, 3, 4]}, "Bob > Ann"),
        ("Game,Player,Tulos|1,Ann,T|1,Bob,V", {"result": [2]}, "Bob > Ann"),
        (
            "1,2026-03-01,7,3,9,5,1|2,2026-03-01,9,4,7,0,1",
            {"player": [2, 4], "result": [3, 5]},
            "9 > 7; 9 > 7",
        ),
        ("Name,Kills|Ann,3|Bob,9|Cy,4", {"result": [1]}, "Bob > Cy > Ann"),
        (
            "A,B,A score,B score,C,D,C score,D score|Ann,Bob,1,2,Cy,Di,5,0",
            {"player": [0, 1, 4, 5], "result": [2, 3, 6, 7]},
            "Bob > Ann; Cy > Di",
        ),
        ("Player 1,Player 2,Winner|7,9,9", {"player": [0, 1], "result": [2]}, "9 > 7"),
        ("Ann,Bob,Winner|Elf,Orc,Bob|Orc,Elf,Ann", {"player": [0, 1]}, "Bob > Ann; Ann > Bob"),
        (
            "Date,Player,Game 1,Game 2|2026-03-01,Ann,9,1|2026-03-01,Bob,5,4",
            {"result": [2, 3]},
            "Ann > Bob; Bob > Ann",
        ),
    ],
)
def test_picked_columns_give_their_reading(rows, picked, expected):
    try:
        offered = sheet(rows.replace("|", "\n"), picked=picked).columns.readings
    except Question as asked:
        offered = asked.answers
    assert expected in [str(answer.sample) for answer in offered]


def test_a_picked_game_number_is_no_date():
    rows = "Id,Day,Winner,Loser\n81001,2026-03-01,Ann,Bob"
    assert list(sheet(rows, picked={"key": [0, 1]}).games) == list(sheet(rows).games) != []
