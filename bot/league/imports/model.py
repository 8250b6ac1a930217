"""An import: its plan, its preview, and its entry in the log."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.language.messages import Phrase, Text
from bot.league.ladders import Ladder
from bot.league.ledger import UNSTORED, Entry, Rerun, as_entry
from bot.league.servers import Server
from bot.rules.rating.replay import EntryKind
from bot.sheets.packed import Packed
from bot.sheets.sheet import ERASED_IN_SHEETS, Sheet, SheetGame, SheetPlayer


@dataclass(frozen=True, slots=True)
class Matching:
    new: Sequence[int]  # indexes into the sheet's games
    continues: Sequence[int] = ()  # the earlier imports of this sheet
    missing: int = 0  # games of those that the sheet no longer has


class ImportedGame(NamedTuple):
    action: int
    fingerprint: int
    moment: int
    players: list[int]
    winners: int


@dataclass(frozen=True)
class Plan:
    ladder: Ladder
    sheet: Sheet
    file: str
    ids: Sequence[int]  # the player id of each of the sheet's players, known or to be
    games: Packed[SheetGame]  # the new ones
    moments: Sequence[int]  # where each goes in the ledger
    prints: Sequence[int]
    known: int
    left_out: Sequence[tuple[int, Text]]
    matching: Matching
    next_player: int

    @cached_property
    def playing(self) -> list[int]:
        return sorted(set(self.games.players))

    def rerun(self, server: Server) -> Rerun:
        is_small = len(self.games) < self.ladder.games  # or looking for games to spare is no gain
        movers = [self.ids[player] for player in self.playing] if is_small else None
        return Rerun(server, self.ladder, self.moments[0], movers)

    def entries(self) -> Iterator[Entry]:
        id_of, game, usual = self.ids.__getitem__, EntryKind.GAME, self.ladder.scoring
        for moment, x in zip(self.moments, self.games, strict=True):
            result = moment, game, list(map(id_of, x.players)), x.winners, x.scoring or usual
            yield as_entry((*result, x.places, False, False, UNSTORED, None, None))


@dataclass(frozen=True, slots=True)
class Summary:
    """How a file was read, for Discord and the terminal alike."""

    new: int
    facts: Sequence[tuple[Phrase, Text]]
    top: Sequence[tuple[int, Text, int]]  # the board it would give, as (place, name, rating)
    left_out: Sequence[tuple[int, Text]]
    first: Sequence[Text]  # the first games, as they were read
    warning: Text  # what their dates would hide or change


def as_stored(player: SheetPlayer) -> tuple[str, int]:
    """The name to store, and for an erased player as an export writes them, their number."""
    match = re.fullmatch(f"{ERASED_IN_SHEETS} ([1-9][0-9]{{0,15}})", player.name)
    return ("", int(match[1])) if match and not player.discord_id else (player.name, 0)


def is_export(content: bytes) -> bool:
    """Whether a file is a whole server's JSON, and no spreadsheet."""
    return content[:64].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{")
