"""Only its author can answer a draft, and only once."""

from collections.abc import Sequence
from typing import TypeVar

from bot import allowance
from bot.db.scope import unpack
from bot.errors import Refusal
from bot.language.messages import msg
from bot.league.drafts import queries
from bot.league.servers import Server

T = TypeVar("T")


def keep(
    server: Server,
    draft: int,
    author: int,
    content: object,
    about: Sequence[int | str] | None = (),
    file: bytes | None = None,
) -> None:
    """`draft` is the id of the interaction that asked, and `author` a Discord id.

    `about` has the `key_of` each person that it names. Erasing one of them drops the draft,
    and with None, erasing anyone does.
    """
    allowance.spend(len(file or b"") // 4)
    queries.insert(server, draft, author, content, about, file)
    queries.drop_oldest(server, author, file is not None)


def _content(server: Server, draft: int, author: int) -> str:
    found = queries.author_and_content(server, draft)
    if found is None:
        raise Refusal(msg("This has been answered already, or has expired. Run the command again."))
    owner, content = found
    if owner != author:
        raise Refusal(msg("Only the person who ran the command can answer this."))
    return content


def peek(server: Server, shape: type[T], draft: int, author: int) -> T:
    return unpack(shape, _content(server, draft, author))


def take(server: Server, shape: type[T], draft: int, author: int) -> T:
    content = peek(server, shape, draft, author)
    queries.delete(server, draft)
    return content


def discard(server: Server, draft: int, author: int) -> None:
    _content(server, draft, author)
    queries.delete(server, draft)
