"""Proposals for a table with a row for each game, and names in its cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.rules.rating.places import UNPLACED
from bot.sheets import cells, words
from bot.sheets.proposing import name_columns
from bot.sheets.proposing.column import Column, Holds
from bot.sheets.proposing.grid import Grid, Proposal
from bot.sheets.proposing.labels import names_a_side, position, sides
from bot.sheets.proposing.name_lists import have_one_name_each, joiners, repeats_others
from bot.sheets.proposing.result_columns import (
    Family,
    by_results,
    by_sets,
    result_families,
    with_hints_from_cells,
    with_results,
)
from bot.sheets.scheme import IN_TURN, NEXT, By, Scheme, Seat

_OUTCOME = words.WON | {"score", "result", "outcome"}


def proposals(grid: Grid) -> Iterator[Proposal]:
    keys = grid.row_key
    for column in _lists(grid):
        if column.word in words.FINISHING_ORDER or all(">" in cell for cell in column.filled):
            yield Proposal(_in_turn(column, keys), True)
    for group, are_names in name_columns.groups(grid):
        if _has_one_player(grid, group):
            continue
        echoes = [c for c in group if position(grid, c) == 1 and _echoes(c, group)][:1]
        if not any(position(grid, column) == 1 for column in group):
            echoes = [c for c in group if _names_losers(c) and repeats_others(c, group)][:1]
        if len(group) > 2 and not any(position(grid, column) for column in group):
            echoes = [c for c in reversed(group) if repeats_others(c, group, share=0.75)][:1]
        columns = [column for column in group if column not in echoes]
        mirrored = len(columns) == 2 and not words.OPPONENT.isdisjoint(columns[1].tokens)
        for scheme, is_sure in _decided(grid, columns, echoes):
            is_mirrored = mirrored and scheme.by is not By.POSITION and _has_mirrors(*columns)
            whole = replace(scheme, keys=keys, mirrored=is_mirrored)
            yield Proposal(whole, is_sure and are_names)


def in_one_cell(grid: Grid) -> Iterator[Proposal]:
    """Any text with commas could be a finishing order, so this is the last resort."""
    return (Proposal(_in_turn(column, grid.row_key), False) for column in _lists(grid))


def _lists(grid: Grid) -> list[Column]:
    return [
        c for c in grid.given("player") or grid.columns if c.has_lists and not position(grid, c)
    ]


def _in_turn(column: Column, keys: tuple[int, ...]) -> Scheme:
    return Scheme((Seat(column.index, is_list=True, position=IN_TURN),), By.POSITION, keys=keys)


def _has_one_player(grid: Grid, group: Sequence[Column]) -> bool:
    """Under `Player, Team, Winner`, a row is not a whole game."""
    player = grid.called("player")
    others = set(group) - {*player, *grid.called("side"), *grid.called("winner")}
    return len({column.word for column in player}) == len(player) > 0 and not others


def _echoes(column: Column, group: Sequence[Column]) -> bool:
    """Whether a winner column picks from the others, and so is no seat of its own."""
    has_a_first = any(words.ordinal(other.word) == 1 for other in group)
    players = [other for other in group if not _names_losers(other)]
    return not words.ordinal(column.word) and (has_a_first or repeats_others(column, players))


def _names_losers(column: Column) -> bool:
    return not (words.LOST - words.OPPONENT).isdisjoint(column.tokens)


def _is_the_last_sides(marks: Column, seats: Sequence[Seat]) -> bool:
    """As `Blue won` is, behind `Red` and `Blue`."""
    first, last = seats[0].side, seats[-1].side
    return _has_outcomes(marks) and last in marks.tokens and first not in marks.tokens


def _has_outcomes(column: Column) -> bool:
    return all(cells.is_mark(cell) or cells.is_draw(cell) for cell in column.filled)


def _has_mirrors(one: Column, other: Column) -> bool:
    pairs = Counter(zip(one.keys, other.keys, strict=True))
    return sum(min(count, pairs[b, a]) for (a, b), count in pairs.items()) >= 0.8 * pairs.total()


def _decided(grid: Grid, columns: Sequence[Column], echoes: Sequence[Column]) -> Iterator[Proposal]:
    seats, families = _seats(columns), list(result_families(grid, columns))
    positions, winners = _positions(grid, columns), dict(_winner_columns(grid, columns, echoes))
    is_unplayed = any(not c.filled for c in grid.called("winner") + grid.called("score"))
    if 1 not in positions and not (is_unplayed or any(winners.values())):
        families = with_hints_from_cells(columns, families)
    placed = [_in_position(seats, positions, families)] if 1 in positions else []
    scored = [*by_sets(grid, seats, families), *by_results(grid, seats, families)]
    hinted = {scheme.seats for scheme, is_meant in scored if is_meant}
    refining = [scheme for scheme, _ in scored if scheme.seats in hinted]
    ruled = [
        Proposal(_ruled_by(grid, winner, scheme), is_sure)
        for winner, is_sure in (winners.items() if echoes or not placed else ())
        for scheme in (*placed, *refining, Scheme(seats, By.WINNER))
    ]
    yield from (each for each in ruled if each.is_sure)
    yield from (Proposal(scheme, not grid.given("result", "place", "score")) for scheme in placed)
    alone = [Proposal(s, is_sure and (grid.is_decided or not placed)) for s, is_sure in scored]
    yield from (*alone[:3], *(each for each in ruled if not each.is_sure), *alone[3:])
    if not placed:
        size = len(columns)
        halves = [[1] * (size // 2) + [NEXT] * (size // 2)] if size in (4, 6) else []
        in_order = [1] + [NEXT] * (size - 1)
        for order in (*halves, in_order, list(range(size, 0, -1))) if size > 1 else ():
            yield Proposal(_in_position(seats, order, []), False)


def _ruled_by(grid: Grid, winner: Column, scheme: Scheme) -> Scheme:
    is_inverted = _names_losers(winner) != _is_the_last_sides(winner, scheme.seats)
    seats = scheme.seats
    if owned := _what_they_played(grid, winner, [grid.every[seat.column] for seat in seats]):
        pairs = zip(seats, owned, strict=True)
        seats = tuple(replace(seat, side="", side_column=own.index) for seat, own in pairs)
    return replace(scheme, seats=seats, winner=winner.index, is_inverted=is_inverted)


def _what_they_played(grid: Grid, winner: Column, columns: Sequence[Column]) -> list[Column]:
    """Each seat's column of decks or teams, if the winner column names those."""
    if winner.holds is not Holds.TEXT or repeats_others(winner, columns):
        return []
    akin = [c for c in grid.columns if c.names & winner.names and c not in (winner, *columns)]
    by_side = dict(zip(sides(akin), akin, strict=True)) if akin[1:] else {}
    wanted = sides(columns)
    return [by_side[side] for side in wanted] if by_side.keys() == set(wanted) else []


def _seats(columns: Sequence[Column]) -> tuple[Seat, ...]:
    like = Seat(is_list=not have_one_name_each(columns), joiners=tuple(joiners(columns)))
    pairs = zip(columns, sides(columns), strict=True)
    return tuple(replace(like, column=column.index, side=side) for column, side in pairs)


def _positions(grid: Grid, columns: Sequence[Column]) -> list[int]:
    """A column without a header continues the one before it."""
    found: list[int] = []
    for column in columns:
        continued = found[-1] if found and not column.title else UNPLACED
        found.append(position(grid, column) or continued)
    initials = [column.word[:1] for column in columns if len(column.word) < 3]
    if not any(found) and len(initials) == len(columns) and set(initials) == {"w", "l"}:
        return [1 if initial == "w" else NEXT for initial in initials]
    return found


def _in_position(seats: Sequence[Seat], positions: list[int], families: list[Family]) -> Scheme:
    """Against a team, the losers are a team too. A duel's scores show whether it was level."""
    if positions.count(1) > 1:
        positions = [positions.count(1) + 1 if each == NEXT else each for each in positions]
    scores = [results for results, hints in families if hints & words.SCORE and len(seats) == 2]
    seats = with_results(seats, scores[0]) if scores else seats
    placed = (replace(seat, position=at) for seat, at in zip(seats, positions, strict=True))
    return Scheme(tuple(sorted(placed, key=lambda seat: seat.position != 1)), By.POSITION)


def _winner_columns(
    grid: Grid, columns: Sequence[Column], echoes: Sequence[Column]
) -> Iterator[tuple[Column, bool]]:
    """It names a player or a side, or says how the first side did."""
    of_seats = set(sides(columns))
    named = [column for column in grid.called("winner") if column.holds is not Holds.PAIRS]
    named += [column for column in grid.given("result") if column.holds is not Holds.NUMBERS]
    marks = [column for column in grid.deciding if column.holds is Holds.MARKS]
    named += [column for column in marks if not words.WON.isdisjoint(column.tokens)]
    text = [column for column in grid.deciding if column.holds is Holds.TEXT]
    named += [
        column
        for column in text
        if not words.WON.isdisjoint(column.tokens)
        and (names_a_side(column, columns) or _what_they_played(grid, column, columns))
    ]
    digits = [c for c in grid.deciding if {0, 1} <= set(c.numbers) <= {0, 0.5, 1, None}][:2]
    # `White score` says whose win a 1 is. With one for each side, they are plain scores.
    owned = [c for c in digits if of_seats & set(c.tokens) and _OUTCOME & set(c.tokens)]
    owned = owned if len(owned) == 1 and len(of_seats) == 2 else []
    unnamed = [c for c in text if repeats_others(c, columns) or names_a_side(c, columns)]
    for column in dict.fromkeys([*echoes, *named, *owned, *unnamed, *digits]):
        if column.filled and column not in columns:
            # A 0 may be the first player's number, their loss, or a draw.
            is_clear = "0" not in column.keys or not all(map(cells.is_mark, column.filled))
            is_titled = column in echoes and bool(position(grid, column))
            yield column, column in owned or (is_clear and (is_titled or column in named))
