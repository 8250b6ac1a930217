"""From a moderator's request to the correction that carries it out."""

from collections.abc import Sequence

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
from bot.rules.rating.places import check_once, check_players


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


def editing(
    server: Server,
    actor: Member,
    number: int,
    winners: Sequence[Somebody],
    losers: Sequence[Somebody],
) -> WithNewcomers:
    """With no winners given, the game's stay. With no losers, all its other players lose."""
    players.require_moderator(server, actor, EditGame.refused)
    game, old = service.find(server, number), ledger.finish_of(server, number)
    if not (winners or losers):
        raise Refusal(msg("Say what to change: give winner, losers or both."))
    people = _with_erased(game, [*winners, *losers])
    ids, newcomers = players.tentative_ids(server, people)
    check_once(ids, (person.label for person in people))
    # A seat keeps the id that it is stored under, which for a linked guest is not the member's.
    stored = {seat.player.id: key for seat, key in zip(game.seats, old.players, strict=True)}
    new = _completed(old, [stored.get(player, player) for player in ids], len(winners))
    check_players(new.players, new.winners, ())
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


def _completed(old: Finish, named: list[int], winners: int) -> Finish:
    if not winners:
        staying = [player for player in old.players[: old.winners] if player not in named]
        return Finish(staying + named, len(staying))
    if winners < len(named):
        return Finish(named, winners)
    rest = [(p, at) for p, at in zip(old.players, old.all_places, strict=True) if p not in named]
    before = [at for _, at in rest]
    # They keep their order and their ties. Where only winning gave a place, nobody has one.
    places = [
        at and winners + 1 + before.index(at) if max(old.all_places) > 1 else 0 for at in before
    ]
    in_order = places == list(range(winners + 1, winners + 1 + len(rest)))
    return Finish(
        named + [p for p, _ in rest], winners, None if in_order or len(rest) == 1 else places
    )
