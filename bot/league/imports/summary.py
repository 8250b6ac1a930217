"""What an import would do, for its preview."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest

from bot.language.arranging import Day, Figure, joined, listed
from bot.language.messages import Phrase, Text, msg, plural
from bot.league import ledger, players
from bot.league.imports import queries
from bot.league.imports.model import Plan, Summary, as_stored
from bot.league.players import Player
from bot.league.servers import Server
from bot.moments import time_of
from bot.rules.rating.replay import EntryKind, Standing
from bot.sheets.packed import Packed
from bot.sheets.sheet import Sheet, SheetGame, SheetPlayer, moments_of
from bot.text import name_key


def summarise(server: Server, planned: Plan, with_board: bool = True) -> Summary:
    facts = [(label, text) for label, text in _facts(server, planned) if text]
    top = _top(server, planned) if planned.games and with_board else []
    warning = _warning(server, planned)
    return Summary(len(planned.games), facts, top, planned.left_out, planned.sheet.first, warning)


def _warning(server: Server, planned: Plan) -> Text:
    """Of the games that would go before the last season's start or reset of everyone."""
    turns = [turn for turn in ledger.turning_points(server, planned.ladder.id) if not turn.players]
    early = sum(moment < turns[-1].moment for moment in planned.moments) if turns else 0
    if not early:
        return ""
    day = Day(time_of(turns[-1].moment).date())
    if turns[-1].kind is EntryKind.SEASON:
        return plural(
            "{count} game is from before this season began on {day}. "
            "It would change a closed season, and perhaps its champion.",
            "{count} games are from before this season began on {day}. "
            "They would change a closed season, and perhaps its champion.",
            early,
            day=day,
        )
    return plural(
        "{count} game is from before the reset of {day}, and would not show on the board.",
        "{count} games are from before the reset of {day}, and would not show on the board.",
        early,
        day=day,
    )


def namesakes(server: Server, planned: Plan) -> list[tuple[str, Player]]:
    """Each unlinked guest of the new games who has a member's name, with that member."""
    links, sheet = players.links(server), planned.sheet
    unlinked = (sheet.players[p] for p in planned.playing if planned.ids[p] not in links)
    guests = {name_key(each.name): each.name for each in unlinked if not each.discord_id}
    found = queries.namesakes(server, guests)
    members = players.load(server, found.values())
    return [(guests[key], members[member]) for key, member in found.items()]


def _facts(server: Server, planned: Plan) -> Iterator[tuple[Phrase, Text]]:
    sheet, missing = planned.sheet, planned.matching.missing
    yield msg("Ladder"), planned.ladder.label
    yield msg("Layout"), sheet.layout
    yield msg("Columns"), listed(sheet.used)
    yield msg("Ignored"), listed(sheet.ignored)
    new = plural("{count} new", "{count} new", len(planned.games))
    known = plural("{count} already here", "{count} already here", planned.known)
    yield msg("Games"), joined(new, known if planned.known else "", by=", ")
    if missing:
        text = plural(
            "{count} game of this sheet's earlier import. "
            "To drop them, take that back with /admin undo, and import again.",
            "{count} games of this sheet's earlier import. "
            "To drop them, take that back with /admin undo, and import again.",
            missing,
        )
        yield msg("Missing"), text
    if planned.games:
        yield from _of_players(sheet, [sheet.players[player] for player in planned.playing])
        if alike := listed(guest for guest, _ in namesakes(server, planned)):
            text = msg("{names}: guests with a member's name, until you link them.", names=alike)
            yield msg("Namesakes"), text
        yield msg("Dates"), _dates(planned.games)


def _of_players(sheet: Sheet, playing: Sequence[SheetPlayer]) -> Iterator[tuple[Phrase, Text]]:
    members = {name_key(player.name) for player in playing if player.discord_id}
    guests = [player.name for player in playing if not player.discord_id]
    total = Figure(len(playing))
    yield (
        msg("Players"),
        plural(
            "{total}, of them {count} guest",
            "{total}, of them {count} guests",
            len(guests),
            total=total,
        ),
    )
    if twice := listed(name for name in guests if name_key(name) in members):
        yield (
            msg("Twice"),
            msg("{names}: with a Discord id and without. /admin link can join them.", names=twice),
        )
    if sheet.in_a_code_page:
        yield msg("Accents"), listed((p.name for p in playing if not p.name.isascii()), most=6)


def _dates(games: Packed[SheetGame]) -> Text:
    dates = [moment for moment in moments_of(games) if moment is not None]
    parts = []
    if dates:
        first, last = (Day(time_of(moment).date()) for moment in (min(dates), max(dates)))
        parts.append(msg("{first} to {last}", first=first, last=last))
    if undated := len(games) - len(dates):
        parts.append(plural("{count} undated", "{count} undated", undated))
    return joined(*parts, by=", ")


def _top(server: Server, planned: Plan) -> list[tuple[int, Text, int]]:
    ids = planned.ids
    rerun = planned.rerun(server)
    rerun.play(rerun.entries(planned.entries()), players.links(server), len(planned.games))
    table = {player: Standing(*row) for player, row in rerun.whole_table().items()}
    in_sheet = dict(zip(ids, planned.sheet.players, strict=True))
    erased = {*queries.erased_players(server), *(p for p, x in in_sheet.items() if as_stored(x)[1])}
    least = server.settings.min_games
    top = nsmallest(
        10, ((-s.rating, p) for p, s in table.items() if s.games >= least and p not in erased)
    )
    stored, ratings = players.load(server, (p for _, p in top)), [rating for rating, _ in top]
    return [
        (ratings.index(rating) + 1, (stored.get(player) or in_sheet[player]).label, -rating)
        for rating, player in top
    ]
