"""A ladder."""

from dataclasses import dataclass

from bot.jobs.posts import Post
from bot.league.servers import FIRST_LADDER
from bot.rules.rating.scoring import Scoring

MAX_LADDERS = 100
NameOrId = str | int | None  # as typed, or as a button has it; None for the default


@dataclass(frozen=True, slots=True)
class Ladder:
    id: int = 1
    name: str = FIRST_LADDER
    scoring: Scoring = Scoring.STANDARD
    archived: bool = False
    season: int = 1
    games: int = 0
    revision: int = 0
    board_channel: int | None = None
    board_message: int | None = None
    board_digest: str = ""
    needs_replay: bool = False
    alone: bool = True  # the server's only ladder, so that its name need never be shown

    @property
    def unused(self) -> bool:
        """Archived without a game, as an undone one is. It does not count towards the limit."""
        return self.archived and not self.games

    @property
    def label(self) -> str:
        return "" if self.alone else self.name

    @property
    def board(self) -> Post | None:
        """Its live leaderboard."""
        if self.board_channel and self.board_message:
            return Post(self.board_channel, self.board_message)
        return None
