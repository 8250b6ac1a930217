"""One server's view of the database, for the length of one transaction."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Concatenate, ParamSpec, TypeVar

import orjson

FIRST_LADDER = "Main"


class Recording(StrEnum):
    """Who may record a game."""

    CONFIRM = "confirm"
    PLAYERS = "players"
    MODERATORS = "moderators"


@dataclass(frozen=True, slots=True)
class Settings:
    default_ladder: int = 1
    moderator_role: int | None = None
    recording: str = Recording.CONFIRM
    log_channel: int | None = None
    min_games: int = 1
    roles_ladder: int | None = None
    rank_roles: str = "[]"


_SELECT = f"SELECT id, {', '.join(Settings.__match_args__)} FROM servers WHERE discord_id = ?"


@dataclass(slots=True)
class Server:
    """Every statement run through this gets `:server`, and every table's key starts with it."""

    db: sqlite3.Connection
    id: int  # 0 if nothing is stored for it yet
    discord_id: int | None
    now: int
    settings: Settings

    def run(self, sql: str, /, **values: Any) -> sqlite3.Cursor:
        values["server"] = self.id
        return self.db.execute(sql, values)

    def row(self, sql: str, /, **values: Any) -> sqlite3.Row | None:
        row: sqlite3.Row | None = self.run(sql, **values).fetchone()
        return row

    def value(self, sql: str, /, **values: Any) -> Any:
        row = self.row(sql, **values)
        return row[0] if row else None

    def tuples(self, columns: str, rest: str, /, **values: Any) -> list[list[Any]]:
        """`SELECT columns rest`, fetched as a single value.

        Python gives up the GIL for each row that it fetches, and on a busy bot, getting it back
        costs far more than the row. `rest` may only use columns by their plain names.
        """
        rows: list[list[Any]] = orjson.loads(
            self.value(
                f"SELECT json_group_array(json_array({columns})) FROM (SELECT {columns} {rest})",
                **values,
            )
        )
        return rows

    def insert(self, table: str, /, **columns: Any) -> None:
        names = ["server", *columns]
        marks = ", ".join(f":{name}" for name in names)
        self.run(f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})", **columns)

    def has(self, table: str, where: Mapping[str, Any]) -> bool:
        condition, values = _matching(table, where)
        return bool(self.row(f"SELECT 1 FROM {table} WHERE {condition}", **values))

    def update(self, table: str, where: Mapping[str, Any], /, **columns: Any) -> int:
        """Set columns in the rows that match, and return how many did."""
        changes = ", ".join(f"{name} = :{name}" for name in columns)
        condition, values = _matching(table, where)
        sql = f"UPDATE {table} SET {changes} WHERE {condition}"
        changed = self.run(sql, **columns, **values).rowcount
        if table == "servers":
            self.settings = find(self.db, self.discord_id, self.now).settings
        return changed

    def next_id(self, table: str, column: str = "id") -> int:
        sql = f"SELECT max({column}) FROM {table} WHERE server = :server AND {column} IS NOT NULL"
        return int(self.value(sql) or 0) + 1


P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Server, P], T]  # a function of the store


def _matching(table: str, where: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    tests = [f"{name} {'IS' if value is None else '='} :is_{name}" for name, value in where.items()]
    owner = "id = :server" if table == "servers" else "server = :server"
    return " AND ".join([owner, *tests]), {f"is_{name}": value for name, value in where.items()}


def pack(value: object) -> str:
    """A list or a mapping as the JSON that columns and `json_each` take."""
    return orjson.dumps(value).decode()


def among(column: str, name: str) -> str:
    """SQL for: `column` is in the packed list `:name`."""
    return f"{column} IN (SELECT value FROM json_each(:{name}))"


def find(db: sqlite3.Connection, discord_id: int | None, now: int) -> Server:
    """The server, or an empty one with the default settings."""
    row = db.execute(_SELECT, (discord_id,)).fetchone()
    return Server(db, row[0] if row else 0, discord_id, now, Settings(*row[1:] if row else ()))


def ensure(
    db: sqlite3.Connection, discord_id: int | None, now: int, joined: bool = False
) -> Server:
    server = find(db, discord_id, now)
    if not server.id and discord_id:
        db.execute("INSERT INTO servers (discord_id, joined) VALUES (?, ?)", (discord_id, joined))
        server = find(db, discord_id, now)
        server.insert("ladders", id=1, name=FIRST_LADDER)
    return server


def each(db: sqlite3.Connection, now: int) -> Iterable[Server]:
    for (discord_id,) in db.execute("SELECT discord_id FROM servers").fetchall():
        yield find(db, discord_id, now)


# Children before their parents.
TABLES = (
    *("drafts", "role_holders", "seats", "lobbies", "lineups", "log", "reports"),
    *("standings", "bands", "bookmarks", "appearances", "entries", "players", "ladders"),
)


def erase(server: Server) -> None:
    for table in TABLES:
        server.run(f"DELETE FROM {table} WHERE server = :server")
    server.run("DELETE FROM servers WHERE id = :server")
