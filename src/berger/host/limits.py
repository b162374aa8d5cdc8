"""What the host refuses. docs/host.md states the same figures."""

from collections import OrderedDict
from math import ceil
from time import monotonic
from typing import NamedTuple

MEGABYTE = 1024 * 1024


class Rate(NamedTuple):
    burst: int
    per_second: float


class Limits(NamedTuple):
    body_bytes: int = 5 * MEGABYTE
    events: int = 5000
    revisions: int = 2000  # of one event; the oldest make room
    history_bytes: int = 64 * MEGABYTE  # the same revisions, compressed
    waiting: int = 8000  # requests that are held until a change
    connections: int = 10_000
    uploads: int = 64  # to one event at one time
    upload_seconds: float = 60
    ranking_seconds: float = 30
    hold_seconds: float = 25  # less than proxies and mobile networks let a request stay silent
    requests: Rate = Rate(20_000, 5000)  # from one address, which may be a whole hall
    wrong_keys: Rate = Rate(200, 2)  # from one address; a right key is never held up by them
    writes: Rate = Rate(1000, 20)  # with one key


class Allowance:
    """A token bucket for each caller."""

    MOST_CALLERS = 50_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def delay(self, caller: object) -> int:
        """Take a token and return 0, or return the seconds until there is one."""
        now, rate = monotonic(), self._rate
        tokens, then = self._buckets.pop(caller, (rate.burst, now))
        tokens = min(rate.burst, tokens + (now - then) * rate.per_second)
        self._buckets[caller] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > self.MOST_CALLERS:
            self._buckets.popitem(last=False)
        return 0 if tokens >= 1 else ceil((1 - tokens) / rate.per_second)
