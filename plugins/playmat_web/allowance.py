"""A limit on how often something may happen."""

from __future__ import annotations

import time
from collections.abc import Callable

from playmat_web import limits


class Allowance:
    """A token bucket. Its `clock` gives seconds."""

    def __init__(self, rate: limits.Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._tokens = float(rate.burst)
        self._refilled_at = clock()

    @property
    def is_spent(self) -> bool:
        self._refill()
        return self._tokens < 1

    def take(self, count: int = 1) -> bool:
        """Takes that many tokens if there are enough, and returns whether there were."""
        self._refill()
        if self._tokens < count:
            return False
        self._tokens -= count
        return True

    def _refill(self) -> None:
        now = self._clock()
        self._tokens = min(self._rate.burst, self._tokens + (now - self._refilled_at) * self._rate.per_second)
        self._refilled_at = now
