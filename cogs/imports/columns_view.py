"""Change columns: menus of the file's own headers, under the games as they now read."""

from bot.client import style
from bot.client.cards import Card
from bot.client.controls import MENU_SIZE, PRIMARY, Button, Control, Menu, Option
from bot.client.reply import Reply
from bot.language.messages import Text, msg
from bot.league.imports import Preview, Summary
from bot.sheets.questions import TO_PICK, Question
from bot.sheets.sheet import Columns
from cogs.imports import views
from cogs.imports.clicks import PickColumns, ShowImport
from cogs.moderation.views import Cancel


def menus(found: Preview, draft: int) -> Reply:
    if not found.columns:
        return views.preview(found, draft)
    controls: list[Control] = [
        Menu(prompt, PickColumns(draft, role).custom_id, headers, many=True, optional=True)
        for role, prompt in TO_PICK.items()
        if (headers := _headers(found.columns, role))
    ]
    if found.columns.readings:
        controls.append(views.answer_menu(msg("Or pick a reading"), found.columns.readings, draft))
    controls.append(Button(msg("Preview"), ShowImport(draft, False), PRIMARY))
    controls.append(Button(msg("Cancel"), Cancel(draft)))
    return Reply(
        Card(msg("Change columns"), _as_it_reads(found), style.ORANGE), controls, private=True
    )


def _headers(columns: Columns, role: str) -> list[Option]:
    picked = columns.picked.get(role, ())
    every = enumerate(zip(columns.titles, columns.samples, strict=True))
    return [Option(at, title, sample, at in picked) for at, (title, sample) in every if sample][
        :MENU_SIZE
    ]


def _as_it_reads(found: Preview) -> list[Text]:
    if isinstance(found.outcome, Summary):
        return views.first_games(found.outcome)
    if isinstance(found.outcome, Question):
        return views.question_lines(found.outcome)
    return [style.fitted(found.outcome.message, 1000)]
