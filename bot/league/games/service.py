"""One game by its number, a page of the history, and what a game would be worth."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.db.paging import Page, locate
from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import ladders, ledger, moderation, players
from bot.league.games import queries
from bot.league.games.actions import EditGame
from bot.league.games.model import Game, GameSeat, History, StoredGame
from bot.league.ladders import Ladder, NameOrId
from bot.league.ledger import Finish
from bot.league.moderation import LogEntry
from bot.league.players import Player, Somebody
from bot.league.servers import Server
from bot.moments import MINUTE
from bot.rules.rating.places import check_players
from bot.rules.rating.replay import Standing, or_newcomers
from bot.rules.rating.scoring import settle

TWIN_WINDOW = 15 * MINUTE


def _games(server: Server, ladder: Ladder | None, rows: Sequence[StoredGame]) -> list[Game]:
    ids = (p for row in rows for p in (*row.players, row.reporter, *(row.confirmers or ())))
    named = players.load(server, ids)
    return [_game(row, ladder or ladders.find(server, row.ladder), named) for row in rows]


def _game(row: StoredGame, ladder: Ladder, named: Mapping[int, Player]) -> Game:
    before = or_newcomers(row.prior or [None] * len(row.players))
    after = settle(before, row.winners, row.scoring, row.places)
    seated = [named[player] for player in row.players]
    return Game(
        number=row.number,
        ladder=ladder,
        moment=row.moment,
        played=row.dated or row.moment,
        seats=list(map(GameSeat, seated, row.finish.all_places, before, after)),
        winners=row.winners,
        scoring=row.scoring,
        note=row.note,
        void=row.void,
        reporter=named[row.reporter] if row.reporter else None,
        confirmers=[named[player] for player in row.confirmers or ()],
        action=row.action,
    )


def find(server: Server, number: int, ladder: Ladder | None = None) -> Game:
    for game in _games(server, ladder, queries.numbered(server, number)):
        return game
    if 0 < number < ledger.next_number(server):
        raise Refusal(
            msg("Game {game} came with an import that was undone. See /admin log.", game=number)
        )
    raise Refusal(msg("There is no game {game}. /game history lists them.", game=number))


def as_it_stands(server: Server, number: int) -> Game:
    """Whoever confirmed a game that has been edited since confirmed another result."""
    game = find(server, number)
    edited = moderation.stands_after(server, 0, EditGame.topic_of(number))
    return replace(game, confirmers=[]) if edited else game


def with_changes(server: Server, number: int) -> tuple[Game, list[LogEntry]]:
    """A game, with the import that brought it and the latest things done to it."""
    game = as_it_stands(server, number)
    brought = [moderation.entry(server, game.action)] if game.action else []
    return game, brought + moderation.of_game(server, number)


def history(server: Server, which: NameOrId, discord_id: int | None, number: int) -> History:
    """A page of a ladder's games or of one member's, newest first, voided ones included."""
    ladder, player = ladders.find(server, which), None
    if discord_id is None:
        total, void = ladder.games, queries.count_void(server, ladder.id)
        number, offset, size = locate(number, total)
        rows = queries.from_position(server, ladder.id, total - offset - size, size)[::-1]
    else:
        player = players.of_member(server, discord_id)
        ids = players.identities(server, player.id) if player else []
        total, void = queries.count_played(server, ladder.id, ids)
        number, offset, size = locate(number, total)
        rows = queries.played(server, ladder.id, ids, offset, size)
    return History(ladder, player, Page(_games(server, ladder, rows), number, total), void)


def all_of(server: Server, ladder: Ladder, ids: Sequence[int]) -> list[Game]:
    return _games(server, ladder, queries.played(server, ladder.id, ids, 0, -1))


def latest(
    server: Server, ladder: Ladder, ids: Sequence[int], start: int, end: int, limit: int
) -> list[Game]:
    """A player's newest games that count, between two moments."""
    return _games(
        server, ladder, queries.counting_between(server, ladder.id, ids, start, end, limit)
    )


def recent_twin(server: Server, ladder: Ladder, finish: Finish) -> int | None:
    """The number of a game of the last 15 minutes with the same winners and losers."""
    recent = queries.finishes_since(server, ladder.id, finish.players[0], server.now - TWIN_WINDOW)
    return next((number for number, other in recent if finish.gist == other.gist), None)


def counts_as(server: Server, number: int, finish: Finish) -> bool:
    """Whether that game counts, and with this result."""
    found = queries.numbered(server, number)
    return any(not game.void and game.finish.gist == finish.gist for game in found)


def standings_now(
    server: Server, which: NameOrId, people: Sequence[Somebody]
) -> tuple[Ladder, list[Standing]]:
    """The standings that a game recorded now would start from."""
    ladder = ladders.find_open(server, which)
    ids, _ = players.tentative_ids(server, people)
    check_players(ids, 1, [person.label for person in people])
    return ladder, ledger.standings_now(server, ladder, ids)
