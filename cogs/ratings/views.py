"""Resets, adjustments and seasons in words."""

from bot.client import reply, style
from bot.client.cards import Card
from bot.client.interaction import Interaction
from bot.client.reply import Reply
from bot.client.style import name
from bot.language.arranging import joined, layout, listed
from bot.language.messages import Phrase, Text, msg, plural
from bot.league import standings
from bot.league.ledger import Season
from bot.league.moderation import LogEntry
from bot.league.ratings import Reset, SetRating, StartSeason, SwitchSeason
from bot.league.standings import Honours
from bot.rules.rating.ranks import START
from bot.text import signed
from cogs.moderation import views as moderation_views
from cogs.moderation.wording import Names, deed, follow_up, question
from cogs.standings.views import MEDALS


@deed.register
def _set(action: SetRating, names: Names) -> Phrase:
    return msg(
        "{actor} set {player} from {old} to {new}",
        actor=names.actor,
        player=names.of(action.player),
        old=action.old,
        new=action.new,
    )


@deed.register
def _did_reset(action: Reset, names: Names) -> Phrase:
    if action.player:
        return msg("{actor} reset {player}", actor=names.actor, player=names.of(action.player))
    return msg("{actor} reset everyone", actor=names.actor)


@deed.register
def _started(action: StartSeason, names: Names) -> Phrase:
    return msg(
        "{actor} started {season}, carrying over {percent}%",
        actor=names.actor,
        season=name(action.season.label),
        percent=action.carry_over,
    )


@question.register
def _reset(action: Reset, names: Names) -> tuple[Phrase, Phrase]:
    if action.player:
        title = msg("Reset {player}?", player=names.of(action.player))
        return title, msg("They go back to {start} with a clean record.", start=START)
    return msg("Reset everyone?"), msg("All go back to {start} with a clean record.", start=START)


@question.register
def _start(action: StartSeason, names: Names) -> tuple[Phrase, Phrase]:
    title = msg("Start {season}?", season=name(action.season.label))
    if not action.carry_over:
        return title, msg("The standings close, and ratings return to {start}.", start=START)
    return title, msg(
        "The standings close. Ratings keep {percent}% of their distance from {start}.",
        percent=action.carry_over,
        start=START,
    )


@follow_up.register(StartSeason)
async def _announce(effect: StartSeason, interaction: Interaction, entry: LogEntry) -> None:
    leagues, guild = interaction.client.leagues, interaction.guild_id
    closed = await leagues.long_read(guild, standings.honours_of, effect.ladder, effect.number - 1)
    await reply.announce(interaction, _podium(closed, effect.season))


@follow_up.register(SwitchSeason)
async def _announce_switch(effect: SwitchSeason, interaction: Interaction, entry: LogEntry) -> None:
    """The channel last heard of another season."""
    board = await interaction.client.leagues.read(
        interaction.guild_id, standings.board, effect.ladder
    )
    title = msg("{season} is the running season", season=name(board.season.label))
    await reply.announce(
        interaction, Reply(Card(title, [moderation_views.line(entry)], style.GOLD))
    )


def _honours(closed: Honours) -> list[Text]:
    named = (
        (msg("Most wins"), closed.wins, str),
        (msg("Most games"), closed.games, str),
        (msg("Longest streak"), closed.streak, str),
        (msg("Biggest climb"), closed.climb, signed),
    )
    return [
        layout(
            "{}: **{}** ({})",
            label,
            listed((name(x.label, 40) for x in each.holders), 3),
            shown(each.best),
        )
        for label, each, shown in named
        if each.holders
    ]


def _podium(closed: Honours, following: Season) -> Reply:
    board = closed.board
    lines = [
        joined(
            layout("{} **{}**", MEDALS[line.place - 1], name(line.player.label)),
            line.rating,
            plural("{count} win", "{count} wins", line.wins),
        )
        for line in board.page.items
        if line.place <= 3
    ]
    lines = [*lines, "", *_honours(closed)] if lines else [msg("Nobody was on the board.")]
    lines += ["", msg("**{season}** starts now.", season=name(following.label))]
    footer = joined(
        board.ladder.label, plural("{count} player", "{count} players", board.page.total)
    )
    title = msg("🏁 {season} is over", season=name(board.season.label))
    return Reply(Card(title, lines, style.GOLD, footer))
