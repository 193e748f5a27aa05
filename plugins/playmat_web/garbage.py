"""Keeps Python's full garbage collections out of the races.

With hundreds of tables one takes a tenth of a second or more, and by default it comes every few seconds, since every
play leaves objects that live for a while. Nearly all of those are freed without it.
"""

import gc
import sys
import time

_NEVER = 2**30
_YOUNG_OBJECTS = 5000
"""Most of what a play makes is freed by the next play at its table, and need never be looked at."""
_GROWTH = 1.25
_CHECK_SECONDS = 1


class Collector:
    """Takes over the process's full collections, and does one only when memory has grown by a quarter."""

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, 2, _NEVER)
        self._blocks = sys.getallocatedblocks()
        self._checked_at = time.monotonic()

    def collect_if_needed(self) -> None:
        """Call this often. It looks at the memory once a second at most."""
        if time.monotonic() - self._checked_at >= _CHECK_SECONDS:
            if sys.getallocatedblocks() > self._blocks * _GROWTH:
                gc.collect()
                self._blocks = sys.getallocatedblocks()
            self._checked_at = time.monotonic()
