"""The ways in which a stretch of tokens can be read, each at a cost.

With no mistakes allowed, only exact readings survive. Allowing a few gives the nearest right sentence.
"""

from __future__ import annotations

import difflib
import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

MISTAKE = 1000
"""The cost of a misspelt word. One that is wrong, missing or extra costs twice as much.

Costs that are much smaller only choose between exact readings.
"""


class Reading(NamedTuple):
    end: int
    """The index of the first token that is not yet read."""
    cost: int = 0
    values: tuple[Any, ...] = ()


Reader = Callable[[int], Iterable[Reading]]
"""Returns the readings of something that begins at that token."""


class Text:
    """The words of one sentence, and what has been learnt of them."""

    def __init__(self, words: Sequence[str], mistakes: int = 0) -> None:
        self.words = tuple(words)
        self.budget = mistakes * MISTAKE + MISTAKE // 2
        self.furthest = 0
        """The index of the first word that no exact reading got past."""
        self.complaints: dict[int, str] = {}
        """Why a slot could not take the word at that index."""
        self._known: dict[object, list[Reading]] = {}

    def once(self, key: object, start: int, read: Reader) -> list[Reading]:
        """Returns the readings of `read`, which is called only once for each key and start."""
        if (key, start) not in self._known:
            self._known[key, start] = self.best(read(start))
        return self._known[key, start]

    def follow(self, readings: Iterable[Reading], read: Reader) -> list[Reading]:
        """Returns the readings, each carried on by what `read` finds after it."""
        return self.best(
            Reading(more.end, reading.cost + more.cost, reading.values + more.values)
            for reading in readings
            for more in read(reading.end)
            if reading.cost + more.cost < self.budget
        )

    def best(self, readings: Iterable[Reading]) -> list[Reading]:
        """Keeps the two cheapest that end at each place. The second is enough to tell that a text is ambiguous."""
        affordable = [reading for reading in readings if reading.cost < self.budget]
        if len(affordable) < 2:
            return affordable
        by_end: dict[int, list[Reading]] = {}
        for reading in sorted(affordable, key=lambda reading: reading.cost):
            kept = by_end.setdefault(reading.end, [])
            if not kept or (len(kept) == 1 and kept[0].values != reading.values):
                kept.append(reading)
        return [reading for kept in by_end.values() for reading in kept]

    def read_words(self, expected: tuple[str, ...], start: int) -> list[Reading]:
        """Returns the readings of some fixed words."""
        if not expected:
            return [Reading(start)]
        if self.budget < MISTAKE and self.words[start : start + 1] != expected[:1]:
            return []

        def read(start: int) -> list[Reading]:
            before = self.read_words(expected[:-1], start)
            return self.follow(before, functools.partial(self._read_word, expected[-1]))

        return self.once(expected, start, read)

    def reach(self, end: int) -> None:
        self.furthest = max(self.furthest, end)

    def _read_word(self, expected: str, start: int) -> Iterable[Reading]:
        yield Reading(start, 2 * MISTAKE)
        for extra_words, word in enumerate(self.words[start : start + 3]):
            if word == expected and not extra_words:
                self.reach(start + 1)
            yield Reading(start + extra_words + 1, extra_words * 2 * MISTAKE + _difference(word, expected))


@functools.lru_cache(maxsize=16384)
def _difference(word: str, expected: str) -> int:
    if word == expected:
        return 0
    likeness = difflib.SequenceMatcher(None, word, expected).ratio()
    # Even among wrong words, the more alike is the better guess.
    return MISTAKE if likeness >= 0.7 else 2 * MISTAKE - round(100 * likeness)
