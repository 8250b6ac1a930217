"""A whole server as one JSON file, to move it to another installation.

The file's version is that of the schema. An older one is loaded into a scratch database of its
own time, which is then migrated like any other.
"""

import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass
from typing import Literal, TextIO

import orjson
from pydantic import SkipValidation, ValidationError

from bot.db import migrations
from bot.db.scope import Cell, Scope, pack
from bot.errors import OperatorError
from bot.league import ledger, moderation, servers
from bot.league.exports import queries
from bot.league.servers import Server
from bot.typed import adapter


@dataclass(frozen=True, slots=True)
class _Table:
    columns: list[str]
    rows: SkipValidation[list[list[Cell]]]  # the STRICT tables check these


@dataclass(frozen=True, slots=True)
class Dump:
    format: Literal["furball-server"]
    version: int
    server: str
    settings: dict[str, int | str | None]
    tables: dict[str, _Table]

    def size(self, table: str) -> int:
        return len(self.tables[table].rows) if table in self.tables else 0


def write(server: Server, file: TextIO) -> None:
    """A row at a time, so that memory does not grow with history."""
    head = Dump("furball-server", migrations.latest(), str(server.discord_id), {}, {})
    file.write(pack({**asdict(head), "settings": queries.settings(server)}).removesuffix("}}"))
    for turn, (table, columns) in enumerate(queries.tables(server).items()):
        file.write(f'{"," if turn else ""}\n"{table}":{{"columns":{pack(columns)},"rows":[')
        rows = queries.rows_as_json(server, table, columns)
        file.writelines(f"{',' if index else ''}\n{row}" for index, row in enumerate(rows))
        file.write("]}")
    file.write("}}\n")


def parse(content: bytes) -> Dump:
    try:
        stored = orjson.loads(content.decode("utf-8-sig"))
        if isinstance(stored.get("version"), int) and stored["version"] > migrations.latest():
            raise OperatorError("This export is from a newer Furball. Upgrade this one first.")
        return adapter(Dump).validate_python(stored)
    except ValueError as error:
        raise _unusable(error) from error


def _unusable(why: object) -> OperatorError:
    if isinstance(why, ValidationError):
        why = f"{'.'.join(map(str, why.errors()[0]['loc']))} is wrong"
    return OperatorError(
        f"This is not a whole Furball export ({why}). Make one with furball export all."
    )


def check_vacant(server: Server) -> None:
    if queries.has_data(server):
        raise OperatorError(
            f"Server {server.discord_id} already has data here, which is never overwritten. "
            "To replace it, first use furball erase with --everything."
        )


def restore(server: Server, dump: Dump) -> Server:
    """Returns the server with its restored settings."""
    check_vacant(server)
    try:
        with closing(sqlite3.connect("")) as scratch:
            queries.copy(_brought_forward(scratch, dump), server)
        server = servers.find(server.db, server.discord_id, server.now)
        if dump.server != str(server.discord_id):  # its channels and roles are another server's
            queries.forget_discord(server)
            moderation.cut_ties_to_discord(server)
        ledger.check_kinds(server)
        ledger.index_games(server, 0)
        ledger.replay_marked(server)
    except (
        sqlite3.IntegrityError,
        sqlite3.ProgrammingError,
        LookupError,
        TypeError,
        ValueError,
    ) as error:
        raise _unusable(error) from error
    return server


def _brought_forward(db: sqlite3.Connection, dump: Dump) -> Scope:
    """Load the dump into an empty database, and migrate that."""
    if dump.version < 1 or not dump.server.isdecimal():
        raise _unusable("its version or its server is wrong")
    migrations.migrate(db, dump.version)
    scope = queries.first_server(db)
    tables = queries.tables(scope)
    if (
        dump.tables.keys() != tables.keys()
        or dump.settings.keys() != queries.settings(scope).keys()
    ):
        raise _unusable("parts are missing")
    queries.set_settings(scope, dump.settings)
    for name, table in dump.tables.items():
        if sorted(table.columns) != sorted(tables[name]):
            raise _unusable(f"{name} has other columns")
        queries.fill(scope, name, table.columns, table.rows)
    migrations.migrate(db, migrations.latest())
    return scope
