"""Change columns: menus of the file's own headers, under the games as they now read."""

from bot.client import style
from bot.client.cards import Card
from bot.client.controls import MENU_SIZE, PRIMARY, Button, Control, Menu, Option
from bot.client.reply import Reply
from bot.language.messages import Text, msg
from bot.league.imports import Preview, Summary
from bot.sheets.questions import TO_PICK, Question
from cogs.imports import views
from cogs.imports.clicks import PickColumns, ShowImport


def menus(found: Preview, draft: int) -> Reply:
    if not found.columns:
        return views.preview(found, draft)
    titles, samples = found.columns.titles, found.columns.samples
    headers = [Option(index, title, samples[index]) for index, title in enumerate(titles)]
    filled = [header for header in headers if header.description][:MENU_SIZE]
    controls: list[Control] = [
        Menu(prompt, PickColumns(draft, role).custom_id, filled, many=True)
        for role, prompt in TO_PICK.items()
        if filled
    ]
    if found.columns.readings:
        controls.append(views.answer_menu(msg("Or pick a reading"), found.columns.readings, draft))
    controls.append(Button(msg("Preview"), ShowImport(draft, False), PRIMARY))
    return Reply(
        Card(msg("Change columns"), _as_it_reads(found), style.ORANGE), controls, private=True
    )


def _as_it_reads(found: Preview) -> list[Text]:
    if isinstance(found.outcome, Summary):
        return views.first_games(found.outcome)
    why = found.outcome.asked if isinstance(found.outcome, Question) else found.outcome.message
    return [style.fitted(why, 1000)]
