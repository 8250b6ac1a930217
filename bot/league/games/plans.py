"""From a moderator's request to the correction that carries it out."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import ledger, players
from bot.league.actions import Action, WithNewcomers
from bot.league.games import service
from bot.league.games.actions import EditGame, RestoreGame, VoidGame
from bot.league.games.model import Game
from bot.league.ledger import Finish
from bot.league.players import ANY_ERASED, DELETED, Member, Somebody
from bot.league.servers import Server
from bot.rules.rating.places import Order, check_once, check_players


def voiding(server: Server, actor: Member, number: int, void: bool) -> Action:
    """Void a game, or restore it."""
    players.require_moderator(server, actor, VoidGame.refused)
    game = service.find(server, number)
    if game.void and void:
        raise Refusal(
            msg("Game {game} is already void. /game restore brings it back.", game=number)
        )
    if not game.void and not void:
        raise Refusal(msg("Game {game} is not void.", game=number))
    return (VoidGame if void else RestoreGame)(game.ladder.id, number)


def editing(server: Server, actor: Member, number: int, told: Order[Somebody]) -> WithNewcomers:
    """`told` has the winners, the losers and the quitters, of whom any may be left out."""
    players.require_moderator(server, actor, EditGame.refused)
    game, old = service.find(server, number), ledger.finish_of(server, number)
    if not told.players:
        raise Refusal(msg("Say what to change: give winner, losers or quitters."))
    people = _with_erased(game, told.players)
    ids, newcomers = players.tentative_ids(server, people)
    # A seat keeps the id that it is stored under, which for a linked guest is not the member's.
    stored = {seat.player.id: key for seat, key in zip(game.seats, old.players, strict=True)}
    keys = [stored.get(player, player) for player in ids]
    rest = iter(keys)
    winners, *losers, quitters = ([*islice(rest, len(x))] for x in (*told.tiers, told.quitters))
    for part in (slice(len(ids) - len(quitters)), slice(len(ids) - len(quitters), None)):
        check_once(ids[part], (person.label for person in people[part]))
    order = _completed(old.order, winners, losers, quitters)
    new = Finish(order.players, order.winners, order.places)
    labels = {key: person.label for key, person in zip(keys, people, strict=True)}
    check_players(new.players, new.winners, (labels.get(player, "") for player in new.players))
    if old == new:
        raise Refusal(msg("Game {game} already has that result.", game=number))
    return WithNewcomers(EditGame(game.ladder.id, number, old, new), newcomers)


def _with_erased(game: Game, people: Sequence[Somebody]) -> list[Somebody]:
    erased = [x.player for x in game.seats if x.player.is_erased and x.player not in people]
    if people.count(ANY_ERASED) > len(erased):
        raise Refusal(
            msg(
                "Game {game} has no other “{name}”. Leave that one out.",
                game=game.number,
                name=DELETED,
            )
        )
    return [erased.pop(0) if person == ANY_ERASED else person for person in people]


def _completed(
    old: Order[int], winners: list[int], losers: list[list[int]], quitters: list[int]
) -> Order[int]:
    """What was not given stays as it was, but for the players who are named elsewhere."""
    named = {*winners, *chain(*losers), *quitters}

    def staying(ids: Iterable[int]) -> list[int]:
        return [player for player in ids if player not in named]

    were_first, *placed = map(staying, old.tiers)
    unplaced = staying(old.unplaced) + (staying(old.quitters) if quitters else [])
    if losers:
        placed, unplaced = [[p for p in tier if p not in quitters] for tier in losers], []
    elif winners and old.tiers[1:]:
        placed.insert(0, were_first)
    elif winners:  # where only winning gave a place, nobody else has one
        unplaced = were_first + unplaced
    if len(unplaced) == 1 and not any(placed):
        placed, unplaced = [unplaced], []
    tiers = [winners or were_first, *filter(None, placed)]
    return Order(tiers, unplaced, quitters or staying(old.quitters))
