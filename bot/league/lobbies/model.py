"""A lobby, its terms and its seats."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.errors import Refusal
from bot.jobs.posts import Post, Subject
from bot.league.ladders import Ladder
from bot.league.players import Member, Player
from bot.moments import DAY
from bot.rules.battle.limits import Admission, admit
from bot.rules.battle.modes import Mode, Rules
from bot.rules.battle.steps import Span
from bot.rules.rating.replay import Standing
from bot.vehicles.grammar import Item
from bot.vehicles.reader import LineupReader

IDLE = DAY  # after which a lobby closes
MOST_OF_A_HOST, MOST_OF_A_SERVER = 25, 500  # that are open or playing
KIND = "lobby"  # as a message's subject


class LobbyState(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    REPORTED = "reported"
    DONE = "done"
    CANCELLED = "cancelled"
    CLOSED = "closed"  # for being idle

    @property
    def is_live(self) -> bool:
        return self in (LobbyState.OPEN, LobbyState.PLAYING)


@dataclass(frozen=True, slots=True)
class Ticket:
    """A lineup that a lobby has accepted."""

    items: Sequence[Item]
    admission: Admission


@dataclass(frozen=True, slots=True)
class Terms:
    size: int
    mode: Mode | None
    rules: Rules
    min_step: int | None
    max_step: int | None
    teams: bool

    @property
    def limits(self) -> Span:
        return Span(self.min_step or 0, self.max_step)

    def admit(self, items: Sequence[Item], reader: LineupReader, now: datetime) -> Ticket:
        assert self.mode
        return Ticket(
            items, admit(reader.slots(items, self.mode), self.mode, self.rules, self.limits, now)
        )

    def readmit(self, items: Sequence[Item], reader: LineupReader, now: datetime) -> Ticket | None:
        """For the lineup of the lobby before, if there was one and the game still allows it."""
        with suppress(Refusal):
            return self.admit(items, reader, now) if items else None
        return None


@dataclass(frozen=True, slots=True)
class StoredLobby(Terms):
    ladder: int
    host: int
    state: LobbyState
    touched: int
    previous: int | None
    number: int | None

    @property
    def terms(self) -> Terms:
        return Terms(self.size, self.mode, self.rules, self.min_step, self.max_step, self.teams)


@dataclass(frozen=True, slots=True)
class StoredSeat:
    player: int
    step: int | None
    bomber: bool
    squad: int | None
    side: int | None


@dataclass(frozen=True, slots=True)
class LobbySeat:
    player: Player
    standing: Standing
    step: int | None  # None until a lineup is given
    bomber: bool
    squad: int | None
    side: int | None

    @property
    def rating(self) -> int:
        return self.standing.rating


@dataclass(frozen=True, slots=True)
class Lobby:
    id: int
    ladder: Ladder
    host: Player
    terms: Terms
    state: LobbyState
    seats: Sequence[LobbySeat]
    previous: int | None  # the lobby that this is a rematch of
    number: int | None  # its game, once that has counted
    post: Post | None

    @property
    def subject(self) -> Subject:
        return Subject(KIND, self.id)

    def seat_of(self, member: Member) -> LobbySeat | None:
        return next((s for s in self.seats if s.player.discord_id == member.discord_id), None)
