"""A million games in a fifth of the memory that a list of them takes."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, chain, islice, pairwise, starmap
from operator import eq
from typing import Generic, TypeVar, cast

T = TypeVar("T", bound=tuple[object, ...])


class Packed(Generic[T]):
    """Named tuples of a row number, players, and more fields whose values many of them share.

    They are kept field by field, and made anew when asked for.
    """

    def __init__(self, kind: type[T], items: Iterable[T]) -> None:
        self._kind, self._make = kind, partial(tuple.__new__, kind)
        self.rows, self.players, self._ends = array("I"), array("I"), array("I", [0])
        self._fields: dict[str, list[object]] = {name: [] for name in vars(kind)["_fields"][2:]}
        rest = iter(items)
        while batch := list(islice(rest, 1000)):
            rows, seated, *others = zip(*batch, strict=True)
            self.rows.extend(rows)
            self.players.extend(chain.from_iterable(seated))
            self._ends.extend(accumulate(map(len, seated), initial=self._ends.pop()))
            for values, more in zip(self._fields.values(), others, strict=True):
                values.extend(more)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[T]:
        seated = map(self.players.__getitem__, starmap(slice, pairwise(self._ends)))
        fields = zip(self.rows, seated, *self._fields.values(), strict=True)
        return cast(Iterator[T], map(self._make, fields))

    def __getitem__(self, index: int) -> T:
        seated = self.players[self._ends[index] : self._ends[index + 1]]
        others = [values[index] for values in self._fields.values()]
        return self._make((self.rows[index], seated, *others))

    def field(self, name: str) -> Sequence[object]:
        return self._fields[name]

    def fill(self, name: str, value: object) -> None:
        self._fields[name] = [value] * len(self)

    def picked(self, indexes: Sequence[int]) -> "Packed[T]":
        """These, in this order."""
        if len(indexes) == len(self) and all(map(eq, indexes, range(len(self)))):
            return self
        return Packed(self._kind, map(self.__getitem__, indexes))
