"""The questions that an import asks at the terminal."""

import re
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence

from bot.cli.common import confirmed, counted, showing_progress
from bot.errors import OperatorError
from bot.language.messages import Text
from bot.sheets.questions import TO_PICK, Question, Unclear
from bot.sheets.sheet import TERMINAL, Answer, Columns, Options, Remembered, Sheet, Source

YES, CHANGE = "y", "c"


def can_ask(args: Namespace) -> bool:
    return not args.yes and sys.stdin.isatty()


def until_clear(
    args: Namespace,
    source: Source,
    options: Options,
    now: int,
    remembered: Mapping[int, Remembered],
) -> tuple[Sheet, Options]:
    """Where it cannot ask, the question is the refusal."""
    from bot.sheets.reading import read

    while True:
        try:
            with showing_progress():
                return read(source, options, TERMINAL, now, remembered), options
        except Unclear as unclear:
            if not can_ask(args):
                raise
            if isinstance(unclear, Question):
                answer = _one_of(unclear.asked, unclear.answers, bool(unclear.columns))
            else:
                answer = _one_of(unclear.message, (), bool(unclear.columns))
            if answer:
                options = options.answering(answer.option, answer.value)
            elif unclear.columns:
                options = _pick_columns(unclear.columns, options)


def to_import(args: Namespace, games: int) -> str:
    """YES, CHANGE, or nothing."""
    question = f"Import {counted(games, 'game')}?"
    if not can_ask(args):
        return YES if confirmed(args, question) else ""
    typed = input(f"{question} [y/N, or c to change columns] ").strip().lower()
    if typed not in (YES, "yes", CHANGE):
        print("Nothing was changed.")
        return ""
    return typed[0]


def change_columns(columns: Columns, options: Options) -> Options:
    answer = _one_of("Which of these is the right reading?", columns.readings, can_pick=True)
    return (
        options.answering(answer.option, answer.value)
        if answer
        else _pick_columns(columns, options)
    )


def _one_of(asked: Text, answers: Sequence[Answer], can_pick: bool) -> Answer | None:
    """None to pick the columns instead."""
    offered: dict[str, Answer | None] = {}
    print(asked)
    for number, answer in enumerate(answers, 1):
        print(f"{number:>3}  {answer.label!s}: {answer.sample!s}")
        offered[str(number)] = answer
    if can_pick:
        print(f"{CHANGE:>3}  Pick the columns yourself")
        offered[CHANGE] = None
    while typed := input("Your choice, or nothing to stop: ").strip().lower():
        if typed in offered:
            return offered[typed]
        print(f"That is none of {', '.join(offered)}.")
    raise OperatorError("Nothing was changed.")


def _pick_columns(columns: Columns, options: Options) -> Options:
    for number, (title, sample) in enumerate(zip(columns.titles, columns.samples, strict=True), 1):
        print(f"{number:>3}  {title!s}: {sample[:70]}")
    print("Give columns by their numbers, such as 2 3, or nothing to leave it to Furball.")
    print("Put partners next to each other, and results in the order of the names.")
    for role, prompt in TO_PICK.items():
        picked = _numbers(prompt, len(columns.titles))
        options = options.picking(role, [number - 1 for number in picked])
    return options


def _numbers(prompt: Text, most: int) -> list[int]:
    known = {str(number): number for number in range(1, most + 1)}
    while not set(typed := re.findall(r"[^\s,;]+", input(f"{prompt!s} "))) <= known.keys():
        print(f"Give numbers from 1 to {most}, with spaces between them.")
    return [known[each] for each in dict.fromkeys(typed)]
