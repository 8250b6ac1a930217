"""The two ways in which an action changes ratings: adding an entry, or rewriting the past."""

from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar

from bot.league import ladders
from bot.league.actions import About, Action
from bot.league.ladders import Ladder
from bot.league.ledger import queries, service
from bot.league.ledger.model import Entry
from bot.league.ledger.rerun import Rerun
from bot.league.servers import Server
from bot.rules.rating.replay import EntryKind


class Addition(Action):
    """Adds one entry at a ladder's end."""

    ladder: int

    kind: ClassVar[EntryKind]

    @property
    def about(self) -> About:
        return About(self.ladder, players=self.players)

    @property
    def players(self) -> list[int]:
        """Those whom it concerns, or none for everyone."""
        return []

    @property
    def value(self) -> int:
        return 0

    @property
    def note(self) -> str | None:
        return None

    def apply(self, server: Server, entry: int) -> None:
        ladder = ladders.find_open(server, self.ladder)
        added = service.entry_now(server, ladder, self.kind, self.players, self.value)
        service.add_other(server, ladder, added._replace(action=entry), self.note)

    def undoing(self, entry: int) -> Action:
        return SetUndone(self.ladder, entry, undone=True)

    def redoing(self, entry: int) -> Action:
        return SetUndone(self.ladder, entry, undone=False)


class Rewrite(Action):
    """Changes what a replay reads. `rewritten` and `relinked` tell a preview what `write` does."""

    def replays(self, server: Server) -> Mapping[int, int]:
        """The ladders that it touches, each with the moment from which it does."""
        raise NotImplementedError

    def movers(self, server: Server) -> Collection[int] | None:
        """The players of the entries that it changes, before and after. None is everyone."""
        return None

    def reruns(self, server: Server) -> list[tuple[Ladder, Rerun]]:
        starts, movers = self.replays(server), self.movers(server)
        touched = (ladder for ladder in ladders.every(server) if ladder.id in starts)
        return [(each, Rerun(server, each, starts[each.id], movers)) for each in touched]

    def rewritten(self, entry: Entry) -> Entry:
        return entry

    def as_it_would_be(self, server: Server, ladder: Ladder, rerun: Rerun) -> Iterable[Entry]:
        return map(self.rewritten, rerun.entries())

    def relinked(self, links: Mapping[int, int]) -> Mapping[int, int]:
        return links

    def write(self, server: Server) -> None:
        raise NotImplementedError

    def apply(self, server: Server, entry: int) -> None:
        reruns = self.reruns(server)
        self.write(server)
        for _, rerun in reruns:
            rerun.store()


class SetUndone(Rewrite):
    """Takes the entries that a logged action made out of the ledger, or puts them back."""

    ladder: int
    action: int
    undone: bool
    since: int | None = None  # for games, a moment that none of them is before

    def replays(self, server: Server) -> Mapping[int, int]:
        return {self.ladder: self.since or queries.added_by(server, self.action).moment}

    def movers(self, server: Server) -> Collection[int] | None:
        return None if self.since else queries.added_by(server, self.action).players or None

    def rewritten(self, entry: Entry) -> Entry:
        return entry._replace(undone=self.undone) if entry.action == self.action else entry

    def write(self, server: Server) -> None:
        for ladder, since in self.replays(server).items():
            queries.set_undone(server, ladder, self.action, since, self.undone)
        if self.since and not self.undone:
            service.check_links(server)
