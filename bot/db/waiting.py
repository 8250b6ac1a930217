"""Who waits for the work at hand. Nothing is committed that they could no longer be told of."""

import math
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

from bot.db.connections import StorageTrouble
from bot.language.messages import Text, msg

TOO_BUSY = msg("Furball is too busy just now, so nothing was changed. Try again shortly.")
RESTARTING = msg("Furball is restarting, so nothing was changed. Try again shortly.")


class GivenUp(StorageTrouble):
    pass


@dataclass(slots=True)
class Waiter:
    user: int
    until: float = math.inf  # by `time.perf_counter`
    why: Text = TOO_BUSY

    def give_up(self, why: Text) -> None:
        """Unless the answer is on its way, and any more writes only follow that up."""
        if self.until < math.inf:
            self.until, self.why = -math.inf, why

    def check(self) -> None:
        if time.perf_counter() > self.until:
            raise GivenUp(self.why)


waiter: ContextVar[Waiter | None] = ContextVar("waiter", default=None)
# Called before each commit. In a child process, it asks the bot's.
asking: ContextVar[Callable[[], object]] = ContextVar("asking", default=bool)


def check() -> None:
    """Raises `GivenUp` if nobody can hear the answer any more."""
    asking.get()()
    if found := waiter.get():
        found.check()
