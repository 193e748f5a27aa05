"""Keeps Python's full garbage collections out of the races.

With hundreds of tables one takes a tenth of a second or more, and by default it comes every few seconds, since every
play leaves objects that live for a while. Nearly all of those are freed without it.
"""

import gc
import sys
import time

_NEVER = 2**30
_GROWTH = 1.25
_LOOK_SECONDS = 1


class Collector:
    """Takes over the process's full collections, and does one only when memory has grown by a quarter."""

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        self._blocks, self._looked_at = sys.getallocatedblocks(), time.monotonic()

    def look(self) -> None:
        """Call it often."""
        if time.monotonic() - self._looked_at >= _LOOK_SECONDS:
            if sys.getallocatedblocks() > self._blocks * _GROWTH:
                gc.collect()
                self._blocks = sys.getallocatedblocks()
            self._looked_at = time.monotonic()
