"""Choosing among each name's readings for the lineup as a whole.

A name is taken only if it fits well, the mode can use the vehicle, no rival would change the
answer, and it does not clash with the rest: a lineup is one nation, and its BRs lie close together.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from bot import allowance
from bot.rules.battle.modes import REALISTIC, Mode
from bot.vehicles.matching import Fit, Reading
from bot.vehicles.spelling import Words, is_nickname, is_telling, plain, usually_means_else, words
from bot.vehicles.vehicle import Vehicle

_COST_OF_A_MATCH = 50
_FAR = 6  # steps, or 2.0: further than this from all the others, a BR does not belong
_SERIES = 4  # vehicles


def usual_step(vehicle: Vehicle, mode: Mode | None) -> int:
    """The BR in this mode, or with none, in the Realistic mode of the vehicle's own kind."""
    return vehicle.step(mode or REALISTIC[vehicle.kind])


@dataclass(frozen=True, slots=True)
class Name:
    """One name of a lineup, with the readings that the mode leaves it."""

    reading: Reading
    is_settled: bool = False  # it was picked, saved, or written in full by autocomplete

    def likely(self) -> list[Vehicle]:
        """What it may be, as far as the other names are concerned."""
        return _standing(self.reading) or self.reading.within(Fit.NAMED)


@dataclass(frozen=True, slots=True)
class Company:
    """What the rest of a lineup says about one name."""

    nations: set[str]  # empty if it says nothing
    steps: set[int]
    mode: Mode | None

    def is_foreign(self, vehicle: Vehicle) -> bool:
        return bool(self.nations) and vehicle.nation not in self.nations

    def gap(self, vehicle: Vehicle) -> int:
        own = usual_step(vehicle, self.mode)
        return min((abs(own - step) for step in self.steps), default=0)

    def clash(self, vehicle: Vehicle) -> tuple[bool, bool]:
        return self.is_foreign(vehicle), self.gap(vehicle) > _FAR


@dataclass(frozen=True, slots=True)
class Verdict:
    vehicles: list[Vehicle]  # the likeliest first
    is_sure: bool


def company(others: Sequence[Name], bare_steps: Iterable[int], mode: Mode | None) -> Company:
    votes = Counter(nation for name in others for nation in {v.nation for v in name.likely()})
    most = max(votes.values(), default=0)
    nations = {nation for nation, count in votes.items() if count == most}
    likely = (v for name in others for v in name.likely() if v.nation in nations)
    return Company(nations, {*bare_steps, *(usual_step(v, mode) for v in likely)}, mode)


def choose(name: Name, rest: Company, effect: Callable[[Vehicle], Hashable]) -> Verdict:
    """`effect` is equal for two vehicles if it makes no difference which one is meant."""
    reading = name.reading
    at_home = replace(
        reading, matches=[m for m in reading.matches if not rest.is_foreign(m.vehicle)]
    )
    keeps_its_best = at_home.matches and max(at_home.best, Fit.SPELT) == max(
        reading.best, Fit.SPELT
    )
    local = at_home if keeps_its_best else reading
    taken = _standing(local) or local.within(Fit.NAMED)
    order = _likeliest_first(reading, rest)
    if len(set(map(effect, taken))) == 1 and (
        name.is_settled
        or not (_is_weak(taken, reading, rest) or _is_doubtful(taken, reading, rest))
    ):
        return Verdict(sorted(taken, key=order), is_sure=True)
    offered = taken if name.is_settled else reading.within(Fit.GUESS)
    return Verdict(sorted(offered, key=order), is_sure=False)


def _is_weak(taken: Sequence[Vehicle], reading: Reading, rest: Company) -> bool:
    """`York` is no ship in a tank battle, and `Sniper` may be a word and not the MiG-29 Sniper."""
    typed = words(reading.plain)
    if rest.mode and taken[0].kind not in rest.mode.takes:
        is_in_words = reading.best is Fit.SPELT and all(map(str.isalpha, typed))
        return is_in_words or reading.best is Fit.NAMED or usually_means_else(reading.plain)
    starts = any(words(plain(vehicle.name))[:1] == typed for vehicle in taken)
    has_rivals = any(
        words(plain(match.vehicle.name))[:1] == typed and match.fit is Fit.NEAR
        for match in reading.matches
    )
    is_plain = starts and not has_rivals
    return len(typed) == 1 and reading.best is Fit.NAMED and not is_plain and not is_nickname(typed)


def _is_doubtful(taken: Sequence[Vehicle], reading: Reading, rest: Company) -> bool:
    """A whole name may clash if nothing else fits better. A shorthand may not."""
    own = usual_step(taken[0], rest.mode)
    far = [v for v in reading.within(Fit.NAMED) if abs(usual_step(v, rest.mode) - own) > 2]
    heads_a_series = len(words(reading.plain)) == 2 and len(far) >= _SERIES
    if heads_a_series and not (rest.steps and rest.gap(taken[0]) <= 3):
        return True  # `T-80` is a light tank, and what players call many others
    clash = min(map(rest.clash, taken))
    if not any(clash):
        return False
    return reading.best > Fit.SPELT or any(rest.clash(v) < clash for v in reading.within(Fit.NEAR))


def _standing(reading: Reading) -> list[Vehicle]:
    """The vehicles with this whole name, unless it is also what players call others."""
    allowance.spend(_COST_OF_A_MATCH * len(reading.matches))
    whole = reading.within(Fit.SPELT)
    if reading.has_nation and reading.best is Fit.EXACT:
        return reading.within(Fit.EXACT)
    family = [match.vehicle for match in reading.matches if match.fit is Fit.NAMED]
    if not whole or not family:
        return whole
    typed, homes = words(reading.plain), _homes(reading)
    if reading.best is not Fit.EXACT:  # `M3` is the M3 Lee as much as the M3 GMC
        whole += [vehicle for vehicle in family if _adds_only_a_name(vehicle, typed)]
    is_cut_short = all(words(plain(v.name))[:-1] == typed for v in reading.within(Fit.SPELT))
    is_a_word = not any(word.isdigit() for word in words(reading.plain)) and (
        len(family) > 1 or reading.best is not Fit.EXACT
    )
    is_a_copy = not any(vehicle.nation in homes for vehicle in whole)
    starts = [
        any(plain(v.name).startswith(reading.plain) for v in each) for each in (whole, family)
    ]
    return [] if is_a_word or is_a_copy or is_cut_short or starts == [False, True] else whole


def _adds_only_a_name(vehicle: Vehicle, typed: Words) -> bool:
    own = words(plain(vehicle.name))
    return own[: len(typed)] == typed and all(map(is_telling, own[len(typed) :]))


def _homes(reading: Reading) -> set[str]:
    """The nations that have most of the family. Elsewhere it is captured, lent or bought."""
    sizes = Counter(vehicle.nation for vehicle in reading.within(Fit.NAMED))
    return {nation for nation, size in sizes.items() if size == max(sizes.values())}


def _likeliest_first(reading: Reading, rest: Company) -> Callable[[Vehicle], tuple[int, ...]]:
    fits, homes = {match.vehicle.id: match.fit for match in reading.matches}, _homes(reading)
    stands = {vehicle.id for vehicle in _standing(reading)}

    def key(vehicle: Vehicle) -> tuple[int, ...]:
        return (
            max(fits[vehicle.id], Fit.NAMED),
            *rest.clash(vehicle),
            vehicle.id not in stands,
            bool(rest.mode and vehicle.kind is not rest.mode.needs[0]),
            vehicle.nation not in homes,
            not set(words(reading.plain)) <= set(words(plain(vehicle.name))),
            vehicle.premium,
            rest.gap(vehicle),
            usual_step(vehicle, rest.mode),
            len(vehicle.name),
        )

    return key


def needs_no_nation(vehicle: Vehicle, reading: Reading) -> bool:
    """Whether its bare name, read so, is this vehicle in any mode and any lineup."""
    own = usual_step(vehicle, None)
    return _standing(reading) == [vehicle] and all(
        (other.nation, other.kind) == (vehicle.nation, vehicle.kind)
        and abs(usual_step(other, None) - own) <= 1
        for other in reading.within(Fit.NAMED)
    )
