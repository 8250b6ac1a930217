"""What the log says of reports."""

from bot.language.arranging import listed
from bot.language.messages import Phrase, msg, plural
from bot.league.reports import (
    Dismiss,
    Disputed,
    Fed,
    Lapsed,
    LetStand,
    Recorded,
    Ruled,
    TookBack,
    Withdrew,
)
from cogs.moderation.wording import Names, deed


@deed.register
def _disputed(action: Disputed, names: Names) -> Phrase:
    if action.game:
        return msg(
            "{actor} disputed game {game} (see `/game pending`)",
            actor=names.actor,
            game=action.game,
        )
    return msg(
        "{actor} disputed a report by {player} (see `/game pending`)",
        actor=names.actor,
        player=names.of(action.player),
    )


@deed.register
def _took_back(action: TookBack, names: Names) -> Phrase:
    if action.game:
        return msg(
            "{actor} took back their dispute of game {game}", actor=names.actor, game=action.game
        )
    return msg(
        "{actor} took back their dispute of a report by {player}",
        actor=names.actor,
        player=names.of(action.player),
    )


@deed.register
def _withdrew(action: Withdrew, names: Names) -> Phrase:
    return msg(
        "{actor} withdrew a disputed report: {result}",
        actor=names.actor,
        result=names.result(action.finish),
    )


@deed.register
def _dismissed(action: Dismiss, names: Names) -> Phrase:
    return msg(
        "{actor} dismissed a report by {player}", actor=names.actor, player=names.of(action.player)
    )


@deed.register
def _let_stand(action: LetStand, names: Names) -> Phrase:
    return msg(
        "{actor} let the disputed game {game} stand", actor=names.actor, game=action.game or 0
    )


@deed.register
def _ruled(action: Ruled, names: Names) -> Phrase:
    return msg(
        "{actor} ruled that the disputed game {game} counts", actor=names.actor, game=action.game
    )


@deed.register
def _recorded(action: Recorded, names: Names) -> Phrase:
    result = names.result(action.finish)
    return msg(
        "{actor} recorded game {game}: {result}", actor=names.actor, game=action.game, result=result
    )


@deed.register
def _lapsed(action: Lapsed, names: Names) -> Phrase:
    reporter, result = names.of(action.player), names.result(action.finish)
    return msg("A report by {player} lapsed: {result}", player=reporter, result=result)


@deed.register
def _fed(action: Fed, names: Names) -> Phrase:
    return msg(
        "⚠️ {player} won {games} against only {feeders} within a week, and hardly ever lost to them",
        player=names.of(action.player),
        games=plural("{count} game", "{count} games", action.wins),
        feeders=listed(map(names.of, action.feeders)),
    )
