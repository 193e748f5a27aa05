"""Which kinds of action go with winning.

Counts of actions would mislead: the winner of a shedding game has always played more cards. So this compares how often
a kind was chosen when there was a choice, and compares like with like: the same seat, the same bot, and about the same
share of the options being of that kind.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from typing import NamedTuple

import attrs

from playmat_lab import stats
from playmat_lab.study.notes import Notes

_MOST_KINDS = 500
"""A board without edges has no end of cells. Kinds that first come up after so many others are left out."""
MIN_GAMES = 20
"""A kind is judged once so many games bear on it."""


class Association(NamedTuple):
    kind: str
    chances: int
    """How often it could have been chosen, and something else too."""
    rate: float
    """The share of those times at which it was."""
    gap: stats.Estimate
    """The winners' rate less the others'."""
    noise: float

    @property
    def is_real(self) -> bool:
        return abs(self.gap.value) > self.noise


@attrs.define
class _Group:
    """Choices that are alike."""

    chances: int = 0
    taken: int = 0
    of_winners: int = 0


@attrs.define
class _Kind:
    """The running sums of a regression of choosing on winning within groups (Welford's method, with weights)."""

    groups: defaultdict[tuple[int, str, int], _Group] = attrs.field(factory=lambda: defaultdict(_Group))
    covariance: stats.Sums = attrs.field(factory=stats.Sums)
    """It has one term for each game, since the choices within a game are not independent."""
    variance: float = 0
    games: int = 0


class Choices:
    def __init__(self, has_rivals: bool, lowest_wins: bool) -> None:
        self._has_rivals = has_rivals
        self._sign = -1 if lowest_wins else 1
        self._kinds: dict[str, _Kind] = {}
        self._scored = 0
        self._score_total = 0.0

    @property
    def is_by_score(self) -> bool:
        """Whether a game counts as won if its score beats the mean so far, since there are scores but no rivals."""
        return self._scored > 0

    def add(self, notes: Notes) -> None:
        winners = self._winners(notes)
        if self._has_rivals and not winners:
            return
        covariances: defaultdict[str, float] = defaultdict(float)
        informed: Counter[str] = Counter()
        for (name, seat, odds), (chances, taken) in notes.chances.items():
            if name not in self._kinds and len(self._kinds) == _MOST_KINDS:
                continue
            kind = self._kinds.setdefault(name, _Kind())
            group = kind.groups[seat, notes.bots[seat], odds]
            won = int(seat in winners)
            if group.chances:
                weight = group.chances * chances / (group.chances + chances)
                surprise = won - group.of_winners / group.chances
                covariances[name] += weight * surprise * (taken / chances - group.taken / group.chances)
                kind.variance += weight * surprise**2
                informed[name] += int(surprise != 0)
            group.chances += chances
            group.taken += taken
            group.of_winners += won * chances
        for name, covariance in covariances.items():
            self._kinds[name].covariance.add(covariance)
            self._kinds[name].games += min(1, informed[name])

    def _winners(self, notes: Notes) -> tuple[int, ...]:
        if self._has_rivals or not notes.scores:
            return notes.winners
        merit = self._sign * sum(notes.scores)
        is_good = merit * self._scored > self._score_total
        self._scored += 1
        self._score_total += merit
        return tuple(range(len(notes.scores))) if is_good else ()

    def associations(self) -> list[Association]:
        """Returns the kinds that can be judged, the clearest first. Together they share one error rate."""
        judged = {
            name: kind for name, kind in self._kinds.items() if kind.games >= MIN_GAMES and kind.covariance.squares
        }
        found = []
        for name, kind in judged.items():
            chances = sum(group.chances for group in kind.groups.values())
            taken = sum(group.taken for group in kind.groups.values())
            # If choosing has nothing to do with winning, each game's term is as likely to have either sign.
            error = math.sqrt(kind.covariance.squares) / kind.variance
            gap = stats.Estimate(kind.covariance.total / kind.variance, error)
            found.append(Association(name, chances, taken / chances, gap, stats.standard_errors(len(judged)) * error))
        return sorted(found, key=lambda one: (-round(abs(one.gap.value) / one.gap.error, 9), one.kind))
