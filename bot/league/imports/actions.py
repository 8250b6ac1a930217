"""An import in the log."""

from collections.abc import Mapping

from bot.errors import Refusal
from bot.language.messages import msg
from bot.league.actions import About, Action
from bot.league.imports import queries
from bot.league.ledger import FOREVER, SetUndone
from bot.league.servers import Server
from bot.sheets.sheet import Remembered


class Imported(Action, tag="import"):
    ladder: int
    file: str
    games: int
    dated: bool
    continues: list[int]  # the earlier imports of this sheet
    reading: Remembered | None = None
    since: int = -FOREVER  # none of its games is before this moment

    @property
    def about(self) -> About:
        return About(self.ladder)

    def undoing(self, entry: int) -> Action:
        return _SwitchImport(self.ladder, entry, undone=True, since=self.since)

    def redoing(self, entry: int) -> Action:
        return _ImportAgain(self.ladder, entry, undone=False, since=self.since)


class _SwitchImport(SetUndone):
    def replays(self, server: Server) -> Mapping[int, int]:
        return {**queries.moved_games(server, self.action), **super().replays(server)}


class _ImportAgain(_SwitchImport):
    def write(self, server: Server) -> None:
        super().write(server)
        if queries.came_again(server, self.ladder, self.action):
            raise Refusal(
                msg("Those games have been imported again since. Undo that import first.")
            )
