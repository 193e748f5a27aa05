"""Real time, in the whole milliseconds that a match takes."""

import time

_LONGEST_TICK_MS = 250  # A longer gap is a stalled machine, and the players should not pay for it.


class Clock:
    def __init__(self) -> None:
        self._last: float | None = None

    def elapsed(self) -> int:
        """Returns the milliseconds since it was last called. A fraction of one is carried over to the next call."""
        now = time.perf_counter()
        if self._last is None:
            self._last = now
        ms = int((now - self._last) * 1000)
        self._last += ms / 1000
        return min(ms, _LONGEST_TICK_MS)


def sooner(wait: int | None, other: int | None) -> int | None:
    """Returns the shorter of two waits, where `None` stands for no end."""
    if wait is None or other is None:
        return other if wait is None else wait
    return min(wait, other)
