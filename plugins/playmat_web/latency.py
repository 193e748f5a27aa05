"""A fair race over unequal links: each play is held until it has waited as long as one from the slowest seat.

No client's clock is trusted. A page that answers pings late on purpose gains at most `limits.EQUALISED_MS`.
"""

from __future__ import annotations

import bisect
import statistics
from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

from playmat_web import limits

T = TypeVar("T")

_SAMPLES = 7


class RoundTrip:
    """The median of the last few pings, which one lost packet does not move."""

    def __init__(self) -> None:
        self._samples: deque[float] = deque(maxlen=_SAMPLES)

    def add(self, ms: float) -> int:
        """Records the time of a ping, and returns the estimate."""
        self._samples.append(ms)
        return min(round(statistics.median(self._samples)), limits.EQUALISED_MS)


class Equaliser(Generic[T]):
    """Holds plays, and releases each when it is due."""

    def __init__(self) -> None:
        self._held: list[tuple[float, object, T]] = []

    @property
    def due(self) -> float | None:
        return self._held[0][0] if self._held else None

    def hold(self, play: T, sender: object, until: float) -> None:
        """One sender's plays keep their order, even if its round trip has changed between them."""
        earlier = [due for due, holder, _ in self._held if holder is sender]
        until = max([until, *earlier])
        bisect.insort(self._held, (until, sender, play), key=lambda held: held[0])

    def release(self, now: float) -> Iterator[T]:
        while self._held and self._held[0][0] <= now:
            yield self._held.pop(0)[2]
