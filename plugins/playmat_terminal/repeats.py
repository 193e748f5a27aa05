"""Tells taps of a key from the repeats of one that is held."""

_REPEAT_MS = 100  # Keyboards repeat faster than this, and fingers do not.
_FIRST_REPEAT_MS = 1100


class Taps:
    """Drops the repeats of a held key.

    A terminal does not say when a key goes up, so the first repeat looks like a second tap. It is kept
    back for a moment, and counts only if no further repeat follows it.
    """

    def __init__(self) -> None:
        self._last, self._at = "", 0
        self._doubtful = False

    def press(self, key: str, now: int, may_repeat: bool) -> list[str]:
        """Notes a key, and returns the presses that are known not to be repeats of a held key."""
        taps = self.due(now)
        if may_repeat or key != self._last or now - self._at > _FIRST_REPEAT_MS:
            taps += [self._last, key] if self._doubtful else [key]
            self._doubtful = False
        else:
            self._doubtful = now - self._at > _REPEAT_MS
        self._last, self._at = key, now
        return taps

    def due(self, now: int) -> list[str]:
        if self._doubtful and now - self._at > _REPEAT_MS:
            self._doubtful = False
            return [self._last]
        return []
