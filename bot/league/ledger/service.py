"""Adding entries to a ladder, and deriving everything else from them."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from bot.db.scope import pack
from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import ladders, players, servers
from bot.league.ladders import Ladder
from bot.league.ledger import queries, standing_queries
from bot.league.ledger.model import BOOKMARK_EVERY, Entry, Finish, NewGame
from bot.league.ledger.rerun import Rerun, standings_changed
from bot.league.servers import Server
from bot.rules.rating.replay import EntryKind, Replay, Standing


def standings_now(server: Server, ladder: Ladder, ids: Collection[int]) -> list[Standing]:
    found = standing_queries.table(server, ladder.id, ladder.season, ids)
    return [found.get(player, Standing()) for player in ids]


def ratings(server: Server, ladder: Ladder, ids: Collection[int]) -> list[int]:
    return [standing.rating for standing in standings_now(server, ladder, ids)]


def entry_now(server: Server, ladder: Ladder, kind: EntryKind, ids: list[int], value: int) -> Entry:
    """An entry for the ladder's end. It is not stored yet."""
    return Entry(queries.next_moment(server, ladder.id), kind, ids, value, ladder.scoring)


def add_game(server: Server, ladder: Ladder, game: NewGame, after: int | None = None) -> int:
    """Store a game at the end, or directly behind the entry at that moment. Returns its number."""
    number, finish = queries.next_number(server), game.finish
    entry = entry_now(server, ladder, EntryKind.GAME, finish.players, finish.winners)
    entry = entry._replace(number=number, places=finish.places)
    if after is None:
        _append(server, ladder, entry, partial(queries.insert_game, game=game))
    else:
        rerun = Rerun(server, ladder, after + 1, finish.players)
        moment = queries.make_room_after(server, ladder.id, after)
        queries.insert_game(server, ladder.id, entry._replace(moment=moment), game)
        rerun.store()
    return number


def add_other(server: Server, ladder: Ladder, entry: Entry, name: str | None = None) -> None:
    """Store an adjustment, a reset or a season's start at the end."""
    _append(server, ladder, entry, partial(queries.insert_other, name=name))


def _append(
    server: Server, ladder: Ladder, entry: Entry, insert: Callable[[Server, int, Entry], None]
) -> None:
    """Store a last entry, and the standings after it. If it names players, only theirs are read."""
    replay = Replay(standing_queries.rows(server, ladder.id, ladder.season, entry.players or None))
    known = set(replay.table)
    prior = replay.apply(entry.kind, entry.players, entry.value, entry.scoring, entry.places)
    insert(server, ladder.id, entry._replace(prior=pack(prior)))
    if replay.closed:
        standing_queries.relist(server, ladder.id, ladder.season)
    season, games = ladder.season + len(replay.closed), ladder.games
    standing_queries.remove(server, ladder.id, season, known - replay.table.keys())
    standing_queries.save(server, ladder.id, season, replay.table)
    if entry.kind is EntryKind.GAME:
        if games % BOOKMARK_EVERY == 0:
            queries.add_bookmark(server, ladder.id, games, entry.moment)
        games += 1
    ladders.set_progress(server, ladder.id, season, games)
    standings_changed.send(server, ladder.id, entry.players or None)


def replay_marked(server: Server) -> None:
    """Those that a migration or a restored export left without their derived figures."""
    for ladder in ladders.every(server):
        if ladder.needs_replay:
            Rerun(server, ladder).store()
            ladders.change(server, ladder.id, revision=ladder.revision, needs_replay=False)


def relist(server: Server, only_running: bool = False) -> None:
    """Decide anew who is on the boards, as of now."""
    servers.change(server, listed_at=server.now)
    for ladder in ladders.every(server):
        seasons = range(ladder.season if only_running else 1, ladder.season + 1)
        if sum(standing_queries.relist(server, ladder.id, season) for season in seasons):
            ladders.touch_all(server)
            standings_changed.send(server, ladder.id, None)


@ladders.shelved.listen
def _relist_archive(server: Server) -> None:
    relist(server, only_running=True)


def disagreements(server: Server, ladder: Ladder) -> int:
    """How many stored standings and game results differ from a fresh replay."""
    rerun, wrong, read = Rerun(server, ladder), 0, 0
    for batch, stale in rerun.priors(rerun.entries()):
        wrong, read = wrong + len(stale), read + len(batch)
    # Counted apart from the replay's reader, which wrote the standings too.
    wrong += abs(queries.size(server, ladder.id) - read)
    for season, wanted in enumerate([*rerun.tables, {}], 1):
        stored = rerun.stored(season)
        wrong += sum(stored.get(player) != wanted.get(player) for player in {*stored, *wanted})
        wrong += standing_queries.miscounted_bands(server, ladder.id, season)
    return wrong + (ladder.season != len(rerun.tables))


def check_links(server: Server, finish: Finish | None = None) -> None:
    """Refuse a member and their own linked guest in this finish, or else in any game."""
    links = players.links(server)
    seated = Counter(map(links.get, finish.players, finish.players)) if finish else None
    for member in set(links.values()) if seated is None else (p for p in seated if seated[p] > 1):
        if game := queries.game_between(server, players.identities(server, member)):
            raise Refusal(
                msg(
                    "{name} and the guest both played in game {game}, so they cannot be one "
                    "player. Correct that with /game edit.",
                    name=players.one(server, member).label,
                    game=game,
                )
            )
