"""The description of how to read a sheet. A column is its index."""

import zlib
from dataclasses import dataclass, field
from enum import Enum

from bot.language.messages import Phrase, msg
from bot.rules.rating.places import UNPLACED

NONE = -1  # no column: each row ends in an empty cell
NEXT = -1  # the position behind the winners and everyone so far
IN_TURN = -2  # the first of the list wins, and the others follow


class By(Enum):
    """What puts the players of a game in order."""

    POSITION = 1  # the column that a name stands in
    PLACE = 2
    HIGHEST = 3
    LOWEST = 4
    WINNER = 5  # nothing but the winner column
    RISE = 6  # of a running total, since the row above
    TEAM_TOTAL = 7  # the highest


@dataclass(frozen=True, slots=True)
class Seat:
    """Where a row has one player, or with `is_list`, several."""

    column: int = NONE
    name: str = ""  # from the header, in place of a column
    is_list: bool = False
    discord_id: int = NONE
    result: int = NONE
    surname: int = NONE
    parts_at_slash: bool = False  # `Ann/Bob` are two
    joiners: tuple[str, ...] = field(default=(), repr=False)  # and so may `Ann+Bob` be
    stake: int = NONE  # taken off the result
    half: int | None = None  # of a result such as `3-1`
    more_sets: tuple[int, ...] = ()  # further sets, parts of a score, or stakes
    position: int = UNPLACED
    side: str = ""  # what the winner column may call it
    side_column: int = NONE


@dataclass(frozen=True, slots=True)
class Scheme:
    seats: tuple[Seat, ...]
    by: By
    winner: int = NONE  # names or marks the winner, and then `by` orders the others
    is_inverted: bool = False  # the winner column names the loser, or marks the other side's wins
    keys: tuple[int, ...] = ()  # with the date, these tell games apart
    splits: bool = False  # rows under one key may be several games
    mirrored: bool = False  # each duel has a row from either side
    date: int = NONE
    note: int = NONE
    scoring: int = NONE
    size: int = field(default=0, repr=False)  # the rows of each game, if all have as many
    spaced: bool = field(default=False, repr=False)  # an empty row ends a game
    times_differ: bool = field(default=False, repr=False)  # within a game, whose first one counts
    zero_is_absent: bool = field(default=False, repr=False)
    side_by_side: bool = field(default=False, repr=False)  # each of `more_sets` is another game

    @property
    def spans_rows(self) -> bool:
        return len(self.seats) == 1 and not self.seats[0].is_list

    @property
    def grouping(self) -> tuple[tuple[int, ...], bool]:
        return self.keys, self.splits

    @property
    def deciding(self) -> list[int]:
        seats = () if self.by is By.POSITION else self.seats
        results = (column for s in seats for column in (s.result, s.stake, *s.more_sets))
        return [column for column in dict.fromkeys([self.winner, *results]) if column != NONE]

    @property
    def naming(self) -> list[int]:
        each = ((s.result if s.name else s.column, s.surname, s.discord_id) for s in self.seats)
        return [column for pair in each for column in pair if column != NONE]

    @property
    def used(self) -> set[int]:
        more = (column for seat in self.seats for column in (seat.result, seat.side_column))
        others = (self.winner, self.date, self.note, self.scoring)
        return {*self.naming, *self.deciding, *more, *self.keys, *others} - {NONE}

    @property
    def code(self) -> str:
        """What it is picked by. Ladders remember it, so a new field must not change the `repr`."""
        habits = "t" * self.times_differ + "z" * self.zero_is_absent + "s" * self.side_by_side
        text = repr(self) + habits
        return f"{zlib.crc32(text.encode(), self.size - self.spaced):08x}"[:5]

    @property
    def layout(self) -> Phrase:
        if self.spans_rows:
            return msg("a row for each player of a game")
        return msg("a column for each player") if self.seats[0].name else msg("a row for each game")
