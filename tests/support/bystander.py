"""A server that no test touches. It has rows in every table, under the ids that tests use."""

from pathlib import Path

from bot.db import migrations
from bot.league import exports
from bot.league.direct import DirectAccess
from tests.support.direct import writing_to

SERVER = 77
_EXPORT = Path(__file__).parents[1] / "released" / "0.1.0" / "server.json"


def settle_in(database, members):
    """Its first players are these members of the server under test."""
    with writing_to(database, SERVER, 2**61) as server:
        exports.restore(server, exports.parse(_EXPORT.read_bytes()))
        server.run("UPDATE players SET discord_id = -id WHERE server = :server AND discord_id")
        for player, member in enumerate(members, 1):
            server.update("players", {"id": player}, discord_id=member.id)
        for statement in (
            """INSERT INTO lineups SELECT server, id, 'mine', 'Mine', '[]' FROM players
               WHERE server = :server""",
            "INSERT INTO role_holders SELECT server, id, 2, 0 FROM players WHERE server = :server",
            """INSERT INTO drafts (server, author, at, content, file)
               SELECT server, discord_id, 1 << 61, '{}', x'00' FROM players
               WHERE server = :server AND discord_id""",
        ):
            server.run(statement)


def everything(database):
    with DirectAccess(database, SERVER, 0).reading() as server:
        queries = {
            table: f"SELECT * FROM {table} WHERE server = :server"
            for table in migrations.server_tables(server.db)
        }
        queries["servers"] = "SELECT * FROM servers WHERE id = :server"
        return {table: [*map(tuple, server.run(sql))] for table, sql in queries.items()}
