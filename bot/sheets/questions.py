"""Asking what a file does not settle."""

from collections.abc import Sequence

from bot.errors import Refusal
from bot.language.arranging import joined, layout
from bot.language.messages import Text, msg
from bot.sheets.sheet import Answer, Columns

TO_PICK = {
    "player": msg("The players' names are in…"),
    "result": msg("The result is in…"),
    "key": msg("Games are told apart and dated by…"),
}


class Unclear(Refusal):
    """Picking other columns may mend it."""

    columns: Columns | None = None


class Question(Unclear):
    """Its message gives each answer as the terminal's option."""

    def __init__(self, asked: Text, answers: Sequence[Answer]) -> None:
        self.asked, self.answers = asked, answers
        each = (layout("--{} {}: {} ({})", a.option, a.value, a.label, a.sample) for a in answers)
        super().__init__(joined(asked, *each, by="\n"))
