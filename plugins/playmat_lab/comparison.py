"""Decides which differences between set-ups are more than noise, from the pairs of games with one seed."""

from __future__ import annotations

from collections import defaultdict

import attrs

from playmat_lab import stats
from playmat_lab.candidates import Candidates
from playmat_lab.measures import TIES, UNFINISHED, Measure
from playmat_lab.tally import Tally
from playmat_lab.trial import Outcome, Trial

_ECHOES = {Measure("ending", "tie"): TIES, Measure("ending", "unfinished"): UNFINISHED}


@attrs.frozen
class Change:
    """The mean of a measure in one arm, less its mean in the first."""

    measure: Measure
    size: float
    noise: float
    """The most that chance would explain; 0 if every pair of games agrees."""

    @property
    def is_real(self) -> bool:
        return abs(self.size) > self.noise


class Comparison:
    def __init__(self, arms: Candidates, trial: Trial) -> None:
        self.arms = arms
        self.seed = trial.seed
        self.tallies = [Tally(setup, trial.rotate) for setup in arms.setups]
        self._differences: list[defaultdict[Measure, stats.Sums]] = [defaultdict(stats.Sums) for _ in arms.setups[1:]]

    @property
    def games(self) -> int:
        """In each arm."""
        return self.tallies[0].games

    def add(self, outcomes: tuple[Outcome, ...]) -> None:
        first, *others = (tally.add(outcome) for tally, outcome in zip(self.tallies, outcomes, strict=True))
        for differences, other in zip(self._differences, others, strict=True):
            for one in first.keys() | other.keys():
                differences[one].add(other.get(one, 0) - first.get(one, 0))

    def changes(self) -> list[list[Change]]:
        """For each arm after the first. All of them together share one error rate."""
        measures = self._measures()
        arms = [[differences.get(one, stats.Sums()) for one in measures] for differences in self._differences]
        tests = sum(bool(sums.squares) for arm in arms for sums in arm)

        def change(one: Measure, sums: stats.Sums) -> Change:
            if not sums.squares:
                return Change(one, 0, 0)
            return Change(one, sums.total / self.games, stats.noise(sums, tests) / self.games)

        return [list(map(change, measures, arm)) for arm in arms]

    def most_even(self) -> int:
        """The arm of a sweep in which the players' wins lie closest together."""

        def gap(arm: int) -> float:
            wins = [self.tallies[arm].total(one) for one in self.tallies[arm].by_player]
            return (max(wins) - min(wins)) / sum(wins) if any(wins) else 2

        return min(self.arms.swept, key=gap)

    def _measures(self) -> list[Measure]:
        """Those worth a line: no result that never came about, and no ending that only repeats one."""
        tallies = self.tallies
        outline = [one for one in tallies[0].outline() if one.kind != "result" or any(t.total(one) for t in tallies)]
        seen = sorted({one for tally in tallies for kind in ("ending", "event") for one in tally.seen(kind)})
        echoes = [one for one, result in _ECHOES.items() if all(t.total(one) == t.total(result) for t in tallies)]
        return outline + [one for one in seen if one not in echoes]
