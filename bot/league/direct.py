"""The way to a server's data for the terminal and for long jobs: a connection of their own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ParamSpec, TypeVar

from bot import allowance
from bot.db import connections, flushing, homes, waiting
from bot.db.connections import limited
from bot.league import servers
from bot.league.servers import Server, Work

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class DirectAccess:
    """One server of one database. It can be handed to another process."""

    path: Path  # of the shared file
    guild: int
    now: int
    channels: Sequence[int] = ()

    def home(self) -> Path:
        return homes.locate(self.path, self.guild, self.now)

    def is_stored(self) -> bool:
        """Even if its file is lost."""
        with connections.reading(self.path) as db, suppress(homes.Elsewhere):
            return bool(servers.find(db, self.guild, self.now).id)
        return True

    @contextmanager
    def reading(self) -> Iterator[Server]:
        while True:
            with connections.reading(self.home()) as db, suppress(homes.Elsewhere):
                yield servers.find(db, self.guild, self.now).asked_in(self.channels)
                return

    def read(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.reading() as server:
            return work(server, *args, **kwargs)

    def write(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """If it takes too long for the shared file, the server moves out and it starts again."""
        while True:
            is_shared = (home := self.home()) == self.path
            most = allowance.SHARED if is_shared else None
            paced = nullcontext() if is_shared else flushing.steadily(home)
            try:
                with paced, connections.writing(home) as db, limited(db, most):
                    server = servers.ensure(db, self.guild, self.now).asked_in(self.channels)
                    result = work(server, *args, **kwargs)
                    waiting.check()
                    return result
            except homes.Elsewhere:
                continue
            except allowance.Exceeded:
                with connections.writing(self.path) as db, suppress(homes.Elsewhere):
                    servers.ensure(db, self.guild, self.now)
                homes.move_out(self.path, self.guild, self.now)
