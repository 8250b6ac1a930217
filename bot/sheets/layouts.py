"""Getting each game's finishing order out of the three layouts."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from bot.errors import Refusal
from bot.sheets import cells
from bot.sheets.cells import UNPLACED, Roster
from bot.sheets.headers import Header
from bot.sheets.sheet import Options, Unusable
from bot.text import listed, name_key

Numbered = Iterable[tuple[int, list[str]]]  # each row has one empty cell after the header's last
Finishers = list[tuple[int, int]]  # (place, player)
_ABSENT = -1  # the column of a role that the sheet does not have: that empty cell


class Result(NamedTuple):
    row: int
    date: str
    finishers: Finishers | Unusable
    scoring: str
    note: str


class _Reader:
    def __init__(self, header: Header, roster: Roster, options: Options) -> None:
        self.header, self.roster, self.options = header, roster, options

    def column(self, role: str) -> int:
        return self.header.roles.get(role, _ABSENT)

    def results(self, rows: Numbered) -> Iterator[Result]:
        extras = itemgetter(*map(self.column, ("date", "scoring", "note")))
        for number, row in rows:
            date, scoring, note = extras(row)
            finishers: Finishers | Unusable
            try:
                finishers = self.finishers(number, row)
            except Unusable as reason:
                finishers = reason
            yield Result(number, date, finishers, scoring, note)

    def finishers(self, number: int, row: list[str]) -> Finishers:
        raise NotImplementedError

    def named(self, cell: str) -> list[int]:
        return [self.roster.index(name) for name in cells.names(cell)]

    def disagreement(
        self, row: int, one: tuple[str, set[int]], other: tuple[str, set[int]], fix: str
    ) -> Refusal:
        says = [
            f"{title} says {listed(self.roster.players[p].name for p in sorted(who))}"
            for title, who in (one, other)
        ]
        return Refusal(f"Two columns disagree on who won in row {row}: {listed(says)}. {fix}")

    def with_winners(self, number: int, row: list[str], finishers: Finishers) -> Finishers:
        """Add the winner column's players, or check them against those in first place."""
        stated = self.named(row[self.column("winner")])
        first = {player for place, player in finishers if place == 1}
        if first and stated and first != set(stated):
            title = self.header.title("winner")
            fix = f"Correct the row, or leave {title} out with the ignore option."
            raise self.disagreement(number, (title, set(stated)), ("first place", first), fix)
        return finishers if first else [(1, player) for player in stated] + finishers


class ByGame(_Reader):
    def finishers(self, number: int, row: list[str]) -> Finishers:
        header = self.header
        found = [(place, p) for place, column in header.ranked for p in self.named(row[column])]
        found = self.with_winners(number, row, found)
        for player in (p for column in header.losers for p in self.named(row[column])):
            found.append((max(2, len(found) + 1), player))
        seen = {player for _, player in found}
        others = (p for column in header.players for p in self.named(row[column]))
        return found + [(UNPLACED, player) for player in others if player not in seen]


class ByColumn(_Reader):
    def finishers(self, number: int, row: list[str]) -> Finishers:
        played = [
            (place, column)
            for column in self.header.players
            if row[column] and (place := cells.place(row[column])) is not None
        ]
        if any(place > 1 for place, _ in played) and any(row[c].strip() == "0" for _, c in played):
            raise Refusal(
                f"Row {number} has both places and a 0, which could mean absent or beaten. "
                "Leave an absent player's cell blank, and write DNF for a loser without a place."
            )
        found = [(place, self.roster.index(self.header.titles[c])) for place, c in played]
        return self.with_winners(number, row, found) if any(p == 1 for p, _ in found) else found


class _Group(NamedTuple):
    """The rows of one game, as parallel lists, which for millions of rows is a third the size."""

    row: int
    date: str
    scoring: str
    note: str
    players: list[int | Unusable]
    verdicts: list[tuple[str, str, str]]  # the place, score and winner cells


class ByPlayer(_Reader):
    def results(self, rows: Numbered) -> Iterator[Result]:
        for nights in self._groups(rows).values():
            results = [
                Result(group.row, group.date, self._order(group), group.scoring, group.note)
                for group in nights.values()
            ]
            if len(results) > 1 and self._is_one_game(list(nights.values()), results):
                results = [results[0]._replace(finishers=Unusable("its rows have different dates"))]
            yield from results

    def _groups(self, rows: Numbered) -> dict[str, dict[str, _Group]]:
        """The rows by game and then by date, since game numbers may start again each night."""
        whose = itemgetter(*map(self.column, ("game", "date", "player", "discord_id")))
        verdict_of = itemgetter(*map(self.column, ("place", "score", "winner")))
        extras = itemgetter(*map(self.column, ("scoring", "note")))
        groups: dict[str, dict[str, _Group]] = {}
        verdicts: dict[tuple[str, str, str], tuple[str, str, str]] = {}
        game, date, last = "", "", None
        for number, row in rows:
            game_cell, date_cell, name, discord_id = whose(row)
            if (game_cell, date_cell) != last:
                last = game_cell, date_cell
                # A blank cell continues the row above, as under a merged cell.
                key = name_key(game_cell).removesuffix(".0").removesuffix(",0") or game
                if date_cell.strip() or key != game:
                    date = date_cell.strip() or next(reversed(groups.get(key, ())), "")
                nights = groups.setdefault(game := key, {})
                if date not in nights:
                    nights[date] = _Group(number, date, *extras(row), [], [])  # type: ignore[call-arg]
                group = nights[date]
            try:
                group.players.append(self.roster.index(name, discord_id))
            except Unusable as reason:
                group.players.append(reason)
            verdict = verdict_of(row)
            group.verdicts.append(verdicts.setdefault(verdict, verdict))
        return groups

    def _is_one_game(self, nights: list[_Group], results: list[Result]) -> bool:
        """Whether rows under one game number belong together although their dates differ."""
        players = [player for group in nights for player in group.players]
        whole = (
            isinstance(r.finishers, list)
            and len(r.finishers) > 1
            and min(p or 2 for p, _ in r.finishers) == 1
            for r in results
        )
        return "game" in self.header.roles and len(set(players)) == len(players) and not all(whole)

    def _order(self, group: _Group) -> Finishers | Unusable:
        players = [player for player in group.players if isinstance(player, int)]
        if len(players) < len(group.players):
            return next(reason for reason in group.players if isinstance(reason, Unusable))
        places, scores, marks = zip(*group.verdicts, strict=True)
        opinions: dict[str, list[int]] = {}
        try:
            if any(places):
                opinions["place"] = [cells.place(cell) or UNPLACED for cell in places]
            if any(marks):
                known = self.roster.players
                wins = (
                    cells.is_win(cell, known[p]) for cell, p in zip(marks, players, strict=True)
                )
                opinions["winner"] = list(map(int, wins))
            if any(scores):
                opinions["score"] = self._by_score(scores)
        except Unusable as reason:
            return reason
        return list(zip(self._agreed(group.row, players, opinions), players, strict=True))

    def _by_score(self, scores: Sequence[str]) -> list[int]:
        values = list(map(cells.score, scores))
        best = sorted((v for v in values if v is not None), reverse=not self.options.lowest_wins)
        return [UNPLACED if value is None else best.index(value) + 1 for value in values]

    def _agreed(self, row: int, players: list[int], opinions: dict[str, list[int]]) -> list[int]:
        """The places by the first column that names a winner. Scores may tie where it does not."""
        roles = [role for role, places in opinions.items() if 1 in places]
        if len(roles) < 2:
            return opinions[roles[0]] if roles else [UNPLACED] * len(players)
        winners = {
            r: {p for p, at in zip(players, opinions[r], strict=True) if at == 1} for r in roles
        }
        lead = roles[0]
        for role in roles[1:]:
            if winners[lead] != winners[role] and not (
                role == "score" and winners[lead] < winners[role]
            ):
                one, other = ((self.header.title(r), winners[r]) for r in (lead, role))
                fix = f"Name the column that decides with the {lead} or the {role} option."
                raise self.disagreement(row, one, other, fix)
        if lead == "winner" and "score" in roles:
            by_score = zip(opinions["winner"], opinions["score"], strict=True)
            return [won or (place and max(2, place)) for won, place in by_score]
        return opinions[lead]
