"""Playing a ladder again from the moment of a change.

Each entry keeps its players' standings before it. So a player's standing at any moment is found in
their next entry, and a game whose players a change has not reached need not be played again.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from heapq import merge
from operator import attrgetter

from orjson import dumps, loads

from bot import allowance, progress
from bot.language.messages import msg
from bot.league import ladders, players
from bot.league.ladders import Ladder
from bot.league.ledger import queries, standing_queries
from bot.league.ledger.model import BOOKMARK_EVERY, FOREVER, UNSTORED, Entry
from bot.league.servers import Server
from bot.league.signals import Signal
from bot.rules.rating.places import MAX_PLAYERS
from bot.rules.rating.ranks import Row
from bot.rules.rating.replay import EntryKind, Replay, Table

Priors = list[tuple[Entry, str | None]]  # entries, each with what its `prior` should be

# (server, ladder, the players whose standings changed or None for any)
standings_changed: Signal[[Server, int, Sequence[int] | None]] = Signal()
# (server, ladder, the moment from which its entries may differ)
rewritten: Signal[[Server, int, int]] = Signal()


class Rerun:
    """Make it before changing the ledger: the way back leads through the entries as they were.

    `movers` are all players of the entries that will change, or None for everyone.
    """

    def __init__(
        self,
        server: Server,
        ladder: Ladder,
        since: int = -FOREVER,
        movers: Collection[int] | None = None,
    ) -> None:
        self._server, self._ladder, self._since = server, ladder, since
        self._replay = Replay()
        self._reached: set[int] | None = None  # whose standings may change, unless everyone's
        turns = [turn for turn in queries.turning_points(server, ladder.id) if not turn.players]
        earlier = [turn for turn in turns if turn.moment < since]
        later = turns[len(earlier) : len(earlier) + 1]
        self.first_season = 1 + sum(turn.kind is EntryKind.SEASON for turn in earlier)
        self._position = queries.games_before(server, ladder.id, since)
        # No way leads back through a reset of everyone. And most of the way is slower than all.
        is_cut_off = any(turn.kind is EntryKind.RESET for turn in later)
        if movers is not None and not later:
            links = players.links(server)
            self._reached = {*movers, *map(links.get, movers, movers)}
            self._go_back(FOREVER)
        elif not is_cut_off and 4 * self._position > ladder.games:
            self._go_back(later[0].moment if later else FOREVER)
        else:
            self._since = earlier[-1].moment if earlier else -FOREVER
            self._position = queries.games_before(server, ladder.id, self._since)
            if earlier and earlier[-1].kind is EntryKind.SEASON:
                self.first_season -= 1
                self._replay.table = self.stored(self.first_season)

    def _go_back(self, end: int) -> None:
        table = self._replay.table = self.stored(self.first_season)
        links, found, wanted = players.links(self._server), set[int](), self._reached
        for entry in queries.entries(self._server, self._ladder.id, self._since, end):
            ids = list(map(links.get, entry.players, entry.players))
            new = (set(ids) if wanted is None else wanted.intersection(ids)) - found
            if entry.prior and new:
                found |= new
                _put(table, _stood(ids, entry.prior), new)
                if wanted is not None and len(found) == len(wanted):
                    return

    @property
    def tables(self) -> list[Table]:
        """From `first_season` on. Like `stored`, they leave out whom the change has not reached."""
        return [*self._replay.closed, self._replay.table]

    def stored(self, season: int) -> Table:
        return standing_queries.rows(self._server, self._ladder.id, season, self._reached)

    def entries(self, added: Iterable[Entry] | None = None) -> Iterator[Entry]:
        stored = queries.entries(self._server, self._ladder.id, self._since)
        return stored if added is None else merge(stored, added, key=attrgetter("moment"))

    def _batches(self, entries: Iterable[Entry], added: int) -> Iterator[list[Entry]]:
        total = self._ladder.games - self._position + added
        return progress.in_batches(msg("Replaying games"), total, entries)

    def play(self, entries: Iterable[Entry], links: Mapping[int, int], added: int = 0) -> None:
        """Nothing is written. So many of the entries are not in the ledger."""
        for batch in self._batches(entries, added):
            self._played(batch, links)

    def priors(
        self, entries: Iterable[Entry], added: int = 0
    ) -> Iterator[tuple[list[Entry], Priors]]:
        """Each batch, with those of its entries whose `prior` is wrong."""
        links = players.links(self._server)
        for batch in self._batches(entries, added):
            played = self._played(batch, links)
            packed = ((x, None if prior is None else dumps(prior).decode()) for x, prior in played)
            yield batch, [(entry, prior) for entry, prior in packed if entry.prior != prior]

    def _played(
        self, batch: Sequence[Entry], links: Mapping[int, int]
    ) -> list[tuple[Entry, list[Row | None] | None]]:
        played: list[tuple[Entry, list[Row | None] | None]] = []
        reached, apply = self._reached, self._replay.apply
        allowance.spend(sum([len(entry.players) ** 2 for entry in batch]))  # each against each
        for entry in batch:
            ids = list(map(links.get, entry.players, entry.players)) if links else entry.players
            if reached is not None and reached.isdisjoint(ids):
                continue
            if entry.void or entry.undone:
                played.append((entry, None))
            elif reached is None or reached.issuperset(ids):
                played.append(
                    (entry, apply(entry.kind, ids, entry.value, entry.scoring, entry.places))
                )
            else:
                played.append((entry, self._spread(entry, ids, reached)))
        return played

    def _spread(self, entry: Entry, ids: list[int], reached: set[int]) -> list[Row | None]:
        """Play a game, and let the change reach those of its other players whose result differs."""
        table, others = self._replay.table, set(ids) - reached
        as_it_was = Replay(_stood(ids, entry.prior or ""))
        _put(table, as_it_was.table, others)
        as_it_was.apply(entry.kind, ids, entry.value, entry.scoring, entry.places)
        prior = self._replay.apply(entry.kind, ids, entry.value, entry.scoring, entry.places)
        for player in others:
            if table[player] == as_it_was.table[player]:
                del table[player]
            else:
                reached.add(player)
        return prior

    def whole_table(self) -> Table:
        """The running season's, with everyone."""
        if self._reached is None:
            return self._replay.table
        table = standing_queries.rows(self._server, self._ladder.id, self.first_season)
        _put(table, self._replay.table, self._reached)
        return table

    def store(
        self,
        added: Iterable[Entry] | None = None,
        insert: Callable[[Priors], object] = len,
        count: int = 0,
    ) -> None:
        """Play what the ledger now has, and write what differs. `insert` stores the `added`."""
        server, ladder, games, game = self._server, self._ladder.id, self._position, EntryKind.GAME
        queries.clear_bookmarks(server, ladder, games)
        for batch, stale in self.priors(self.entries(added), count):
            insert([each for each in stale if each[0].prior == UNSTORED])
            queries.set_priors(server, ladder, (x for x in stale if x[0].prior != UNSTORED))
            moments = [x.moment for x in batch if x.kind == game and not x.undone]
            for index in range(-games % BOOKMARK_EVERY, len(moments), BOOKMARK_EVERY):
                queries.add_bookmark(server, ladder, games + index, moments[index])
            games += len(moments)
        for season, wanted in enumerate(self.tables, self.first_season):
            stored = self.stored(season)
            changed = {p: row for p, row in wanted.items() if stored.get(p) != row}
            standing_queries.remove(server, ladder, season, gone := stored.keys() - wanted.keys())
            standing_queries.save(server, ladder, season, changed)
            if self._reached is None:  # a season may have another end
                standing_queries.relist(server, ladder, season)
        standing_queries.remove_seasons_after(server, ladder, season)
        ladders.set_progress(server, ladder, season, games)
        rewritten.send(server, ladder, self._since)
        if self._reached is None or len(changed) > MAX_PLAYERS:
            standings_changed.send(server, ladder, None)
        elif changed or gone:
            standings_changed.send(server, ladder, [*changed, *gone])


def _stood(ids: Sequence[int], prior: str) -> Table:
    return {player: tuple(row) for player, row in zip(ids, loads(prior), strict=True) if row}


def _put(table: Table, source: Table, ids: Iterable[int]) -> None:
    """These players' standings, or their lack of one."""
    for player in ids:
        if player in source:
            table[player] = source[player]
        else:
            table.pop(player, None)
