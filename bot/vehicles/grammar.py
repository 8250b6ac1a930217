"""How people write lineups and BR ranges. Nothing here knows a vehicle's name."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.errors import Refusal
from bot.language.arranging import Figure, quoted
from bot.language.messages import msg
from bot.rules.battle import steps
from bot.rules.battle.brackets import ENDURING_CONFRONTATION
from bot.rules.battle.lineups import Condition
from bot.rules.battle.modes import Kind
from bot.rules.battle.steps import ANY_BR, Span
from bot.text import tidy

MAX_LENGTH = 4000

_KINDS = {
    word: kind
    for kind, words in {
        Kind.AIRCRAFT: "aircraft|plane|bomber|fighter|attacker|jet|prop|air|cas|flugzeug|flieger"
        "|jäger|самолет|самолёт|истребитель|штурмовик|бомбардировщик|бомбер|літак|винищувач"
        "|бомбардувальник",
        Kind.HELICOPTER: "helicopter|heli|helo|chopper|hubschrauber|helikopter|вертолет|вертолёт"
        "|вертоліт|гелікоптер",
        Kind.GROUND: "ground vehicle|ground|tank destroyer|light tank|medium tank|heavy tank|tank"
        "|spaa|spg|aa|anti-air|td|mbt|ifv|panzer|bodenfahrzeug|flak|танк|зсу|сау|зенитка|зенітка"
        "|наземная техника|наземна техніка",
        Kind.SHIP: "ship|boat|naval|destroyer|cruiser|battleship|schiff|boot|корабль|катер|эсминец"
        "|крейсер|корабель|есмінець",
    }.items()
    for word in words.split("|")
}
_BOMBERS = ("bomber", "бомбардировщик", "бомбер", "бомбардувальник")
_START_NAMES = ("panzer", "flak")  # so `Panzer 4` is a tank's name, and `Panzer 4.0` any tank
_KIND = (
    rf"(?!(?:{'|'.join(_START_NAMES)})\s*[0-9]+(?![0-9.]))"
    f"(?P<kind>{'|'.join(sorted(_KINDS, key=len, reverse=True))})"
)
_RESERVE = r"reserves?|резерв(?:н\w+)?"
_TIMES = r"(?:\s*[x×х*]\s*(?P<times>[0-9]{1,2})(?![.\w]))?"
_CONDITIONS = {
    **dict.fromkeys(("damaged", "beschädigt", "повреждена", "пошкоджено"), Condition.DAMAGED),
    **dict.fromkeys(("locked", "gesperrt", "заблокирована", "заблоковано"), Condition.LOCKED),
    "": Condition.READY,
}
_STATES = "|".join(filter(None, _CONDITIONS))
_STATE = rf"(?:\s*[(\[]?\s*(?:crew[- ]?)?\b(?P<state>{_STATES})\b\s*[)\]]?)"
_NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,4})?(?!\.?[0-9])"
_BR = rf"(?:br\s*)?(?P<br>{_NUMBER}|(?:{_RESERVE})\b)"
_GAP = r"(?:[\s/+&|.–—-]|\band\b)*"
_KIND_FIRST = re.compile(rf"(?:{_KIND}:?\s*)?{_BR}{_TIMES}{_STATE}?{_GAP}", re.I)
_KIND_LAST = re.compile(rf"{_BR}{_TIMES}(?:\s*\(?{_KIND}\b\)?)?{_STATE}?{_GAP}", re.I)
_NAMED = re.compile(rf"(?P<name>.*?){_STATE}?(?:\s*=\s*(?P<br>\S+?))?", re.I)
_STATED = re.compile(rf"(?P<rest>.*?){_STATE}", re.I)
_KIND_OF_NAME = re.compile(rf"{_KIND}:?\s+(?P<name>.+)", re.I)
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_BR_OF_NAME = re.compile(
    r"(?P<name>.+?)(?:\s+|\s*[-–:@(]\s*)(?:br\s*)?(?P<br>[0-9]{1,2}\.[0-9])\)?", re.I
)
_LIST_MARK = re.compile(r"^(?:[0-9]{1,2}[.)]|[-•*]|and) (?=[^\W\d]|[0-9]+\.)", re.I)
_HINT = re.compile(r"\s*\[BR (?P<br>[0-9.]+)\]", re.I)
_LAST_FIRST = re.compile(r"([^«»]+?) « ([^«»]*) »")
_BR_FIRST = re.compile(r"(?:br\s*)?(?P<br>[0-9]{1,2}\.[037])\s*[-–:]?\s+(?P<name>.+)", re.I)
_COUNT_FIRST = re.compile(r"(?<![\w.])([0-9]{1,2}) ?[x×х] ?([0-9]{1,2}\.[0-9])\b")
_COUNTED = re.compile(r"([1-9]) ?[x×х] (.+)")
_MENTION = re.compile(r"<@[!&]?[0-9]+>")
_ANYTHING = ("all", "any", "everything", "alle", "все", "всі", "усі")
_COMMA_CHAIN = re.compile(r"(?<![\w.,])(?<![^\W\d]-)[0-9]{1,2}(?:,[0-9]{1,2})+(?!\w|\.[0-9])")
_RANGE = re.compile(
    rf"(?:br\s*)?(?P<low>{_NUMBER})\s*(?:(?:[-–—]|to|\.\.)\s*(?P<high>{_NUMBER})"
    rf"|(?P<open>\+|and up|or (?:more|higher)|и выше|і вище)"
    r"|(?P<cap>max\b\.?|or (?:less|lower)))?[\s/]*"
    rf"|(?:(?P<below><)|up to|max\.?(?:imum)?|<=|≤|bis|до):?\s*(?:br\s*)?(?P<most>{_NUMBER})\s*"
    rf"|(?:(?P<above>>)|from|min\.?(?:imum)?|>=|≥|ab|от|від):?\s*(?:br\s*)?(?P<least>{_NUMBER})\s*"
    r"|ec\s?(?P<ec>[1-7])\b[\s/]*",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Item:
    """One vehicle as typed: a name, a BR, or a name with a BR that overrides its own."""

    name: str = ""
    step: int | None = None
    kind: Kind | None = None
    unusable: Condition = Condition.READY
    bomber: bool = False
    candidates: tuple[str, ...] = ()  # ids of the vehicles that the name stands for, once known
    stated: int | None = None  # a BR in front of the name, which does not override the list's
    is_suggested: bool = False  # autocomplete wrote it


def hint(step: int) -> str:
    """The BR that autocomplete shows behind a name. It is ignored when read back."""
    return f" [BR {steps.show(step)}]"


def without_hints(text: str) -> str:
    return _HINT.sub("", text)


def last_first(before: str, last: str) -> str:
    """A lineup with its last vehicle in front. `in_order` reads it back."""
    return f"{last} « {before} »" if before else last


def in_order(text: str) -> str:
    match = _LAST_FIRST.match(text)
    if not match:
        return text
    rest = text[match.end() :].lstrip()
    return f"{match[2]}, {match[1]}" + (rest if rest[:1] in ",;(" else f", {rest}")


def split_state(piece: str) -> tuple[str, str]:
    """A name, and the ` (damaged)` behind it, if any."""
    match = _STATED.fullmatch(piece)
    return (match["rest"], f" ({match['state'].lower()})") if match else (piece, "")


def split_count(piece: str) -> tuple[int, str]:
    """How many, and of what, in `2x Tiger H1`."""
    match = _COUNTED.fullmatch(piece)
    return (int(match[1]), match[2]) if match else (1, piece)


def is_kind(word: str) -> bool:
    return word.lower() in _KINDS or word.lower().removesuffix("s") in _KINDS


def pieces(text: str) -> list[str]:
    """Cut at commas, semicolons and line ends, minding decimal commas."""
    text = unicodedata.normalize("NFKC", text)  # which can make eighteen letters of one
    if len(text) > MAX_LENGTH:
        raise Refusal(
            msg("That is over {most} characters. Type a shorter list.", most=Figure(MAX_LENGTH))
        )
    text = _UNSEEN.sub("", text)
    if _MENTION.search(text):
        raise Refusal(
            msg(
                "A lineup belongs here, and not a person: type their BRs or vehicles, such as "
                "5.7, 5.3 or Tiger H1."
            )
        )
    text = _COUNT_FIRST.sub(r"\2x\1", _COMMA_CHAIN.sub(_with_decimal_points, in_order(text)))
    return [
        piece for part in re.split(r"[,;\n、]", text) if (piece := _LIST_MARK.sub("", tidy(part)))
    ]


def _with_decimal_points(chain: re.Match[str]) -> str:
    parts = chain[0].split(",")
    wholes, decimals = parts[::2], parts[1::2]
    if any(len(decimal) > 1 for decimal in decimals):
        return chain[0]
    paired = ", ".join([*map("{}.{}".format, wholes, decimals), *wholes[len(decimals) :]])
    if len(parts) == 2 or "0" in decimals:
        return paired
    if set(decimals) <= {"3", "7"}:
        raise Refusal(
            msg(
                "{typed} could be {one} or {other}. Type it with points.",
                typed=chain[0],
                one=paired,
                other=", ".join(parts),
            )
        )
    return chain[0]


def bare_brs(piece: str) -> list[Item] | None:
    """The items of `6 5.7 air 5.3 (damaged)`, or None if there is more to it than BRs."""
    for pattern in (_KIND_FIRST, _KIND_LAST):
        if matches := _covering(pattern, piece):
            return [
                Item(
                    step=_step(match["br"]),
                    kind=_KINDS.get(word := (match["kind"] or "").lower()),
                    unusable=_CONDITIONS[(match["state"] or "").casefold()],
                    bomber=word in _BOMBERS,
                )
                for match in matches
                for _ in range(int(match["times"] or 1))
            ]
    return None


def only_brs(text: str) -> bool:
    return all(map(bare_brs, pieces(text)))


def ways_to_read(piece: str) -> Iterator[Item]:
    """The whole as a name, and then with a kind, a BR or both taken off it."""
    suggested = _HINT.search(piece)
    item = replace(_named(without_hints(piece)), is_suggested=bool(suggested))
    ways = [item]
    if match := _BR_FIRST.fullmatch(item.name):
        ways.append(replace(item, name=match["name"], stated=steps.parse(match["br"])))
    elif match := _BR_OF_NAME.fullmatch(item.name):
        with suppress(Refusal):  # or it is a calibre
            ways.append(
                replace(item, name=match["name"].rstrip(" -–:"), step=steps.parse(match["br"]))
            )
    yield from ways[:-1]
    match = _KIND_OF_NAME.fullmatch(ways[-1].name)
    yield ways[-1]
    if match and match["kind"].lower() not in _START_NAMES:
        yield replace(ways[-1], kind=_KINDS[match["kind"].lower()], name=match["name"])


def _named(piece: str) -> Item:
    """Take `A-10A = 10.3 (damaged)` apart."""
    stated = _STATED.fullmatch(piece)
    match = _NAMED.fullmatch(stated["rest"] if stated else piece)
    if not match or not match["name"].strip():
        raise Refusal(
            msg("{typed} belongs to a vehicle. Type it as in 6.7 (damaged).", typed=quoted(piece))
        )
    return Item(
        name=match["name"].strip(),
        step=_step(match["br"]) if match["br"] else None,
        unusable=_CONDITIONS[((stated or match)["state"] or "").casefold()],
    )


def _step(br: str) -> int:
    return 0 if re.fullmatch(_RESERVE, br, re.I) else steps.parse(br)


def ranges(piece: str) -> list[Span] | None:
    """The ranges of `5.0-6.3`, `6.7+`, `max 4.0`, `EC4` or `all`; None if it is something else."""
    if piece.lower() in _ANYTHING:
        return [ANY_BR]
    spans = []
    for match in _covering(_RANGE, piece):
        if match["most"]:
            spans.append(Span(0, max(0, steps.parse(match["most"]) - bool(match["below"]))))
        elif match["least"]:
            spans.append(Span(steps.parse(match["least"]) + bool(match["above"]), None))
        elif match["ec"]:
            spans.append(ENDURING_CONFRONTATION[int(match["ec"]) - 1])
        else:
            low, high = sorted(map(steps.parse, (match["low"], match["high"] or match["low"])))
            spans.append(Span(0 if match["cap"] else low, None if match["open"] else high))
    if len(spans) == 2 and spans[0].high is None and spans[1].low == 0:  # `from 5.0 up to 6.0`
        return [Span(spans[0].low, spans[1].high)]
    if len(spans) == 2 and all(span.low == span.high for span in spans):
        raise Refusal(
            msg(
                "Type a range as {low}-{high}, or two BRs as {low}, {high}.",
                low=spans[0].label,
                high=spans[1].label,
            )
        )
    return spans or None


def _covering(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches that make up all of the text, one after another; or none."""
    matches, position = [], 0
    while match := pattern.match(text, position):
        matches.append(match)
        position = match.end()
    return matches if position == len(text) else []
