"""Copying one server's rows between files of one schema, and deleting them bit by bit."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from graphlib import TopologicalSorter
from pathlib import Path

from bot.db import migrations
from bot.db.connections import address, connect, create_private
from bot.errors import OperatorError

_CHUNK = 1000


def create_like(source: Path, target: Path, guild: int) -> None:
    """A new file that has only this server."""
    create_private(target)
    with closing(connect(source, "ro")) as old, closing(connect(target)) as new:
        new.execute("PRAGMA auto_vacuum = FULL")
        new.execute("BEGIN")
        for (statement,) in old.execute(
            "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY type != 'table'"
        ):
            new.execute(statement)
        for pragma in ("user_version", "application_id"):
            new.execute(f"PRAGMA {pragma} = {old.execute(f'PRAGMA {pragma}').fetchone()[0]:d}")
        new.commit()
        copy(source, new, guild)
        new.execute("PRAGMA journal_mode = WAL")


def copy(source: Path, db: sqlite3.Connection, guild: int) -> None:
    """In one transaction. Derived rows are copied too, so the triggers that make them are off."""
    tables = migrations.server_tables(db)
    triggers = db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'").fetchall()
    db.execute("ATTACH ? AS source", [address(source, "ro")])
    if db.execute("PRAGMA source.user_version").fetchone()[0] != migrations.version_of(db):
        raise OperatorError(f"{source} has yet to be migrated. Run furball check first.")
    db.execute("BEGIN")
    with db:
        for name, _ in triggers:
            db.execute(f"DROP TRIGGER main.{name}")
        sql = """REPLACE INTO main.servers SELECT * FROM source.servers WHERE discord_id = ?
                 RETURNING id"""
        [[server]] = db.execute(sql, [guild])
        for table in tables:
            sql = f"REPLACE INTO main.{table} SELECT * FROM source.{table} WHERE server = ?"
            db.execute(sql, [server])
        for _, statement in triggers:
            db.execute(statement)
    db.execute("DETACH source")


def delete_some(db: sqlite3.Connection, guild: int) -> bool:
    """A few milliseconds' worth of its rows, but not its own in `servers`. Say if any were left."""
    deleted = 0
    for table in _referring_first(db):
        key = ", ".join(
            name
            for (name,) in db.execute("SELECT name FROM pragma_table_info(?) WHERE pk", [table])
        )
        theirs = f"{table} WHERE server = (SELECT id FROM servers WHERE discord_id = ?)"
        sql = f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {theirs} LIMIT ?)"
        deleted += db.execute(sql, [guild, _CHUNK - deleted]).rowcount
        if deleted == _CHUNK:
            return True
    return False


def _referring_first(db: sqlite3.Connection) -> Iterator[str]:
    tables, order = migrations.server_tables(db), TopologicalSorter[str]()
    for table in tables:
        order.add(table)
        for (parent,) in db.execute('SELECT "table" FROM pragma_foreign_key_list(?)', [table]):
            order.add(parent, table)
    return (table for table in order.static_order() if table in tables)
