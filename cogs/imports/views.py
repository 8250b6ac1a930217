"""An import's preview and its outcome."""

from collections.abc import Sequence
from dataclasses import replace

from bot.client import style
from bot.client.cards import Card
from bot.client.controls import MENU_SIZE, SUCCESS, Button, Menu, Option
from bot.client.reply import Reply, notice
from bot.client.style import badge, name, safe
from bot.language.arranging import joined, layout
from bot.language.messages import Phrase, Text, msg, plural
from bot.league.imports import Imported, Preview, Summary
from bot.league.players import Player
from bot.sheets.questions import Question
from bot.sheets.sheet import Answer
from cogs.imports.clicks import AnswerQuestion, ConfirmImport, CountNow, LinkNamesake, ShowImport
from cogs.moderation.views import Cancel, confirm_or_cancel
from cogs.moderation.wording import Names, deed

_SHOWN_ANSWERS, _SHOWN_LEFT_OUT = 10, 8
_LEFT_OUT = "left-out.txt"


def preview(found: Preview, draft: int) -> Reply:
    change = [Button(msg("Change columns"), ShowImport(draft, True))] if found.columns else []
    if isinstance(found.outcome, Summary):
        return _summary(found.outcome, found.file, draft, change)
    buttons = [*change, Button(msg("Cancel"), Cancel(draft))]
    if not isinstance(found.outcome, Question):
        return Reply(Card("", [safe(found.outcome.message)], style.RED), buttons, private=True)
    card = Card(msg("One question"), question_lines(found.outcome), style.ORANGE)
    menu = answer_menu(msg("Pick one"), found.outcome.answers[:_SHOWN_ANSWERS], draft)
    return Reply(card, [menu, *buttons], private=True)


def question_lines(question: Question) -> list[Text]:
    answers = (
        layout("**{}**\n{}", style.fitted(each.label, 150), style.fitted(each.sample, 200))
        for each in question.answers[:_SHOWN_ANSWERS]
    )
    return [style.fitted(question.asked, 300), "", *answers]


def answer_menu(prompt: Text, answers: Sequence[Answer], draft: int) -> Menu:
    options = [Option(f"{x.option}={x.value}", x.label, x.sample) for x in answers[:MENU_SIZE]]
    return Menu(prompt, AnswerQuestion(draft).custom_id, options)


def first_games(summary: Summary) -> list[Text]:
    return [
        layout("`{}` {}", n, style.fitted(game, 200)) for n, game in enumerate(summary.first, 1)
    ]


def _summary(summary: Summary, file: str, draft: int, change: list[Button]) -> Reply:
    facts = [(msg("File"), file), *summary.facts]
    lines = [*first_games(summary), ""]
    lines += [layout("**{}:** {}", label, style.fitted(text, 250)) for label, text in facts]
    lines += ["", layout("⚠️ {}", summary.warning)] if summary.warning else []
    if summary.new:
        card = Card(
            plural("Import {count} game?", "Import {count} games?", summary.new),
            lines,
            style.ORANGE,
        )
    else:
        card = Card(msg("Nothing new to import"), lines, style.GREY)
    top = [
        layout("`{}` {} {} · **{}**", f"{at:>2}", badge(r), name(who), r)
        for at, who, r in summary.top
    ]
    card.add(msg("The board afterwards"), top)

    reasons = [
        msg("Row {row}: {reason}", row=row, reason=why) for row, why in summary.left_out[:50_000]
    ]
    heading: Text = plural("{count} game left out", "{count} games left out", len(summary.left_out))
    files = {}
    if len(reasons) > _SHOWN_LEFT_OUT:
        heading = msg("{games}, listed in {file}", games=heading, file=_LEFT_OUT)
        files[_LEFT_OUT] = joined(*reasons, by="\n")
    card.add(heading, [safe(reason) for reason in reasons[:_SHOWN_LEFT_OUT]])
    buttons = confirm_or_cancel(ConfirmImport(draft), draft, SUCCESS) if summary.new else []
    buttons += [Button(msg("Count them now"), CountNow(draft))] if summary.warning else []
    buttons += change if summary.new else []
    return Reply(card, buttons, private=True, files=files)


def imported(games: int, entry: int | None, namesakes: Sequence[tuple[Player, Player]]) -> Reply:
    if entry is None:
        return notice(
            msg("Those games came in meanwhile, so nothing was added."), colour=style.GREY
        )
    done = plural(
        "Imported {count} game. `/admin undo entry:{entry}` takes them back.",
        "Imported {count} games. `/admin undo entry:{entry}` takes them back.",
        games,
        entry=entry,
    )
    shown = notice(done, msg("`/admin link` gives a guest's games to a member."))
    pairs = [
        Option(
            f"{guest.id} {member.id}",
            msg("{guest} (guest) is {member}", guest=guest.name, member=member.name),
        )
        for guest, member in namesakes[:MENU_SIZE]
    ]
    menu = Menu(msg("Link a guest to the member of that name"), LinkNamesake().custom_id, pairs)
    return replace(shown, controls=[menu] if pairs else [])


@deed.register
def _imported(action: Imported, names: Names) -> Phrase:
    return plural(
        "{actor} imported {count} game from {file}",
        "{actor} imported {count} games from {file}",
        action.games,
        actor=names.actor,
        file=name(action.file),
    )
