"""An import with somebody at the terminal."""

import io
from pathlib import Path

import pytest


@pytest.fixture
def typing(furball, monkeypatch):
    """Imports these rows, typing these lines, and gives the winners and all that was printed."""

    def run(rows, *lines):
        keyboard = io.StringIO("".join(f"{line}\n" for line in lines))
        keyboard.isatty = lambda: True
        monkeypatch.setattr("sys.stdin", keyboard)
        Path("league.csv").write_text(rows.replace("|", "\n"), "utf-8")
        _, output, errors = furball("import", "--server", 1, "league.csv")
        games = [
            row.split(",") for row in furball("export", "--server", 1, "games")[1].splitlines()
        ]
        winners = [row[games[0].index("player")] for row in games if row[4] == "1"]
        return winners, output + errors

    return run


def test_a_question_is_answered_by_its_number(typing):
    winners, printed = typing("Ann,Bob|Cy,Ann|Bob,Cy|Ann,Cy", "9", "2", "y")
    assert winners == ["Bob", "Ann", "Cy", "Cy"]
    assert "2  winners under column 2: Bob > Ann" in printed


def test_another_reading_can_be_taken_after_the_preview(typing):
    assert typing("Game,Player,Score|1,Ann,26|1,Bob,3", "c", "2", "yes")[0] == ["Bob"]


def test_columns_are_picked_where_no_games_were_found(typing):
    rows = "Isanta,Maalit,Vieras,Osumat|Ann,1,Bob,3|Cy,2,Di,0"
    winners, printed = typing(rows, "c", "one", "1, 3", "2 4", "", "1", "y")
    assert winners == ["Bob", "Cy"]
    assert "Give numbers from 1 to 4" in printed


def test_the_order_of_picked_columns_says_who_are_partners(typing):
    rows = "A,B,C,D,Score|Ann,Bob,Cy,Di,3-1"
    assert typing(rows, "c", "1 3 2 4", "5", "", "y")[0] == ["Ann", "Cy"]


@pytest.mark.parametrize("lines", [[""], ["1", "n"], ["1", "c", ""]])
def test_stopping_changes_nothing(typing, lines):
    winners, printed = typing("Ann,Bob|Cy,Ann|Bob,Cy|Ann,Cy", *lines)
    assert (winners, "Nothing was changed." in printed) == ([], True)
