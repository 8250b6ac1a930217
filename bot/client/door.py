"""Letting interactions in no faster than they can be answered, with the servers taking turns."""

import asyncio
import time
from collections import Counter, OrderedDict, deque

MOST_INSIDE = 160  # enough to keep busy while answers travel to Discord
MOST_OF_A_SERVER = 32
LONGEST_WAIT = 0.9  # seconds, which leaves time to answer


class Door:
    def __init__(self) -> None:
        self._inside: dict[int, int] = {}  # each interaction's server
        self._of_server = Counter[int]()
        self._queues: OrderedDict[int, deque[tuple[int, float, asyncio.Future[bool]]]] = (
            OrderedDict()
        )

    async def enter(self, interaction: int, server: int) -> bool:
        """False if it has had to wait too long."""
        if len(self._inside) < MOST_INSIDE and self._has_room_for(server):
            self._let_in(interaction, server)
            return True
        turn = asyncio.get_running_loop().create_future()
        self._queues.setdefault(server, deque()).append((interaction, time.perf_counter(), turn))
        return bool(await turn)

    def leave(self, interaction: int) -> None:
        """Once it is acknowledged. Leaving twice does no harm."""
        if (server := self._inside.pop(interaction, None)) is None:
            return
        self._of_server[server] -= 1
        if not self._of_server[server]:
            del self._of_server[server]
        oldest = time.perf_counter() - LONGEST_WAIT
        while len(self._inside) < MOST_INSIDE:
            if (server := next(filter(self._has_room_for, self._queues), None)) is None:
                return
            waiting, since, turn = (queue := self._queues.pop(server)).popleft()
            if queue:
                self._queues[server] = queue
            if not turn.cancelled():
                turn.set_result(since > oldest)
                if since > oldest:
                    self._let_in(waiting, server)

    def _has_room_for(self, server: int) -> bool:
        return self._of_server[server] < MOST_OF_A_SERVER

    def _let_in(self, interaction: int, server: int) -> None:
        self._inside[interaction] = server
        self._of_server[server] += 1
