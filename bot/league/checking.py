"""Checking a whole database."""

from collections.abc import Iterator
from pathlib import Path

from bot.db import connections, files, homes
from bot.league import ladders, ledger, servers


def check(path: Path) -> Iterator[tuple[str, int]]:
    """After SQLite's integrity check, each ladder with the number of ways it fails its replay."""
    files.inspect(path, None)
    with connections.reading(path) as db:
        leaving = [home for home in homes.listed(db) if home.stage is homes.Stage.LEAVING]
    for home in leaving:  # which is in neither file until its move is taken on
        homes.locate(path, home.guild, 0)
    for file in homes.every_file(path, or_refuse=True):
        files.inspect(file, "integrity_check")
        with connections.reading(file) as db:
            for server in servers.each(db, 0):
                for ladder in ladders.every(server):
                    wrong = ledger.disagreements(server, ladder)
                    yield f"Server {server.discord_id}, ladder {ladder.name}", wrong
