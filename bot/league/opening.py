"""Making the database ready for use."""

from contextlib import nullcontext, suppress
from pathlib import Path

from bot.db import connections, files, homes
from bot.db.connections import StorageTrouble
from bot.league import ladders, ledger
from bot.league.direct import DirectAccess


def prepare(path: Path, keep: int, *, verify: bool = True) -> None:
    """Create or migrate it, and work out whatever a migration has left to a replay."""
    files.prepare(path, keep, verify=verify)
    for file in homes.every_file(path):
        with nullcontext() if file == path else suppress(StorageTrouble):  # stops only its server
            with connections.reading(file) as db:
                guilds = ladders.servers_needing_replay(db)
            for guild in guilds:
                DirectAccess(path, guild, 0).write(ledger.replay_marked)
