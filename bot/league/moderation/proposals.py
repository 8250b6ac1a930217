"""Showing what an action would do, and keeping it until its author confirms it."""

from dataclasses import dataclass, field, replace
from heapq import nsmallest

from bot.db.scope import pack
from bot.league import drafts, ladders, ledger, players
from bot.league.actions import Action, WithNewcomers, stored_action
from bot.league.ladders import Ladder
from bot.league.ledger import FOREVER, Addition, Rerun, Rewrite
from bot.league.moderation import log, service
from bot.league.moderation.model import Committed, Impact, Move, Proposal, Undo
from bot.league.players import Member, Newcomers, Player, key_of
from bot.league.servers import Server
from bot.rules.rating.ranks import NEWCOMER
from bot.rules.rating.replay import EntryKind, Replay, Table

SHOWN_MOVES = 12


@dataclass(frozen=True, slots=True)
class _Waiting:
    """The draft behind Confirm."""

    kind: str
    details: str
    reason: str | None
    newcomers: Newcomers = field(default_factory=list)


def propose(
    server: Server, actor: Member, draft: int, planned: Action | WithNewcomers, reason: str | None
) -> Proposal:
    action, newcomers = (
        (planned, []) if isinstance(planned, Action) else (planned.action, planned.newcomers)
    )
    action.authorise(server, actor)
    effect, about = service.effect_of(server, action), action.about
    result, ids = None, [*about.players, *effect.about.players]
    if about.game:
        now = ledger.game_entry(server, about.game)
        then = effect.rewritten(now) if isinstance(effect, Rewrite) else now
        result = now.finish, then.finish
        ids += now.players + then.players
    named = log.with_guest(server, players.load(server, ids), effect) | players.stand_ins(newcomers)
    waiting = _Waiting(action.tag, pack(action), reason, newcomers)
    drafts.keep(server, draft, actor.discord_id, waiting, [*map(key_of, named.values())])
    undoes = log.entry(server, action.entry) if isinstance(action, Undo) else None
    return Proposal(
        action, log.labels_of_ladders(server).get(about.ladder, ""), named, effect, undoes, result
    )


def confirm(server: Server, actor: Member, draft: int) -> Committed:
    kept = drafts.take(server, _Waiting, draft, actor.discord_id)
    action = stored_action(kept.kind, kept.details)
    action = action.renumbered(players.enrol_newcomers(server, kept.newcomers))
    return service.commit(server, actor, action, kept.reason)


def preview(server: Server, effect: Action) -> list[Impact]:
    if isinstance(effect, Addition):
        return [_added(server, effect, ladders.find(server, effect.ladder))]
    if isinstance(effect, Rewrite):
        return [_replayed(server, effect, *each) for each in effect.reruns(server)]
    return []


def _added(server: Server, addition: Addition, ladder: Ladder) -> Impact:
    now = ledger.rows(server, ladder.id, ladder.season, addition.players or None)
    replay = Replay(dict(now))
    replay.apply(addition.kind, addition.players, addition.value, ladder.scoring)
    return _impact(server, ladder, now, replay.table)


def _replayed(server: Server, rewrite: Rewrite, ladder: Ladder, rerun: Rerun) -> Impact:
    links = players.links(server)
    rerun.play(rewrite.as_it_would_be(server, ladder, rerun), relinked := rewrite.relinked(links))
    *past, running = rerun.tables
    seasons = ledger.seasons(server, ladder)[rerun.first_season - 1 :]
    closed = [
        season
        for season, table in zip(seasons, past, strict=False)
        if season.closed and table != rerun.stored(season.number)
    ]
    impact = _impact(server, ladder, rerun.stored(ladder.season), running)
    hidden = not impact.moved and _is_before_a_reset(server, ladder, rewrite.about.game)
    moves = [
        Move(
            x.player,
            None if x.player.id in links else x.now,
            None if x.player.id in relinked else x.then,
        )
        for x in impact.moves
    ]
    return replace(impact, moves=moves, closed_seasons=closed, hidden_by_reset=hidden)


def _is_before_a_reset(server: Server, ladder: Ladder, game: int | None) -> bool:
    played = ledger.game_entry(server, game).moment if game else FOREVER
    points = ledger.turning_points(server, ladder.id)
    return any(point.kind is EntryKind.RESET and point.moment > played for point in points)


def _impact(server: Server, ladder: Ladder, now: Table, then: Table) -> Impact:
    touched = [player for player in now.keys() | then.keys() if now.get(player) != then.get(player)]
    pairs = ((p, now.get(p, NEWCOMER)[0], then.get(p, NEWCOMER)[0]) for p in touched)
    moves = [(-abs(old - new), player, old, new) for player, old, new in pairs if old != new]
    largest = nsmallest(SHOWN_MOVES, moves)
    named = players.load(server, (player for _, player, _, _ in largest), follow_links=False)
    shown = [Move(named.get(p) or Player(p, "", None), old, new) for _, p, old, new in largest]
    return Impact(ladder, shown, len(moves), len(touched))
