"""One server's share of the database, for the length of one transaction."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from types import UnionType
from typing import TypeVar, get_args, get_origin, get_type_hints

import orjson
from pydantic import TypeAdapter

from bot import allowance
from bot.typed import adapter, once

T = TypeVar("T")
Cell = int | str | bytes | None


def pack(value: object) -> str:
    """A list or a dataclass as the JSON that columns and `json_each` take."""
    return orjson.dumps(value).decode()


def unpack(shape: type[T], packed: str) -> T:
    return adapter(shape).validate_json(packed)


def among(column: str, name: str) -> str:
    """SQL for: `column` is in the packed list `:name`."""
    return f"{column} IN (SELECT value FROM json_each(:{name}))"


@dataclass(slots=True)
class Scope:
    """Every statement run through this gets `:server`, and every table's key starts with it."""

    db: sqlite3.Connection
    id: int  # 0 if nothing is stored for the server yet
    now: int

    def run(self, sql: str, /, **values: Cell) -> sqlite3.Cursor:
        values["server"] = self.id
        return self.db.execute(sql, values)

    def number(self, sql: str, /, **values: Cell) -> int:
        """The one number that a query gives, or 0 if it gives none."""
        [found] = self.run(sql, **values).fetchone() or [0]
        return int(found or 0)

    def rows(self, shape: type[T], sql: str, /, **values: Cell) -> list[T]:
        """A query's rows as dataclasses or named tuples (by column name), tuples or single values.

        They are fetched as one JSON value. Python gives up the GIL for each row that it fetches,
        and on a busy bot, getting it back costs far more than the row.
        """
        _, _, reader = _fetching(shape)
        return reader.validate_json(self.packed_rows(shape, sql, **values))

    def packed_rows(self, shape: type[T], sql: str, /, **values: Cell) -> str:
        before, after, _ = _fetching(shape)
        packed = str(self.run(before + sql + after, **values).fetchone()[0])
        allowance.spend(len(packed))
        return packed

    def first(self, shape: type[T], sql: str, /, **values: Cell) -> T | None:
        return next(iter(self.rows(shape, sql, **values)), None)

    def insert(self, table: str, /, **columns: Cell) -> None:
        names = ["server", *columns]
        marks = ", ".join(f":{name}" for name in names)
        self.run(f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})", **columns)

    def has(self, table: str, /, **where: Cell) -> bool:
        condition, values = _matching(where)
        return bool(self.number(f"SELECT 1 FROM {table} WHERE {condition}", **values))

    def update(self, table: str, where: Mapping[str, Cell], /, **columns: Cell) -> int:
        """Set columns in the rows that match, and return how many did."""
        changes = ", ".join(f"{name} = :{name}" for name in columns)
        condition, values = _matching(where)
        sql = f"UPDATE {table} SET {changes} WHERE {condition}"
        return self.run(sql, **columns, **values).rowcount

    def delete(self, table: str, /, **where: Cell) -> None:
        condition, values = _matching(where)
        self.run(f"DELETE FROM {table} WHERE {condition}", **values)

    def next_id(self, table: str, column: str = "id") -> int:
        sql = f"SELECT max({column}) FROM {table} WHERE server = :server AND {column} IS NOT NULL"
        return self.number(sql) + 1


def _matching(where: Mapping[str, Cell]) -> tuple[str, dict[str, Cell]]:
    tests = [f"{name} {'IS' if value is None else '='} :is_{name}" for name, value in where.items()]
    values = {f"is_{name}": value for name, value in where.items()}
    return " AND ".join(["server = :server", *tests]), values


@once
def _fetching(shape: type[T]) -> tuple[str, str, TypeAdapter[list[T]]]:
    """The SQL that goes around a query for rows of this shape, and what reads its result."""
    names = ""
    if named := getattr(shape, "_fields", None):
        hints = get_type_hints(shape)
        row = f"json_array({', '.join(_read(name, hints[name]) for name in named)})"
    elif is_dataclass(shape):
        hints = get_type_hints(shape)
        pairs = (f"'{f.name}', {_read(f.name, hints[f.name])}" for f in fields(shape))
        row = f"json_object({', '.join(pairs)})"
    elif get_origin(shape) is tuple:
        columns = {f"c{turn}": kind for turn, kind in enumerate(get_args(shape))}
        names = f"({', '.join(columns)})"
        row = f"json_array({', '.join(map(_read, columns, columns.values()))})"
    else:
        names, row = "(c)", _read("c", shape)
    reader = adapter(list[shape])  # type: ignore[valid-type]
    return f"WITH found{names} AS (", f") SELECT json_group_array({row}) FROM found", reader


def _read(column: str, kind: object) -> str:
    """A column that holds a list holds it as JSON."""
    kinds = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    return f"json({column})" if any(get_origin(each) is list for each in kinds) else column
