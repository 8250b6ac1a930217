"""Pages of ten."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

SIZE = 10
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    total: int
    size: int = SIZE

    @property
    def last(self) -> int:
        return max(1, -(-self.total // self.size))


def locate(number: int, total: int, size: int = SIZE) -> tuple[int, int, int]:
    """The nearest page that exists, as (number, offset, length)."""
    number = max(1, min(number, -(-total // size)))
    offset = (number - 1) * size
    return number, offset, min(size, total - offset)


def page_of(items: Sequence[T], number: int, size: int = SIZE) -> Page[T]:
    number, offset, length = locate(number, len(items), size)
    return Page(items[offset : offset + length], number, len(items), size)
