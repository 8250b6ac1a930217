"""How long work tells whoever waits for it how far it is."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from bot.language.messages import Text

T = TypeVar("T")
_BATCH, _EVERY = 500, 20_000


class Step(NamedTuple):
    doing: Text
    done: int
    total: int  # an estimate


watcher: ContextVar[Callable[[Step], object] | None] = ContextVar("watcher", default=None)


def reached(step: Step) -> None:
    if tell := watcher.get():
        tell(step)


def in_batches(doing: Text, total: int, items: Iterable[T]) -> Iterator[list[T]]:
    """So that counting them costs nothing for each."""
    rest, done = iter(items), 0
    while batch := list(islice(rest, _BATCH)):
        yield batch
        done += len(batch)
        if done % _EVERY == 0:
            reached(Step(doing, done, max(done, total)))


def counting(doing: Text, total: int, items: Iterable[T]) -> Iterator[T]:
    return chain.from_iterable(in_batches(doing, total, items))
