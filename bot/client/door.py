"""Letting interactions in no faster than they can be answered, with the servers taking turns.

They wait as they came from the gateway, so that turning one away costs next to nothing.
"""

import time
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bot.throttle import Recent, Throttle

MOST_INSIDE = 200  # enough to keep busy while answers travel to Discord
MOST_OF_A_SERVER = 32
LONGEST_WAIT = 0.7  # seconds, which leaves time to answer

Payload = Mapping[str, Any]


class Visit(NamedTuple):
    server: object  # or outside any, the user
    arrived: float
    is_turned_away: bool = False  # and inside only to be told so


class Door:
    def __init__(self, let_in: Callable[[Any], object]) -> None:
        self.inside: dict[int, Visit] = {}
        self._let_in = let_in
        self._of_server = Counter[object]()
        self._queues: OrderedDict[object, deque[tuple[Payload, Visit]]] = OrderedDict()
        self._seen = Recent(10_000)
        self._apologies = Throttle(burst=30, per_second=10)  # telling all would save no time

    def knock(self, payload: Payload) -> None:
        """One that comes twice is let in once."""
        if self._seen.add(int(payload["id"])):
            visit = Visit(payload.get("guild_id") or payload["user"]["id"], time.perf_counter())
            self._queues.setdefault(visit.server, deque()).append((payload, visit))
            self._fill()

    def leave(self, interaction: int) -> None:
        """Once it is acknowledged. Leaving twice does no harm."""
        if visit := self.inside.pop(interaction, None):
            self._of_server[visit.server] -= 1
            if not self._of_server[visit.server]:
                del self._of_server[visit.server]
            self._fill()

    def _fill(self) -> None:
        while len(self.inside) < MOST_INSIDE:
            with_room = (x for x in self._queues if self._of_server[x] < MOST_OF_A_SERVER)
            if not (server := next(with_room, None)):
                return
            payload, visit = (queue := self._queues.pop(server)).popleft()
            if queue:
                self._queues[server] = queue
            is_late = time.perf_counter() > visit.arrived + LONGEST_WAIT
            if not is_late or self._apologies.allows(0):
                self._let_in(payload)  # which only starts a task
                self.inside[int(payload["id"])] = visit._replace(is_turned_away=is_late)
                self._of_server[server] += 1
