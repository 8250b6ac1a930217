"""Two small guards at the door: against floods, and against hearing the same thing twice."""

import time
from collections import OrderedDict


class Throttle:
    """Lets each user make `burst` requests at once, and `per_second` in the long run."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._cost, self._credit = 1 / per_second, burst / per_second
        self._paid_off: OrderedDict[int, float] = OrderedDict()  # when each is back at full burst

    def allows(self, user: int) -> bool:
        now = time.monotonic()
        while self._paid_off and next(iter(self._paid_off.values())) <= now:
            self._paid_off.popitem(last=False)
        paid_off = max(now, self._paid_off.get(user, now)) + self._cost
        if paid_off > now + self._credit:
            return False
        self._paid_off[user] = paid_off
        self._paid_off.move_to_end(user)
        return True

    def charge(self, user: int, requests: float) -> None:
        """For one that turned out to be worth so many more."""
        now = time.monotonic()
        self._paid_off[user] = max(now, self._paid_off.get(user, now)) + requests * self._cost


class Recent:
    """The last so many ids."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._ids: OrderedDict[int, None] = OrderedDict()

    def add(self, new: int) -> bool:
        """Whether it really is new."""
        if new in self._ids:
            return False
        self._ids[new] = None
        if len(self._ids) > self._size:
            self._ids.popitem(last=False)
        return True
