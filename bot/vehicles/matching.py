"""Every plausible reading of one typed name, each with how well it fits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from operator import itemgetter

from bot import allowance
from bot.vehicles.index import NameIndex, Spelling
from bot.vehicles.nations import readings
from bot.vehicles.spelling import (
    Words,
    forms,
    is_telling,
    plain,
    squashed,
    usually_means_else,
    without_maker,
    words,
)
from bot.vehicles.vehicle import Vehicle

_NUMBERED = re.compile(r"(.+?)\s*#([1-9])")
_PLURAL = re.compile(r"(?<=\w\wo)es$|(?<=\w\w)'?s$|(?<=\d)'?s$")
_MARK_ENDING_IN_S = re.compile(r"[0-9](?:[A-Z]*S|[a-z]s)$")  # `T-90MS` is not several T-90M
_PLURAL_OF_Y = re.compile(r"(?<=\w\w\w)ies$")
_HYPHENATED = re.compile(r"[tpbf]-[0-9]+")
_MOST_WORDS = 16
_COST_OF_A_SEARCH, _COST_OF_A_VEHICLE = 1000, 200


class Fit(IntEnum):
    EXACT = 0  # the short name, letter for letter
    SPELT = 1  # a whole name, spelt otherwise
    NAMED = 2  # a family's name, or a shorthand
    NEAR = 3  # worth offering, and never taken unasked
    GUESS = 4  # a relative, or what a typo may have been


@dataclass(frozen=True, slots=True)
class Match:
    vehicle: Vehicle
    fit: Fit


@dataclass(frozen=True, slots=True)
class Reading:
    matches: Sequence[Match]
    plain: str = ""  # the name, without a nation
    has_nation: bool = False

    @property
    def best(self) -> Fit:
        return min((match.fit for match in self.matches), default=Fit.NEAR)

    def within(self, fit: Fit) -> list[Vehicle]:
        return [match.vehicle for match in self.matches if match.fit <= fit]


def read(index: NameIndex, typed: str) -> Reading:
    """Of the ways to take a nation out of the text, the one that fits best. No guess at typos."""
    if numbered := _NUMBERED.fullmatch(typed):
        whole = read(index, numbered[1])
        exact = [match for match in whole.matches if match.fit is Fit.EXACT]
        return replace(whole, matches=exact[int(numbered[2]) - 1 :][:1], has_nation=True)
    found = [
        _in_nation(index, name, nation, _fits(index, name)) for name, nation in readings(typed)
    ]
    return min(found, key=lambda reading: (not reading.matches, reading.best))


def _in_nation(index: NameIndex, name: str, nation: str, fits: Mapping[int, Fit]) -> Reading:
    matches = (Match(index.vehicles[position], fits[position]) for position in sorted(fits))
    return Reading(
        [m for m in matches if nation in ("", m.vehicle.nation)], plain(name), bool(nation)
    )


def _fits(index: NameIndex, name: str) -> dict[int, Fit]:
    fits: dict[int, Fit] = {}
    for form in forms(name):
        for position, fit in _fits_of(index, Spelling.of(form)):
            fits[position] = min(fit, fits.get(position, fit))
    bare = without_maker(plain(name))
    if bare != plain(name) and min(fits.values(), default=Fit.NEAR) > Fit.NAMED:
        found = _fits_of(index, Spelling.of(bare))
        fits |= {position: max(fit, Fit.SPELT) for position, fit in found}
    singular = _PLURAL.sub("", plain(name))
    # `MiG-21s` may be a plural although a MiG-21S exists, and `MiG-21S` is not.
    may_be_plural = min(fits.values(), default=Fit.NEAR) > Fit.SPELT or re.search(
        r"[A-Z].*\ds$", name
    )
    if singular != plain(name) and may_be_plural and not _MARK_ENDING_IN_S.search(name):
        family = {p: max(fit, Fit.NAMED) for p, fit in _fits_of(index, Spelling.of(singular))}
        if any(fit is Fit.NAMED for fit in family.values()):
            fits = {p: max(fit, Fit.NAMED) for p, fit in fits.items()}
        fits |= {p: min(fit, fits.get(p, fit)) for p, fit in family.items()}
    return fits


def _fits_of(index: NameIndex, typed: Spelling) -> Iterator[tuple[int, Fit]]:
    if len(typed.words) > _MOST_WORDS:
        return
    whole = {position for key in typed.keys for position in index.by_key.get(key, ())}
    allowance.spend(_COST_OF_A_SEARCH)
    for position in whole | index.having(typed.words):
        allowance.spend(_COST_OF_A_VEHICLE)
        short, *_ = spellings = index.spellings[position]
        if typed.plain in forms(index.vehicles[position].name):
            yield position, Fit.EXACT
        elif position in whole or _is_shorthand(typed, spellings):
            fit = Fit.SPELT if position in whole else Fit.NAMED
            is_unsure = usually_means_else(typed.plain) or _adds_a_hyphen(typed, short)
            yield position, Fit.NEAR if is_unsure else fit
        elif _is_near(typed, [*(each.words for each in spellings), index.id_words[position]]):
            yield position, Fit.NEAR


def _adds_a_hyphen(typed: Spelling, name: Spelling) -> bool:
    """Players leave the hyphen out of `T-34`. With one, `T-14` is not the T14."""
    return bool(_HYPHENATED.fullmatch(typed.plain)) and name.plain[:2] == squashed(typed.plain)[:2]


def _is_shorthand(typed: Spelling, spellings: Sequence[Spelling]) -> bool:
    """Of a vehicle that has each of the typed words somewhere."""
    short = spellings[0]
    if len(short.words) > 2 and set(short.words) <= set(typed.words):  # `2E Challenger`
        return True
    # `Type 7` starts many a long name, and names nothing.
    starts_vaguely = len(typed.words[0]) > 3 and not any(map(is_telling, typed.words))
    return any(_is_named(typed, each) for each in ([short] if starts_vaguely else spellings))


def _is_named(typed: Spelling, known: Spelling) -> bool:
    wanted = typed.words
    if not any(word.isdigit() for word in wanted):
        return bool(known.own_words) and known.own_words <= set(wanted) <= set(known.words)
    has_name = any(map(is_telling, wanted))
    for start, word in enumerate(known.words):
        # `109 G-6` and `2A6` leave out only the first word.
        is_anchored = not start or has_name or (start == 1 and word.isdigit() and len(wanted) > 2)
        if word == wanted[0] and is_anchored and _follows(wanted, known.words[start:], has_name):
            return True
    return False


def _follows(wanted: Words, known: Words, may_skip: bool) -> bool:
    """Whether the words come in this order, at most with words between them that are no numbers."""
    left = list(reversed(wanted))
    for word in known:
        if word == left[-1]:
            left.pop()
            if not left:
                return True
        elif not may_skip or (word.isdigit() and not is_telling(left[-1])):
            return False
    return False


def _is_near(typed: Spelling, known: Sequence[Words]) -> bool:
    if any(map(is_telling, typed.words)):
        return True
    is_specific = len(typed.words) > 2 or len("".join(filter(str.isdigit, typed.words))) > 2
    is_a_series = len(typed.words) > 1 or len(typed.words[0]) == 2  # `T-6`, or `KV`
    starts = is_a_series and any(each[:1] == typed.words[:1] for each in known[:-1])
    in_a_row = any(f" {' '.join(typed.words)} " in f" {' '.join(each)} " for each in known)
    return (is_specific and (in_a_row or starts)) or (starts and in_a_row)


def guess(index: NameIndex, typed: str) -> list[Vehicle]:
    """What a name that fits nothing may be a misspelling of, or else a relative of."""
    each_way = (_guess(index, name, nation) for name, nation in reversed(readings(typed)))
    return next(filter(None, each_way), [])


def _guess(index: NameIndex, name: str, nation: str) -> list[Vehicle]:
    singular = _PLURAL.sub("", _PLURAL_OF_Y.sub("y", without_maker(plain(name))))
    wanted = words(singular)[:_MOST_WORDS]
    mended = tuple(_nearest_word(index, word) for word in wanted)
    known = tuple(word for word in mended if word in index.by_word)
    attempts = [mended, known, *(mended[:length] for length in range(len(mended) - 1, 0, -1))]
    attempts.append(mended[1:])
    found: dict[int, None] = {}
    for attempt in filter(_is_specific, attempts):
        fits = sorted(_fits_of(index, Spelling(" ".join(attempt), attempt)), key=itemgetter(1, 0))
        found |= dict.fromkeys(position for position, _ in fits)
        if any(fit <= Fit.NAMED for _, fit in fits):
            break
    for word in filter(is_telling, mended):  # any one of them may be the name
        fits = list(_fits_of(index, Spelling(word, (word,))))
        found |= dict.fromkeys(position for position, _ in sorted(fits))
    vehicles = [index.vehicles[position] for position in found]
    return [vehicle for vehicle in vehicles if vehicle.nation == nation] or vehicles


def _is_specific(wanted: Words) -> bool:
    return any(map(is_telling, wanted)) or (len(wanted) > 1 and not all(map(str.isalpha, wanted)))


def _nearest_word(index: NameIndex, word: str) -> str:
    from rapidfuzz import distance, process  # slow to import, and the terminal seldom needs it

    if word in index.by_word or len(word) < 4 or not is_telling(word):
        return word
    allowance.spend(4 * _COST_OF_A_SEARCH)
    alike = [known for known in index.telling_words if known[0] == word[0]]
    found = (
        len(word) > 4
        and process.extractOne(word, alike, scorer=distance.OSA.distance, score_cutoff=1)
    ) or (
        len(word) > 5
        and process.extractOne(
            word, alike, scorer=distance.JaroWinkler.similarity, score_cutoff=0.89
        )
    )
    return found[0] if found else next((known for known in alike if known.startswith(word)), word)
