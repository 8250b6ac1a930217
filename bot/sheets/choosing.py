"""Trying proposals on a table's rows, and settling on one or asking."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from bot.language.arranging import joined
from bot.language.messages import Phrase, Text, msg
from bot.sheets import ordering, words
from bot.sheets.codes import code_of
from bot.sheets.describing import describe, in_words
from bot.sheets.headers import Headed
from bot.sheets.ordering import Result
from bot.sheets.packed import Packed
from bot.sheets.proposing.grid import ENOUGH, Grid
from bot.sheets.proposing.layouts import proposals
from bot.sheets.questions import Question
from bot.sheets.roster import Roster
from bot.sheets.scheme import NONE, By, Scheme
from bot.sheets.sheet import Answer, Columns, Options

MOST_OFFERED = 8


@dataclass(frozen=True)
class Trial:
    """A scheme, and the games that it makes of some rows."""

    scheme: Scheme
    is_sure: bool
    roster: Roster
    results: Packed[Result]
    unplayed: Collection[int] = ()  # rows

    @cached_property
    def played(self) -> list[Result]:
        """A fixture without a result says nothing against a scheme."""
        unplayed = () if self.scheme.spans_rows else self.unplayed
        return [x for x in self.results if x.is_usable or x.row not in unplayed]

    @cached_property
    def code(self) -> str:
        return code_of(self.scheme)

    @cached_property
    def usable(self) -> dict[int, int]:
        """Indexes into the results, by row."""
        return {x.row: index for index, x in enumerate(self.results) if x.is_usable}

    def at(self, row: int) -> Result:
        return self.results[self.usable[row]]

    @property
    def is_plausible(self) -> bool:
        agreeing = sum(x.is_usable and not x.is_overruled for x in self.played)
        return 2 * agreeing >= len(self.played) > 0

    @property
    def is_patchy(self) -> bool:
        """Whether many of its games have no winner, although they are no draws."""
        unwon = sum(not (x.winners or x.is_level or len(x.players) == 1) for x in self.played)
        return unwon > len(self.played) / 4

    @property
    def unread(self) -> int:
        """How many of its games have nothing in its result columns."""
        return sum(result.is_blank for result in self.played)

    @property
    def is_corroborated(self) -> bool:
        """Whether a winner column and places or scores agree throughout."""
        has_both = self.scheme.winner != NONE and self.scheme.by is not By.WINNER
        return has_both and not any(self.results.field("is_overruled"))

    def games(self) -> Iterator[tuple[int, Text]]:
        return ((x.row, in_words(x, self.roster)) for x in self.results if x.is_usable)

    def differs_from(self, rival: "Trial") -> int | None:
        """The first row whose game has other winners. Scores may tie where places do not."""
        ours, theirs = self.roster.players, rival.roster.players
        for row in self.usable:
            if row in rival.usable:
                result, other = self.at(row), rival.at(row)
                won = {ours[p] for p in result.winners} <= {theirs[p] for p in other.winners}
                if not won or len(result.players) != len(other.players):
                    return row
        return None


def tried(scheme: Scheme, is_sure: bool, rows: Iterable[tuple[int, list[str]]]) -> Trial:
    roster = Roster()
    return Trial(scheme, is_sure, roster, Packed(Result, ordering.results(scheme, rows, roster)))


class Candidate:
    """A table under one header, with the schemes that make games of most of its sample."""

    def __init__(
        self, headed: Headed, stated: dict[str, list[int]], options: Options, is_chosen: bool
    ) -> None:
        """If the reading in `options` `is_chosen`, no other takes its place unasked."""
        self.headed, self.stated, self.options, self.is_chosen = headed, stated, options, is_chosen
        self.grid = Grid(headed.titles, headed.sample, stated, options.lowest_wins)
        doubted = By.HIGHEST if words.may_say_lowest(headed.above) else None
        trial_of = cache(partial(tried, is_sure=False, rows=headed.sample))  # schemes recur
        self.every = [
            replace(
                trial_of(scheme),
                is_sure=is_sure and scheme.by is not doubted,
                unplayed=self.grid.unplayed,
            )
            for scheme, is_sure in proposals(self.grid)
        ]
        self.trials = _ranked([trial for trial in self.every if trial.is_plausible])

    @property
    def picked(self) -> Trial | None:
        return next((t for t in self.trials if t.code == self.options.reading), None)

    @property
    def lead(self) -> Trial:
        return self.picked or self.trials[0]

    @property
    def is_sure(self) -> bool:
        return bool(self.picked or (self.trials and self.trials[0].is_sure and not self.is_chosen))

    def rivals(self, lead: Trial) -> list[Scheme]:
        """The other sure schemes, with which the whole file must agree."""
        if self.picked or lead.is_corroborated:
            return []
        sure = [trial.scheme for trial in self.trials if trial.is_sure]
        is_split_by_wins = lead.scheme.splits and lead.scheme.by is By.WINNER
        if is_split_by_wins and any(len(x.winners) > 1 for x in lead.results):
            sure.append(replace(lead.scheme, splits=False))  # teams' rows may alternate by chance
        alone = (s for s in sure if s.winner == NONE or s.grouping != lead.scheme.grouping)
        return [scheme for scheme in alone if scheme != lead.scheme]

    def answers(self, from_row: int = 0, using: int | None = None) -> list[Answer]:
        """Each scheme that reads the sample otherwise than those before it."""
        found: dict[object, Answer] = {}
        for trial in (t for t in self.trials if using is None or using in t.scheme.naming):
            games = list(trial.games())
            shown = [game for row, game in games if row >= from_row][:2] or [games[0][1]]
            label = describe(trial.scheme, self.headed, beside=self.lead.scheme)
            answer = Answer("reading", trial.code, label, joined(*shown, by="; "))
            found.setdefault(tuple(str(game) for _, game in games), answer)
        return list(found.values())[:MOST_OFFERED]

    def question(self, row: int | None = None) -> Question:
        asked = (
            msg("Which of these is the right reading?")
            if row is None
            else msg("The columns disagree on row {row}. Which reading is right?", row=row)
        )
        return Question(asked, self.answers(row or 0))

    def columns(self) -> Columns:
        samples = [", ".join(list(dict.fromkeys(c.filled))[:3]) for c in self.grid.every]
        labels = [self.headed.label(column.index) for column in self.grid.every]
        return Columns(labels, samples, self.answers(), self.options.picked)


def _ranked(trials: Sequence[Trial]) -> list[Trial]:
    """Sure ones first. Headers are taken for names unasked only where no cells could be."""
    in_cells = [trial for trial in trials if not trial.scheme.seats[0].name]
    titles_say_so = any(trial.is_sure for trial in in_cells)
    by_rows = any(trial.scheme.spans_rows for trial in in_cells)

    def is_sure(trial: Trial) -> bool:
        if not trial.scheme.seats[0].name:
            return trial.is_sure and not (trial.is_patchy and len(trial.results) >= ENOUGH)
        is_doubted = titles_say_so or (
            by_rows and trial.scheme.by is not By.PLACE and trial.scheme.winner == NONE
        )
        return trial.is_sure and not (trial.is_patchy or is_doubted)

    earlier = Counter[Phrase]()

    def rank(trial: Trial) -> tuple[bool, bool, bool, int, int]:
        """The layouts take turns, so that one with many readings crowds no other out."""
        earlier[layout := trial.scheme.layout] += 1
        unread = trial.unread if trial.is_sure else 0
        turn = 0 if trial.is_sure else (earlier[layout] - 1) // 4
        return not trial.is_sure, not trial.is_corroborated, trial.is_patchy, unread, turn

    return sorted((replace(trial, is_sure=is_sure(trial)) for trial in trials), key=rank)
