"""Dating a sheet's results, and putting them in order, oldest first."""

from itertools import pairwise
from operator import attrgetter, methodcaller

from bot.errors import Refusal
from bot.language.arranging import composed, quoted
from bot.language.messages import Text, msg
from bot.moments import DAY
from bot.rules.rating.scoring import Scoring, check_players
from bot.sheets import dates
from bot.sheets.cells import unguarded
from bot.sheets.ordering import Result
from bot.sheets.roster import Roster
from bot.sheets.sheet import SheetGame, Unusable
from bot.text import shorten, tidy

MAX_NOTE = 200
_UNKNOWN = "?"  # a date with this in it is taken to be its neighbour's, which keeps the order
_SCORINGS = {scoring.value: scoring for scoring in Scoring}


def games(
    results: list[Result], roster: Roster, date_order: str, now: int
) -> tuple[list[SheetGame], list[tuple[int, Text]]]:
    """With those left out. It empties `results`, so that a large file is not held twice."""
    counts_down = _counts_down(results)
    written = dict.fromkeys(result.date for result in results)
    moments = dates.moments([date for date in written if _UNKNOWN not in date], date_order)
    nearest = next(filter(moments.get, written), "")
    moments[""] = None
    found, left_out = [], []
    results.reverse()
    while results:
        result = results.pop()
        if _UNKNOWN in result.date:
            result = result._replace(date=nearest)
        elif moments.get(result.date):
            nearest = result.date
        try:
            found.append(_game(result, roster, moments, now))
        except Unusable as unusable:
            left_out.append((result.row, unusable.reason))
    return _oldest_first(found, counts_down), left_out


def _game(result: Result, roster: Roster, moments: dict[str, int | None], now: int) -> SheetGame:
    if result.flaw:
        raise result.flaw
    if result.date not in moments:
        raise Unusable(
            msg(
                "{cell} is not a date with a year, such as 2026-03-14 20:00+01:00",
                cell=quoted(result.date),
            )
        )
    moment = moments[result.date]
    if moment is not None and moment > now + 2 * DAY:  # allows for any time zone
        raise Unusable(msg("{cell} is in the future", cell=quoted(result.date)))
    order = result.in_order
    places, players = zip(*order, strict=True) if order else ((), ())
    winners = places.count(1)
    try:
        check_players(players, winners, (roster.players[player].label for player in players))
    except Refusal as refusal:
        raise Unusable(composed(methodcaller("removesuffix", "."), refusal.message)) from None
    in_order = places[winners:] == tuple(range(winners + 1, len(places) + 1))
    return SheetGame(
        *(result.row, moment, players, winners, None if in_order else places[winners:]),
        _SCORINGS.get(result.scoring.strip().lower()),
        result.note and shorten(unguarded(tidy(result.note)), MAX_NOTE),
    )


def _counts_down(results: list[Result]) -> bool:
    """Whether the games' own numbers show that the newest is first."""
    labels = (result.label.strip().removesuffix(".0") for result in results)
    numbers = (int(label) if label.isdecimal() and len(label) < 20 else -1 for label in labels)
    return len(results) > 1 and all(a > b >= 0 for a, b in pairwise(numbers))


def _oldest_first(games: list[SheetGame], counts_down: bool) -> list[SheetGame]:
    """Dated games by time, then undated ones. Within a day the file's direction decides."""
    moments = [game.moment for game in games if game.moment is not None]
    trend = sum((a > b) - (a < b) for a, b in pairwise(moments))
    dated = [game for game in games if game.moment is not None]
    undated = [game for game in games if game.moment is None]
    if trend > 0 or (not trend and counts_down):
        dated.reverse()
    dated.sort(key=attrgetter("moment"))
    return dated + (undated[::-1] if counts_down else undated)
