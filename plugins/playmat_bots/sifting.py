"""Narrows a choice that is too wide to try in full, such as the 286 ways to pass three cards.

An action shares the credit for its trial among the words of its notation. So a hundred trials say something about each
of thirteen cards, and thereby about ways to pass them that were never tried.
"""

from __future__ import annotations

import re
import statistics
from collections import defaultdict
from collections.abc import Sequence

from playmat_bots.toggles import Course

_WORD = re.compile(r"\w+")
_DOUBT = 2
"""Every word starts with this many ordinary trials, so that a single lucky one counts for little."""


class Sieve:
    def __init__(self) -> None:
        self._credits: dict[str, list[float]] = defaultdict(list)

    def add(self, courses: Sequence[Course], values: Sequence[float]) -> None:
        """Takes in how these courses did in one guess."""
        usual = statistics.fmean(values)
        for course, value in zip(courses, values, strict=True):
            for word in _words(course):
                self._credits[word].append(value - usual)

    def best(self, courses: Sequence[Course], count: int) -> list[Course]:
        worths = {word: sum(credits) / (len(credits) + _DOUBT) for word, credits in self._credits.items()}
        return sorted(courses, key=lambda course: -sum(worths.get(word, 0) for word in _words(course)))[:count]


def _words(course: Course) -> list[str]:
    return [word for action in course for word in _WORD.findall(str(action))]
