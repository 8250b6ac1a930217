"""Ever looser forms of a vehicle's name, by which a typed one is compared."""

import re
import unicodedata

_LOOK_ALIKES = str.maketrans("авекмнорстух’‘–—‑“”", "abekmhopctyx''---\"\"")
_NOT_SPELLING = re.compile(r"[^\w\s!-~]")  # nation glyphs, and accents once they stand apart
_PUNCTUATION = re.compile(r"[^\w+]|_")
_TOKEN = re.compile(r"[0-9]+|mk|[^\W\d_]+")
_ROMAN = {
    "x" * (number // 10) + unit: str(number)
    for number, unit in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"] * 3)
    if number
}
_ROMAN |= {f"{n}{mark}": f"{value} {mark}" for n, value in _ROMAN.items() for mark in "abcde"}
_NICKNAMES = {
    "panzer": "pz",
    "pzkpfw": "pz",
    "chally": "challenger",
    "leo": "leopard",
    "mark": "mk",
}
_SYNONYMS = _ROMAN | _NICKNAMES


def shown(name: str) -> str:
    """A name from the game's files without its nation glyph, which only the game's font has."""
    kept = (c for c in name if c.isascii() or c == "№" or unicodedata.category(c)[0] not in "SC")
    return " ".join("".join(kept).split())


def plain(name: str) -> str:
    """Without case, accents, glyphs and Cyrillic look-alikes: `t-90a`."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKES)
        name = _NOT_SPELLING.sub("", name)
    return " ".join(name.lower().split())


def squashed(plain_name: str) -> str:
    """Without spacing and punctuation too: `t90a`."""
    return _PUNCTUATION.sub("", plain_name)


def tokens(plain_name: str) -> str:
    """Letters and numbers apart, and no Roman numerals: `spitfire mk 9 c`."""
    return " ".join([_SYNONYMS.get(token, token) for token in _TOKEN.findall(plain_name)])
