from contextlib import contextmanager

from bot.db import connections, homes
from bot.league import servers


@contextmanager
def writing_to(database, guild, now):
    """One transaction in the server's file, however long it takes."""
    with connections.writing(homes.locate(database, guild, now)) as db:
        yield servers.ensure(db, guild, now)
