"""Putting a sheet's rows together into games, as a scheme describes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import compress
from operator import itemgetter
from typing import NamedTuple

from bot.language.messages import msg
from bot.sheets import cells
from bot.sheets.roster import Roster
from bot.sheets.scheme import NONE, By, Scheme, Seat
from bot.sheets.sheet import Unusable

Numbered = Iterable[tuple[int, list[str]]]


class Says(NamedTuple):
    """What a row says of one player."""

    position: int
    side: str
    result: str
    mark: str  # the winner column's cell


@dataclass(slots=True)
class Group:
    """One game's players. For millions of rows, parallel lists are a third the size of pairs."""

    row: int
    label: str
    date: str
    scoring: str
    note: str
    players: list[int] = field(default_factory=list)
    says: list[Says] = field(default_factory=list)
    flaw: Unusable | None = None

    def part(self, start: int, end: int) -> "Group":
        players, says = self.players[start:end], self.says[start:end]
        return replace(self, row=self.row + start, players=players, says=says)


class Grouper:
    def __init__(self, scheme: Scheme, roster: Roster) -> None:
        self._scheme, self._roster = scheme, roster
        self._said: dict[tuple[int, str, str, str], Says] = {}

    def groups(self, rows: Numbered) -> Iterable[Group]:
        if self._scheme.spans_rows:
            return self._by_key(rows)
        each = self._by_row(_rises(rows, self._scheme) if self._scheme.by is By.RISE else rows)
        return _without_mirror_images(each) if self._scheme.mirrored else each

    def _new(self, number: int, row: list[str], label: str, date: str) -> Group:
        return Group(number, label, date, row[self._scheme.scoring], row[self._scheme.note])

    def _by_row(self, rows: Numbered) -> Iterator[Group]:
        scheme, date = self._scheme, ""
        label = scheme.keys[0] if scheme.keys else NONE
        for number, row in rows:
            date = row[scheme.date].strip() or date  # written once for a whole evening
            group = self._new(number, row, cells.key(row[label]), date)
            for seat in scheme.seats:
                is_there = not cells.is_blank(row[seat.result if seat.name else seat.column])
                if is_there and not cells.is_absent(row[seat.result]):
                    self._seat(group, seat, row)
            if group.players or group.flaw:
                yield group

    def _by_key(self, rows: Numbered) -> list[Group]:
        """A blank key continues the row above, as under a merged cell."""
        scheme, [seat] = self._scheme, self._scheme.seats
        cells_of = itemgetter(scheme.date, *scheme.keys or [NONE])
        groups: dict[tuple[str, ...], Group] = {}
        key, last = ("",) * (1 + max(1, len(scheme.keys))), None
        for number, row in rows:
            if not (row[seat.column] or row[seat.discord_id] or row[seat.result]):
                continue  # a remark, or a game that is yet to be played
            if (here := cells_of(row)) != last:
                last = here
                written = (here[0].strip(), *map(cells.key, here[1:]))
                key = tuple(new or old for new, old in zip(written, key, strict=True))
                if key not in groups:
                    groups[key] = self._new(number, row, key[1], key[0])
                group = groups[key]
            self._seat(group, seat, row)
        if scheme.keys:
            _flag_strays(groups)
        self._drop_absent(groups.values())
        return list(groups.values())

    def _drop_absent(self, groups: Iterable[Group]) -> None:
        """In motor racing, beside DNQ, a DNP did not practise, and loses like the others."""
        results = {cells.key(says.result) for says in self._said.values()}
        absent = {
            says
            for says in self._said.values()
            if cells.is_absent(says.result) or cells.key(says.mark) in ("dnp", "absent")
            if not ("dnq" in results and cells.key(says.result) == "dnp")
        }
        for group in groups if absent else ():
            there = [says not in absent for says in group.says]
            group.players = list(compress(group.players, there))
            group.says = list(compress(group.says, there))

    def _seat(self, group: Group, seat: Seat, row: list[str]) -> None:
        name = seat.name or row[seat.column]
        if seat.surname != NONE:
            name = f"{name} {row[seat.surname]}"
        try:
            side = seat.side or row[seat.side_column]
            said = seat.position, side, _result(seat, row), row[self._scheme.winner]
            says = self._said.get(said) or self._said.setdefault(said, Says(*said))
            for each in cells.names(name, seat.parts_at_slash) if seat.is_list else (name,):
                id_cell = None if seat.discord_id == NONE else row[seat.discord_id]
                group.players.append(self._roster.index(each, id_cell))
                group.says.append(says)
        except Unusable as flaw:
            group.flaw = group.flaw or flaw


def _result(seat: Seat, row: list[str]) -> str:
    result = row[seat.result]
    if seat.half is not None:
        return cells.half(" ".join([result, *(row[each] for each in seat.more_sets)]), seat.half)
    if seat.stake != NONE and (taken := cells.score(result)) is not None:
        return f"{taken - (cells.score(row[seat.stake]) or 0):.2f}"
    return result


def _rises(rows: Numbered, scheme: Scheme) -> Numbered:
    """The rows with each game's points in place of the running totals."""
    totals = dict.fromkeys((seat.result for seat in scheme.seats), 0.0)
    for number, row in rows:
        rises = list(row)
        for column, before in totals.items():
            with suppress(Unusable):  # which the game is then left out for
                if (total := cells.score(row[column])) is not None:
                    rises[column], totals[column] = f"{total - before:.2f}", total
        yield number, rises


def _flag_strays(groups: dict[tuple[str, ...], Group]) -> None:
    """Numbers may start again each night. But one row with another date is a slip."""
    latest: dict[tuple[str, ...], tuple[str, ...]] = {}
    for key, group in list(groups.items()):
        before = groups.get(latest.get(key[1:], ()))
        is_stray = before and min(len(before.players), len(group.players)) == 1
        if before and is_stray and set(before.players).isdisjoint(group.players):
            before.flaw = Unusable(msg("its rows have different dates"))
            del groups[key]
        else:
            latest[key[1:]] = key


def _without_mirror_images(groups: Iterable[Group]) -> Iterator[Group]:
    awaited: Counter[tuple[object, ...]] = Counter()
    for group in groups:
        if awaited[here := (group.label, group.date, *group.players)]:
            awaited[here] -= 1
        else:
            awaited[group.label, group.date, *reversed(group.players)] += 1
            yield group
