"""How a number is spread, in a fixed amount of room."""

from __future__ import annotations

import math
from collections import Counter

_MOST_BINS = 1000


class Histogram:
    """It is exact until it has seen a thousand different values. Then it rounds them down, ever more coarsely."""

    def __init__(self) -> None:
        self.counts: Counter[float] = Counter()
        self.size = 0
        self.least, self.most = math.inf, -math.inf
        self._step = 0.0

    def add(self, value: float) -> None:
        self.size += 1
        self.least, self.most = min(self.least, value), max(self.most, value)
        self.counts[self._rounded(value)] += 1
        if len(self.counts) > _MOST_BINS:
            self._step = 2.0 ** math.ceil(math.log2(2 * (self.most - self.least) / _MOST_BINS))
            finer, self.counts = self.counts, Counter()
            for old, count in finer.items():
                self.counts[self._rounded(old)] += count

    def _rounded(self, value: float) -> float:
        return value // self._step * self._step if self._step else value

    def percentile(self, percent: int) -> float:
        """Returns the least value that so many per cent of all are at or below."""
        passed = 0
        for value, count in sorted(self.counts.items()):
            passed += count
            if 100 * passed >= percent * self.size:
                return max(self.least, value)
        raise ValueError("it is empty")

    def moment(self, power: int) -> float:
        """Returns the mean of that power of the distance from the mean."""
        mean = sum(value * count for value, count in self.counts.items()) / self.size
        return sum((value - mean) ** power * count for value, count in self.counts.items()) / self.size
