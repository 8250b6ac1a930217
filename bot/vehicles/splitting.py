"""Cutting a typed list into one item a vehicle, where names hold commas, slashes and numbers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from bot import allowance
from bot.errors import Refusal
from bot.language.arranging import quoted
from bot.language.messages import msg
from bot.text import name_key
from bot.vehicles import grammar
from bot.vehicles.catalog import Catalog
from bot.vehicles.grammar import Item
from bot.vehicles.matching import Fit
from bot.vehicles.spelling import plain, squashed

MAX_LISTED = 300
_MAX_NAME = 120  # the longest in the game has 75 characters
_MAX_WORDS = 80
_COST_OF_A_LETTER, _COST_OF_A_PART = 40, 500
_SPACED = re.compile(r"\s(?:[/+&|]|and|und|и|і)\s")
_A_BR = re.compile(r"[0-9]\.[037]")  # and no calibre, such as 8.8
_GLUED = re.compile(r"[/+&|]")


@dataclass(frozen=True, slots=True)
class Splitter:
    catalog: Catalog | None
    saved: Mapping[str, Sequence[Item]]
    require_catalog: Callable[[str], Catalog]

    def split(self, text: str, most: int) -> list[Item]:
        items = list(islice(self._items(grammar.pieces(text)), most + 1))
        if len(items) > most:
            raise Refusal(msg("That is more than {most} vehicles. Leave some out.", most=most))
        return items

    def _items(self, pieces: list[str]) -> Iterator[Item]:
        while pieces:
            lengths = (4, 3, 2) if self.catalog and self.catalog.may_go_on(pieces[0]) else ()
            length = next((n for n in lengths if self._is_one_name(pieces[:n])), 1)
            yield from self._read(", ".join(pieces[:length]))
            del pieces[:length]

    def _is_one_name(self, parts: list[str]) -> bool:
        if not self.catalog or len(parts) < 2 or sum(map(len, parts)) > _MAX_NAME:
            return False
        whole = grammar.without_hints(", ".join(parts)).partition("=")[0]
        return self.catalog.has_comma_name([whole])

    def _read(self, piece: str) -> Iterator[Item]:
        allowance.spend(_COST_OF_A_LETTER * len(piece) + _COST_OF_A_PART)
        if name_key(piece) in self.saved:
            yield from self.saved[name_key(piece)]
        elif items := self._brs(piece):
            yield from items
        else:
            count, name = grammar.split_count(piece)
            yield from list(self._names(self.require_catalog(piece), name)) * count

    def _brs(self, piece: str) -> list[Item] | None:
        """What is far too high for a BR may be a name: `262`, `MBT 70`."""
        try:
            return grammar.bare_brs(piece)
        except Refusal:
            may_be_a_name = "." not in piece and 2 < len(piece) <= _MAX_NAME
            if may_be_a_name and self.catalog and self.catalog.read(piece).matches:
                return None
            raise

    def _names(self, catalog: Catalog, piece: str) -> Iterator[Item]:
        """A slash or a plus may be part of a name, so the whole comes first."""
        ways = (
            list(grammar.ways_to_read(piece))
            if len(piece) <= _MAX_NAME
            else [Item(piece[:_MAX_NAME])]
        )
        best = min(ways, key=partial(_misfit, catalog))
        fit = catalog.read(best.name).best
        spaced, glued = (_parts(separator, piece) for separator in (_SPACED, _GLUED))
        if fit <= Fit.SPELT or (fit is Fit.NAMED and len(spaced) == 1):
            yield best
        elif len(parts := spaced if len(spaced) > 1 else glued) > 1 and (
            parts is spaced or all(self._is_known(catalog, part) for part in parts[:MAX_LISTED])
        ):
            for part in parts:
                yield from self._read(part)
        elif run := _run_of_names(catalog, piece.split()):
            yield from run
        elif _may_be_several(catalog, piece):
            raise Refusal(
                msg(
                    "{typed} may be several vehicles. Put commas between them.", typed=quoted(piece)
                )
            )
        else:
            yield ways[-1]

    def _is_known(self, catalog: Catalog, part: str) -> bool:
        allowance.spend(_COST_OF_A_LETTER * len(part) + _COST_OF_A_PART)
        if part.isdecimal():  # as in `90/53`
            return False
        found = name_key(part) in self.saved or grammar.bare_brs(part)
        return bool(found) or (
            len(part) <= _MAX_NAME
            and any(catalog.read(x.name).best <= Fit.NAMED for x in grammar.ways_to_read(part))
        )


def _misfit(catalog: Catalog, way: Item) -> tuple[Fit, bool]:
    """Of two ways that fit alike, the one that heeds the kind in `tank Ariete` is better."""
    fit = catalog.read(way.name).best
    return max(fit, Fit.SPELT), fit is not Fit.EXACT and way.kind is None


def _parts(separator: re.Pattern[str], piece: str) -> list[str]:
    return [part.strip() for part in separator.split(piece) if part.strip()]


def _run_of_names(catalog: Catalog, words: list[str]) -> list[Item]:
    """Whole names and BRs with only spaces between them; or nothing.

    A word such as `Hellcat` alone is not enough, since it may belong to the name before it.
    """
    items: list[Item] = []
    while 0 < len(words) <= _MAX_WORDS:
        for length in range(min(len(words), 6), 0, -1):
            text = " ".join(words[:length])
            if brs := _A_BR.search(text) and grammar.bare_brs(text):
                items += brs
                break
            if len(text) <= _MAX_NAME and _is_spelt_out(catalog, text):
                items.append(Item(text))
                break
        else:
            return []
        words = words[length:]
    return _with_stated_brs(items) if not words else []


def _may_be_several(catalog: Catalog, piece: str) -> bool:
    """Whether a whole name is followed by another's, which a menu for the first would lose."""
    parts = piece[:_MAX_NAME].replace("/", " / ").split()[:12]
    for cut in reversed(range(1, len(parts))):
        if _is_spelt_out(catalog, first := " ".join(parts[:cut])):
            own = catalog.read(first).within(Fit.NEAR)
            rest = (
                catalog.read(" ".join(parts[cut:end])) for end in range(cut + 1, len(parts) + 1)
            )
            others = [vehicle for reading in rest for vehicle in reading.within(Fit.NAMED)]
            is_another = any(v.nation == own[0].nation for v in others) and own[0] not in others
            return is_another or parts.count("/") > 1
    return False


def _is_spelt_out(catalog: Catalog, text: str) -> bool:
    reading = catalog.read(text)
    is_one_word = text.isalpha() and len(reading.matches) > 1
    return not is_one_word and any(
        squashed(plain(v.name)) == squashed(reading.plain) for v in reading.within(Fit.SPELT)
    )


def _with_stated_brs(items: list[Item]) -> list[Item]:
    """`5.7 Tiger H1 5.3 Panther D` is two vehicles, and so is `Tiger H1 5.7 Panther D 5.3`."""
    for brs, names in ((items[::2], items[1::2]), (items[1::2], items[::2])):
        if (
            len(brs) == len(names)
            and all(x.name for x in names)
            and not any(x.name or x.kind for x in brs)
        ):
            return [replace(name, stated=br.step) for br, name in zip(brs, names, strict=True)]
    return items
