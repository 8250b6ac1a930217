"""What reading a spreadsheet takes, and what it gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.errors import Refusal

ROLES = ("game", "date", "player", "discord_id", "place", "score", "winner", "losers")


@dataclass(frozen=True, slots=True)
class Limits:
    file_bytes: int
    unpacked_bytes: int
    rows: int
    beyond: str  # what to do with a file that is past them

    def check(self, size: int) -> None:
        if size > self.file_bytes:
            raise Refusal(f"The file is over {self.file_bytes // 2**20:,} MB. {self.beyond}")


TERMINAL = Limits(2**30, 2**31, 25_000_000, "Split it into several files.")
DISCORD = Limits(25 * 2**20, 2**29, 2_000_000, "Whoever runs the bot can use furball import.")


@dataclass(frozen=True, slots=True)
class Options:
    """How to read a file, where it does not say so itself."""

    columns: dict[str, str] = field(default_factory=dict)  # a header for any of ROLES
    ignore: str = ""  # headers, separated by commas
    dates: str = ""  # "day-first" or "month-first"
    lowest_wins: bool = False
    tab: str = ""
    encoding: str = ""
    undated: str = "last"  # or "first"
    separate: bool = False  # it is not a changed copy of a sheet that was imported before


class SheetPlayer(NamedTuple):
    name: str
    discord_id: int | None


class SheetGame(NamedTuple):
    row: int
    moment: int | None
    players: Sequence[int]  # indexes into `Sheet.players`, winners first
    winners: int
    places: Sequence[int] | None  # the losers', 0 for none; None if simply in order
    scoring: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    layout: str
    source: str  # the tab or the encoding
    used: Sequence[str]  # headers
    ignored: Sequence[str]
    players: Sequence[SheetPlayer]
    games: Sequence[SheetGame]  # oldest first
    left_out: Sequence[tuple[int, str]]  # (row, reason)


class Unusable(Exception):
    """Why one game is left out. The rest of the file is fine."""
