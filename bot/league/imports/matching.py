"""Telling which of a sheet's games a ladder already has, so that none counts twice."""

import struct
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import chain
from pathlib import PurePath
from typing import cast

from orjson import dumps

from bot.errors import Refusal
from bot.language.arranging import listed, sentences
from bot.language.messages import msg, plural
from bot.league import moderation, players
from bot.league.imports import queries, same_day
from bot.league.imports.actions import Imported
from bot.league.imports.model import ImportedGame, Matching
from bot.league.ladders import Ladder
from bot.league.servers import Server
from bot.moments import DAY, SECOND
from bot.rules.rating.places import UNPLACED
from bot.sheets.sheet import Sheet
from bot.text import name_key

_ALIKE = 0.8  # the share of its games that a corrected copy still resembles


def fingerprints(sheet: Sheet) -> Sequence[int]:
    """Equal for games with the same date and result, however the file spells them."""
    key_of = [str(x.discord_id or name_key(x.name)) for x in sheet.players].__getitem__
    digests = bytearray()
    for _, seated, moment, winners, places, _, _ in sheet.games:
        named = list(map(key_of, seated))
        losers: Sequence[object] = named[winners:]
        if places:  # stored ones know no quits
            placed = zip((max(place, UNPLACED) for place in places), named[winners:], strict=True)
            losers = sorted(placed)
        digests += blake2b(dumps((moment, sorted(named[:winners]), losers)), digest_size=8).digest()
    return array("q", chain.from_iterable(struct.iter_unpack(">q", digests)))


@dataclass(frozen=True, slots=True)
class Upload:
    """A sheet, ready to be compared with a ladder."""

    file: str
    sheet: Sheet
    prints: Sequence[int]  # each game's fingerprint
    ids: Sequence[int]  # each player's id, known or to be
    separate: bool  # its owner says that it is no copy of an earlier one


def match(server: Server, ladder: Ladder, upload: Upload) -> Matching:
    """Refuses a sheet that was imported before and has changed rows."""
    if not ladder.games and not moderation.standing(server, Imported, ladder.id):
        return Matching(range(len(upload.prints)))
    pairs = zip(upload.prints, upload.sheet.games, strict=True)
    dated = {fingerprint for fingerprint, game in pairs if game.moment is not None}
    likeness = _Likeness(server, upload)
    unmatched = Counter(upload.prints)
    matched: set[int] = set()  # the moments of the ladder's games that are accounted for
    continues: list[int] = []
    missing = 0
    for entry, earlier, games in _earlier_imports(server, ladder):
        shared = Counter(game.fingerprint for game in games) & unmatched
        same_sheet = not upload.separate and (
            2 * shared.total() >= len(games)
            or not set(earlier.continues).isdisjoint(continues)
            or likeness.is_copy_of(earlier, games)
        )
        if same_sheet:
            continues.append(entry)
        for game in games:
            # An equal undated row in another sheet is a rematch.
            if unmatched[game.fingerprint] and (same_sheet or game.fingerprint in dated):
                unmatched[game.fingerprint] -= 1
                matched.add(game.moment)
            else:
                missing += same_sheet

    new = []  # of equal rows, the last are the new ones
    for index, fingerprint in reversed(list(enumerate(upload.prints))):
        if unmatched[fingerprint]:
            unmatched[fingerprint] -= 1
            new.append(index)
    new.reverse()
    if missing and new and not _not_recorded(server, ladder, upload, new, matched, tuple):
        return Matching([], continues)  # the ladder's own export, whose dates are all filled in
    if missing and new:
        changed = plural(
            "This sheet was imported before, and {count} game of it changed or went missing since.",
            "This sheet was imported before, and {count} games of it changed or went missing "
            "since.",
            missing,
        )
        advice = msg(
            "So that none counts twice, take back {entries} with /admin undo, then import it "
            "again. "
            "If its new rows really are new games, use the separate option.",
            entries=listed(msg("entry {entry}", entry=number) for number in reversed(continues)),
        )
        raise Refusal(sentences(changed, advice))
    new = _not_recorded(server, ladder, upload, new, matched, frozenset)
    return Matching(
        same_day.not_recorded(server, ladder, upload.sheet, upload.ids, new), continues, missing
    )


def _earlier_imports(
    server: Server, ladder: Ladder
) -> Iterator[tuple[int, Imported, list[ImportedGame]]]:
    games: dict[int, list[ImportedGame]] = defaultdict(list)
    for game in queries.imported_games(server, ladder.id):
        games[game.action].append(game)
    for entry in moderation.standing(server, Imported, ladder.id):
        yield entry.id, cast(Imported, entry.action), games[entry.id]


class _Likeness:
    """Recognises an earlier sheet although few of its games are the same to the letter."""

    def __init__(self, server: Server, upload: Upload) -> None:
        self._stem, self._games = _stem(upload.file), upload.sheet.games
        self._days = [game.moment // DAY for game in self._games if game.moment is not None]
        # A player is known by name first, since a column of ids may have been added.
        guests = queries.players_by_key(server)
        pairs = zip(upload.sheet.players, upload.ids, strict=True)
        self._ids = [guests.get(name_key(player.name), known) for player, known in pairs]

    def is_copy_of(self, earlier: Imported, stored: Sequence[ImportedGame]) -> bool:
        same_name, days = _stem(earlier.file) == self._stem, self._days
        first, last = stored[0].moment // DAY, stored[-1].moment // DAY
        # A file of the same name for other days is next month's sheet.
        if same_name and (not days or not earlier.dated or (first <= days[-1] and days[0] <= last)):
            return True
        if _ALIKE * len(stored) > len(self._games) or (len(stored) < 3 and not same_name):
            return False  # so few games are alike by chance
        pairs = [
            (game, [self._ids[player] for player in game.players], old, old.players)
            for game, old in zip(self._games, stored, strict=False)
        ]
        results = Counter((*now, game.winners) for game, now, _, _ in pairs)
        if results == Counter((*then, old.winners) for _, _, old, then in pairs):
            return True  # only its dates or its ids were corrected
        alike = sum(
            (game.moment is None or not earlier.dated or game.moment // DAY == old.moment // DAY)
            and len(now) == len(then)
            and 2 * sum(map(int.__eq__, now, then)) >= len(then)
            for game, now, old, then in pairs
        )
        return alike >= _ALIKE * len(stored)  # some names were


def _stem(file: str) -> str:
    """`League (2).xlsx` and `league.csv` are the same sheet."""
    return name_key(PurePath(file).stem.replace("_", " ")).split(" (")[0]


def _not_recorded(
    server: Server,
    ladder: Ladder,
    upload: Upload,
    new: list[int],
    matched: set[int],
    losers_as: Callable[[list[int]], Hashable],
) -> list[int]:
    """Leave out games that the ladder has at that very second, as in its own export.

    `losers_as` is `tuple` if the losers' order must agree too, and `frozenset` if not.
    """
    sheet, ids = upload.sheet, upload.ids
    seconds = {moment // SECOND for index in new if (moment := sheet.games[index].moment)}
    links = players.links(server)

    def gist(moment: int, seated: Sequence[int], winners: int) -> tuple[object, ...]:
        resolved = [links.get(player, player) for player in seated]
        return moment // SECOND, frozenset(resolved[:winners]), losers_as(resolved[winners:])

    if not seconds:
        return new
    stored = Counter(
        gist(moment, finish.players, finish.winners)
        for moment, finish in queries.games_in_seconds(server, ladder.id, seconds)
        if moment not in matched
    )
    kept = []
    for index in new:
        game = sheet.games[index]
        key = gist(game.moment or 0, [ids[p] for p in game.players], game.winners)
        if stored[key]:
            stored[key] -= 1
        else:
            kept.append(index)
    return kept
