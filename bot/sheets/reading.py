"""From a file's bytes to its games, oldest first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, pairwise

from bot.errors import Refusal
from bot.moments import DAY
from bot.rating.scoring import Scoring, check_players
from bot.sheets import dates, headers, layouts
from bot.sheets.cells import Roster, unguarded
from bot.sheets.headers import Header, Layout
from bot.sheets.layouts import Numbered, Result
from bot.sheets.sheet import Limits, Options, Sheet, SheetGame, Unusable
from bot.sheets.tables import Rows, tables
from bot.text import listed, quoted, shorten, tidy

MAX_NOTE = 200
_SAMPLE_ROWS = 1000
_READERS = {
    Layout.BY_PLAYER: layouts.ByPlayer,
    Layout.BY_GAME: layouts.ByGame,
    Layout.BY_COLUMN: layouts.ByColumn,
}
_SCORINGS = {scoring.value: scoring.value for scoring in Scoring}


def read(
    content: bytes,
    options: Options,
    limits: Limits,
    now: int,
    watch: Callable[[Rows], Iterable[list[str]]] = iter,
) -> Sheet:
    """The first table in the file that holds results. `watch` may show the rows' progress."""
    for source, rows in tables(content, options, limits):
        sample = list(islice(rows, _SAMPLE_ROWS))
        if found := headers.find(sample, options):
            index, header = found
            body = _body(watch(chain(sample[index + 1 :], rows)), sample[index], index + 2)
            return _sheet(source, header, body, options, now)
    if options.columns:
        wanted = listed(map(quoted, options.columns.values()))
        raise Refusal(
            f"No header row has {wanted} and the other columns needed. Check the spelling."
        )
    raise Refusal(
        "No results were found. The header should be like “Game, Player, Place”, or "
        "“Winner, Losers”, or “1st, 2nd, 3rd”, or the players' names with places below. "
        "If your headers are other words, name them with the column options."
    )


def _body(rows: Iterable[list[str]], header: list[str], first: int) -> Numbered:
    """The rows that hold something, padded to one cell more than the header has."""
    width = len(header)
    for number, row in enumerate(rows, first):
        if row != header and "".join(row).strip():
            if len(row) != width:
                if "".join(row[width:]).strip():
                    raise Refusal(
                        f"Row {number} has more cells than the header. Give each column a "
                        "header, and put quotes around a cell that holds several names."
                    )
                row = (row + [""] * width)[:width]
            row.append("")
            yield number, row


def _sheet(source: str, header: Header, body: Numbered, options: Options, now: int) -> Sheet:
    roster = Roster()
    results = sorted(
        _READERS[header.layout](header, roster, options).results(body), key=lambda r: r.row
    )
    roster.check_ids()
    moments = dates.moments(dict.fromkeys(result.date for result in results), options.dates)
    games, left_out = [], []
    for result in _consuming(results):
        try:
            games.append(_game(result, roster, moments, now))
        except Unusable as reason:
            left_out.append((result.row, str(reason)))
    titles = [(title, column in header.used) for column, title in enumerate(header.titles) if title]
    used, ignored = ([t for t, is_used in titles if is_used == wanted] for wanted in (True, False))
    return Sheet(
        header.layout, source, used, ignored, roster.players, _oldest_first(games), left_out
    )


def _consuming(results: list[Result]) -> Iterator[Result]:
    """Lets go of each result once it is handed out, so that a large file is not held twice."""
    results.reverse()
    while results:
        yield results.pop()


def _game(result: Result, roster: Roster, moments: dict[str, int | None], now: int) -> SheetGame:
    if isinstance(result.finishers, Unusable):
        raise result.finishers
    if result.date not in moments:
        raise Unusable(f"{quoted(result.date)} is not a date with a year")
    moment = moments[result.date]
    if moment is not None and moment > now + 2 * DAY:  # allows for any time zone
        raise Unusable(f"{quoted(result.date)} is in the future")
    order = sorted(result.finishers, key=lambda finisher: finisher[0] or 10**6)
    places, players = zip(*order, strict=True) if order else ((), ())
    winners = places.count(1)
    try:
        check_players(players, winners, (roster.players[player].name for player in players))
    except Refusal as refusal:
        raise Unusable(str(refusal).removesuffix(".")) from None
    in_order = places[winners:] == tuple(range(winners + 1, len(places) + 1))
    return SheetGame(
        *(result.row, moment, players, winners, None if in_order else places[winners:]),
        _SCORINGS.get(result.scoring.strip().lower(), ""),
        result.note and shorten(unguarded(tidy(result.note)), MAX_NOTE),
    )


def _oldest_first(games: list[SheetGame]) -> list[SheetGame]:
    """Dated games by time, then undated ones. Within a day the file's direction decides."""
    dated = [game for game in games if game.moment is not None]
    moments = [game.moment or 0 for game in dated]
    if sum((a > b) - (a < b) for a, b in pairwise(moments)) > 0:
        dated.reverse()
    dated.sort(key=lambda game: game.moment or 0)
    return dated + [game for game in games if game.moment is None]
