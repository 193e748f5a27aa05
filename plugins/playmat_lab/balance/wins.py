"""How often each side has won, and how far that is from even."""

from __future__ import annotations

import math
from collections.abc import Sequence

import attrs

FAIR = 0.05
"""A set-up with no wider `gap` needs no handicap."""
FAIR_ENOUGH = 0.08
"""A handicap comes in steps, so one that leaves no wider `gap` has done its job."""


def gap_of(shares: Sequence[float]) -> float:
    """Returns how far the most uneven share is from even. It is scaled so that 0.05 means 55 to 45 for two sides."""
    even = 1 / len(shares)
    return max(abs(share - even) for share in shares) / (2 * math.sqrt(even * (1 - even)))


@attrs.define
class Wins:
    by_side: list[int]
    games: int = 0
    """Those without a winner too."""

    @property
    def decided(self) -> int:
        return sum(self.by_side)

    @property
    def shares(self) -> list[float]:
        """Each side's share of the games that had a winner."""
        if not self.decided:
            return [1 / len(self.by_side)] * len(self.by_side)
        return [wins / self.decided for wins in self.by_side]

    @property
    def gap(self) -> float:
        return gap_of(self.shares)

    @property
    def error(self) -> float:
        """The standard error of the `gap` in an even game."""
        return 0.5 / math.sqrt(max(1, self.decided))

    @property
    def is_surely_fair(self) -> bool:
        return self.gap + 2 * self.error <= FAIR + 0.01

    @property
    def leader(self) -> int:
        return self.by_side.index(max(self.by_side))

    @property
    def last(self) -> int:
        return self.by_side.index(min(self.by_side))

    def __add__(self, other: Wins) -> Wins:
        by_side = [own + more for own, more in zip(self.by_side, other.by_side, strict=True)]
        return Wins(by_side, self.games + other.games)
