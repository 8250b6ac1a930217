"""A list of erasures beside the database, so that a restore can repeat them.

It holds digests, and no names or ids.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.db import connections
from bot.db.connections import create_private
from bot.db.scope import pack, unpack
from bot.league.digests import digest
from bot.league.privacy import queries
from bot.league.servers import Server

FILE = "erasures.jsonl"
WHOLE_SERVER = ""


@dataclass(frozen=True, slots=True)
class Tombstone:
    server: str
    who: str
    player: int  # 0 for none
    at: int
    born: int | None = None  # when what it erased was first stored

    def is_for(self, since: int) -> bool:
        """Whether it erased what was stored then, and not an earlier or later namesake."""
        return since <= self.at if self.born is None else since == self.born


def lay(server: Server, keys: Mapping[int, int | str]) -> None:
    """`keys` has the `key_of` each player. They are on disk before the erasure commits."""
    guild = server.discord_id
    stones = [
        Tombstone(
            digest(guild, WHOLE_SERVER),
            digest(guild, key),
            player,
            server.now,
            queries.since(server, player),
        )
        for player, key in keys.items()
    ]
    create_private(path := connections.folder_of(server.db) / FILE)
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"\n{pack(stone)}" for stone in stones)
        file.flush()
        os.fsync(file.fileno())


def read(folder: Path) -> dict[str, list[Tombstone]]:
    """By their server's digest."""
    found: dict[str, list[Tombstone]] = {}
    path = folder / FILE
    for line in path.read_text("utf-8-sig").split() if path.exists() else ():
        with suppress(ValueError):  # cut short by a crash, before its erasure committed
            stone = unpack(Tombstone, line)
            found.setdefault(stone.server, []).append(stone)
    return found
