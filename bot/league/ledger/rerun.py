"""Taking a ladder back to a moment, and playing it forward from there."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import merge
from itertools import chain
from operator import attrgetter
from typing import cast

from orjson import dumps, loads

from bot import progress
from bot.language.messages import msg
from bot.league import ladders, players
from bot.league.ladders import Ladder
from bot.league.ledger import queries, standing_queries
from bot.league.ledger.model import BOOKMARK_EVERY, FOREVER, UNSTORED, Entry
from bot.league.servers import Server
from bot.league.signals import Signal
from bot.rules.rating.replay import EntryKind, Replay, Row, Table

Played = list[tuple[Entry, str | None]]  # each with what its `prior` should be
_MOST_MET = 5000  # players whose standings are read one by one

# (server, ladder, the players whose standings changed or None for any)
standings_changed: Signal[[Server, int, Sequence[int] | None]] = Signal()
# (server, ladder, the moment from which its entries may differ)
rewritten: Signal[[Server, int, int]] = Signal()


class Rerun:
    """Make it before changing the ledger: the way back leads through the entries as they were."""

    def __init__(self, server: Server, ladder: Ladder, since: int = -FOREVER) -> None:
        self._server, self._ladder = server, ladder
        self._replay = Replay()
        self._known: set[int] | None = None  # whose standings it has read, unless everyone's
        turns = [turn for turn in queries.turning_points(server, ladder.id) if not turn.players]
        earlier = [turn for turn in turns if turn.moment < since]
        later = turns[len(earlier) : len(earlier) + 1]
        self.first_season = 1 + sum(turn.kind is EntryKind.SEASON for turn in earlier)
        # No way leads back through a reset of everyone. And most of the way is slower than all.
        is_cut_off = any(turn.kind is EntryKind.RESET for turn in later)
        if not is_cut_off and 4 * queries.games_before(server, ladder.id, since) > ladder.games:
            self._since = since
            self._go_back(later[0].moment if later else FOREVER)
        else:
            self._since = earlier[-1].moment if earlier else -FOREVER
            if earlier and earlier[-1].kind is EntryKind.SEASON:
                self.first_season -= 1
                self._replay.table = self._stored(self.first_season)
        self._position = queries.games_before(server, ladder.id, self._since)

    @property
    def tables(self) -> list[Table]:
        """From `first_season` on. Like `stored`, they may leave out players who were not met."""
        return [*self._replay.closed, self._replay.table]

    def stored(self, season: int) -> Table:
        return self._stored(season, self._known)

    def _stored(self, season: int, ids: Iterable[int] | None = None) -> Table:
        return standing_queries.rows(self._server, self._ladder.id, season, ids)

    def _go_back(self, end: int) -> None:
        """Each player stood then as they did before their next entry."""
        links, stood = players.links(self._server), dict[int, list[int] | None]()
        for entry in queries.entries(self._server, self._ladder.id, self._since, end):
            ids = list(map(links.get, entry.players, entry.players))
            if entry.prior and not all(map(stood.__contains__, ids)):
                for player, row in zip(ids, loads(entry.prior), strict=True):
                    stood.setdefault(player, row)
        self._replay.table = {p: cast(Row, tuple(row)) for p, row in stood.items() if row}
        self._known = set(stood)
        if end != FOREVER:
            self.meet(None)

    def meet(self, ids: set[int] | None) -> None:
        """Read the standings of these players, or of all, unless they are known."""
        if (known := self._known) is not None:
            found = self._stored(self.first_season, None if ids is None else ids - known)
            self._replay.table |= {p: row for p, row in found.items() if p not in known}
            self._known = None if ids is None else known | ids

    def entries(self, added: Iterable[Entry] | None = None) -> Iterator[Entry]:
        stored = queries.entries(self._server, self._ladder.id, self._since)
        return stored if added is None else merge(stored, added, key=attrgetter("moment"))

    def play(self, entries: Iterable[Entry], links: Mapping[int, int], more: int = 0) -> None:
        """Nothing is written. `more` is the number of entries that are not in the ledger."""
        for _ in self._playing(entries, links, more):
            pass

    def priors(self, entries: Iterable[Entry], more: int = 0) -> Iterator[Played]:
        for batch, priors in self._playing(entries, players.links(self._server), more):
            packed = (None if each is None else dumps(each).decode() for each in priors)
            yield list(zip(batch, packed, strict=True))

    def _playing(
        self, entries: Iterable[Entry], links: Mapping[int, int], more: int
    ) -> Iterator[tuple[list[Entry], list[list[Row | None] | None]]]:
        apply, total = self._replay.apply, self._ladder.games - self._position + more
        for batch in progress.in_batches(msg("Replaying games"), total, entries):
            seated = [entry.players for entry in batch]
            if links:
                seated = [list(map(links.get, ids, ids)) for ids in seated]
            if self._known is not None:
                is_few = all(seated) and len(self._known) < _MOST_MET
                self.meet(set(chain.from_iterable(seated)) if is_few else None)
            yield (
                batch,
                [
                    None if x.void or x.undone else apply(x.kind, ids, x.value, x.scoring)
                    for x, ids in zip(batch, seated, strict=True)
                ],
            )

    def store(
        self,
        added: Iterable[Entry] | None = None,
        insert: Callable[[Played], object] = len,
        more: int = 0,
    ) -> None:
        """Play what the ledger now has, and write what differs. `insert` stores the `added`."""
        server, ladder, game = self._server, self._ladder.id, EntryKind.GAME
        games = self._position
        queries.clear_bookmarks(server, ladder, games)
        for played in self.priors(self.entries(added), more):
            stale = [each for each in played if each[0].prior != each[1]]
            insert([each for each in stale if each[0].prior == UNSTORED])
            queries.set_priors(server, ladder, (x for x in stale if x[0].prior != UNSTORED))
            moments = [x.moment for x, _ in played if x.kind == game and not x.undone]
            for index in range(-games % BOOKMARK_EVERY, len(moments), BOOKMARK_EVERY):
                queries.add_bookmark(server, ladder, games + index, moments[index])
            games += len(moments)
        for season, wanted in enumerate(self.tables, self.first_season):
            stored = self.stored(season)
            changed = {p: row for p, row in wanted.items() if stored.get(p) != row}
            standing_queries.remove(server, ladder, season, gone := stored.keys() - wanted.keys())
            standing_queries.save(server, ladder, season, changed)
        standing_queries.remove_seasons_after(server, ladder, season)
        ladders.set_progress(server, ladder, season, games)
        rewritten.send(server, ladder, self._since)
        if self._known is None:
            standings_changed.send(server, ladder, None)
        elif changed or gone:
            standings_changed.send(server, ladder, [*changed, *gone])
