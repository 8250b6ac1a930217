"""Corrections in words, and telling the channel of them."""

from bot.client import reply
from bot.client.interaction import Interaction
from bot.client.style import name
from bot.language.messages import Phrase, msg
from bot.league import games
from bot.league.games import Backdated, EditGame, GameCorrection, MoveGame, RestoreGame, VoidGame
from bot.league.moderation import LogEntry
from cogs.games import views
from cogs.moderation.wording import Names, deed, follow_up, question


@deed.register
def _voided(action: VoidGame, names: Names) -> Phrase:
    return msg("{actor} voided game {game}", actor=names.actor, game=action.game)


@deed.register
def _restored(action: RestoreGame, names: Names) -> Phrase:
    return msg("{actor} restored game {game}", actor=names.actor, game=action.game)


@deed.register
def _edited(action: EditGame, names: Names) -> Phrase:
    old, new = names.result(action.old), names.result(action.new)
    return msg(
        "{actor} edited game {game} from {old} to {new}",
        actor=names.actor,
        game=action.game,
        old=old,
        new=new,
    )


@deed.register
def _backdated(action: Backdated, names: Names) -> Phrase:
    return msg(
        "{actor} put game {game} in after game {after}",
        actor=names.actor,
        game=action.game,
        after=action.after,
    )


@question.register
def _void(action: VoidGame, names: Names) -> tuple[Phrase, Phrase]:
    return msg("Void game {game}?", game=action.game), msg(
        "It stays in the history, and no longer counts."
    )


@question.register
def _restore(action: RestoreGame, names: Names) -> tuple[Phrase, Phrase]:
    return msg("Restore game {game}?", game=action.game), msg("It counts again, in its old place.")


@question.register
def _edit(action: EditGame, names: Names) -> tuple[Phrase, Phrase]:
    return msg("Edit game {game}?", game=action.game), msg(
        "It keeps its number and its place in time."
    )


@deed.register
def _moved(action: MoveGame, names: Names) -> Phrase:
    old, new = map(name, action.names)
    return msg(
        "{actor} moved game {game} from {old} to {new}",
        actor=names.actor,
        game=action.game,
        old=old,
        new=new,
    )


@question.register
def _move(action: MoveGame, names: Names) -> tuple[Phrase, Phrase]:
    title = msg("Move game {game} to {ladder}?", game=action.game, ladder=name(action.names[1]))
    return title, msg("It keeps its number and its time, and gets that ladder's scoring.")


@follow_up.register(GameCorrection)
async def _announce(effect: GameCorrection, interaction: Interaction, entry: LogEntry) -> None:
    game = await interaction.client.leagues.read(
        interaction.guild_id, games.as_it_stands, effect.game
    )
    await reply.announce(interaction, views.with_story(game, [entry]))
