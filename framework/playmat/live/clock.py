"""Real time, in the whole milliseconds that a match takes."""

import time

_LONGEST_TICK_MS = 250  # A longer gap is a stalled machine, and the players should not pay for it.


class Clock:
    def __init__(self) -> None:
        self._last: float | None = None

    def elapsed(self) -> int:
        """Since it was last asked."""
        now = time.perf_counter()
        ms = int((now - (self._last or now)) * 1000)
        self._last = (self._last or now) + ms / 1000
        return min(ms, _LONGEST_TICK_MS)
