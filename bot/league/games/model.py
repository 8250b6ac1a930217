"""A game as it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.db.paging import Page
from bot.league.ladders import Ladder
from bot.league.ledger import Finish
from bot.league.players import Player
from bot.rules.rating.ranks import NEWCOMER, Row
from bot.rules.rating.scoring import Scoring


@dataclass(frozen=True, slots=True)
class StoredGame:
    number: int
    ladder: int
    moment: int
    dated: int | None
    players: list[int]
    winners: int
    places: list[int] | None
    scoring: Scoring
    prior: list[Row | None] | None
    note: str | None
    void: bool
    reporter: int | None
    confirmers: list[int] | None
    action: int | None

    @property
    def finish(self) -> Finish:
        return Finish(self.players, self.winners, self.places)


@dataclass(frozen=True, slots=True)
class GameSeat:
    player: Player
    place: int
    stood: Row  # before the game. This and `after` mean nothing in a voided one
    after: int

    @property
    def before(self) -> int:
        return self.stood[0]

    @property
    def is_first_loss(self) -> bool:
        """Whether they came as a newcomer, and lost."""
        return self.place != 1 and self.stood[:2] == NEWCOMER[:2]


@dataclass(frozen=True, slots=True)
class Game:
    number: int
    ladder: Ladder
    moment: int  # its place in the ledger
    played: int  # the same, unless a wrong clock left entries in the future
    seats: Sequence[GameSeat]  # winners first
    winners: int
    scoring: Scoring
    note: str | None
    void: bool
    reporter: Player | None
    confirmers: Sequence[Player]
    action: int | None  # the import that brought it

    def seat_of(self, player: int) -> GameSeat:
        return next(seat for seat in self.seats if seat.player.id == player)


@dataclass(frozen=True, slots=True)
class History:
    ladder: Ladder
    player: Player | None
    page: Page[Game]
    void: int  # of all its games, not only this page's
