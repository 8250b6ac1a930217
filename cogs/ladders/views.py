"""Changes to ladders in words."""

from bot.client import reply, style
from bot.client.cards import Card
from bot.client.clicks import Click
from bot.client.controls import PRIMARY, Button
from bot.client.interaction import Interaction
from bot.client.reply import Reply
from bot.client.style import name
from bot.language.messages import Phrase, msg
from bot.league import rescoring
from bot.league.ladders import (
    ArchiveLadder,
    ChangeScoring,
    CreateLadder,
    MakeChannelDefault,
    MakeDefault,
    RenameLadder,
)
from bot.league.moderation import LogEntry
from bot.league.rescoring import Rescore
from bot.rules.rating.scoring import Scoring
from cogs.moderation.wording import Names, deed, follow_up, question
from cogs.settings import views as settings_views


class AskToRescore(Click, tag="rescore"):
    ladder: int
    scoring: Scoring


@deed.register
def _created(action: CreateLadder, names: Names) -> Phrase:
    return msg("{actor} created the ladder {name}", actor=names.actor, name=name(action.name))


@deed.register
def _renamed(action: RenameLadder, names: Names) -> Phrase:
    old, new = name(action.old), name(action.new)
    return msg("{actor} renamed the ladder {old} to {new}", actor=names.actor, old=old, new=new)


@deed.register
def _archived(action: ArchiveLadder, names: Names) -> Phrase:
    if action.archived:
        return msg("{actor} archived the ladder {name}", actor=names.actor, name=name(action.name))
    return msg("{actor} reopened the ladder {name}", actor=names.actor, name=name(action.name))


@deed.register
def _made_default(action: MakeDefault, names: Names) -> Phrase:
    return msg("{actor} made {name} the default ladder", actor=names.actor, name=name(action.name))


@deed.register
def _changed_scoring(action: ChangeScoring, names: Names) -> Phrase:
    return settings_views.changed(names, msg("Scoring"), action.old.label, action.new.label)


@deed.register
def _made_channel_default(action: MakeChannelDefault, names: Names) -> Phrase:
    actor, ladder, channel = names.actor, name(action.name), f"<#{action.channel}>"
    if action.new:
        return msg(
            "{actor} made {name} the default ladder in {channel}",
            actor=actor,
            name=ladder,
            channel=channel,
        )
    return msg(
        "{actor} stopped {name} being the default ladder in {channel}",
        actor=actor,
        name=ladder,
        channel=channel,
    )


@deed.register
def _rescored(action: Rescore, names: Names) -> Phrase:
    return msg(
        "{actor} gave all games {scoring} scoring", actor=names.actor, scoring=action.scoring.label
    )


@question.register
def _rescore(action: Rescore, names: Names) -> tuple[Phrase, Phrase]:
    return msg("Rescore with {scoring} scoring?", scoring=action.scoring.label), msg(
        "Every game is worked out again, in closed seasons too. New games get this scoring."
    )


@follow_up.register(ChangeScoring)
async def _offer_rescoring(
    effect: ChangeScoring, interaction: Interaction, entry: LogEntry
) -> None:
    """After an undo, for the games that were played in between."""
    leagues, guild = interaction.client.leagues, interaction.guild_id
    if ladder := await leagues.read(guild, rescoring.if_last_scored_otherwise, effect.ladder):
        text = msg(
            "The games played in between still have {old} scoring. "
            "You can work the whole ladder out again with {new} scoring.",
            old=effect.old.label,
            new=ladder.scoring.label,
        )
        button = Button(msg("Rescore"), AskToRescore(ladder.id, ladder.scoring), PRIMARY)
        await reply.send(interaction, Reply(Card("", [text], style.ORANGE), [button], private=True))
