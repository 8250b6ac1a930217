"""Small pieces of English, and the comparison of names."""

import re
import unicodedata
from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 game`, `1,200 games`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", most: int = 10) -> str:
    """`Ann, Bob and Dan`, or `Ann, Bob and 7 more`."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return f" {joiner} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def signed(number: int) -> str:
    """`+20`, `−20` or `±0`."""
    return f"{number:+}".replace("-", "−") if number else "±0"


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def quoted(text: str) -> str:
    """What somebody typed, short enough to repeat in a message."""
    return f"“{shorten(tidy(text), 60)}”"


def tidy(text: str) -> str:
    """One line with single spaces."""
    return " ".join(text.split())


def name_key(name: str) -> str:
    """Equal for two spellings of a name that differ only in case, spacing or Unicode form."""
    return tidy(unicodedata.normalize("NFKC", name).casefold())


def readable(note: str) -> str:
    """A stored mention is `<@id|name>`: the id for erasing it, and the name for showing it."""
    return re.sub(r"<@[0-9]+\|([^>]*)>", r"@\1", note)
