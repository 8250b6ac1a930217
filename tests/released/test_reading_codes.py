"""A ladder remembers how a sheet is read by these codes."""

import pytest

from tests.sheets.test_reading import sheet


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("Winner,Loser|Ann,Bob", "36b8e"),
        ("Winners,Losers|Ann/Bob,Cy/Di|Ann/Cy,Bob/Di", "a7173"),
        ("Game,Player,Buy-in,Rebuy,Cash-out|1,Ann,100,50,80|1,Bob,20,0,60", "9fd75"),
        ("Home,Away,Set 1,Set 2|Ann,Bob,11-5,11-8", "77a25"),
    ],
)
def test_a_reading_keeps_its_code(rows, code):
    assert sheet(rows.replace("|", "\n")).remembered.reading == code
