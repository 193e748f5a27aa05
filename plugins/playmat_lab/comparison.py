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
    """The mean of a measure in one set-up, less its mean in the first."""

    measure: Measure
    size: float
    noise: float
    """The most that chance would explain; 0 if every pair of games agrees."""

    @property
    def is_real(self) -> bool:
        return abs(self.size) > self.noise


class Comparison:
    def __init__(self, candidates: Candidates, trial: Trial) -> None:
        self.candidates = candidates
        self.seed = trial.seed
        self.tallies = [Tally(setup, trial.rotate) for setup in candidates.setups]
        self._differences: list[defaultdict[Measure, stats.Sums]] = [
            defaultdict(stats.Sums) for _ in candidates.setups[1:]
        ]

    @property
    def games(self) -> int:
        """Of each set-up."""
        return self.tallies[0].games

    def add(self, outcomes: tuple[Outcome, ...]) -> None:
        first, *others = (tally.add(outcome) for tally, outcome in zip(self.tallies, outcomes, strict=True))
        for differences, other in zip(self._differences, others, strict=True):
            for one in first.keys() | other.keys():
                differences[one].add(other.get(one, 0) - first.get(one, 0))

    def changes(self) -> list[list[Change]]:
        """For each set-up after the first. All of them together share one error rate."""
        measures = self._measures()
        table = [[differences.get(one, stats.Sums()) for one in measures] for differences in self._differences]
        tests = sum(bool(sums.squares) for row in table for sums in row)

        def change(one: Measure, sums: stats.Sums) -> Change:
            if not sums.squares:
                return Change(one, 0, 0)
            return Change(one, sums.total / self.games, stats.noise(sums, tests) / self.games)

        return [list(map(change, measures, row)) for row in table]

    def playable(self) -> list[int]:
        """The values of a sweep at which most games have a winner. One at which they tie is even, but no game."""
        return [index for index in self.candidates.swept if 2 * self.tallies[index].won > self.games]

    def most_even(self) -> int | None:
        """The one of those at which the wins lie closest together."""

        def gap(index: int) -> float:
            tally = self.tallies[index]
            wins = list(map(tally.total, tally.rivals()))
            return (max(wins) - min(wins)) / tally.won

        return min(self.playable(), key=gap, default=None)

    def _measures(self) -> list[Measure]:
        """Those worth a line: no result that never came about, and no ending that only repeats one."""
        tallies = self.tallies
        outline = [one for one in tallies[0].outline() if one.kind != "result" or any(t.total(one) for t in tallies)]
        seen = sorted({one for tally in tallies for kind in ("ending", "event") for one in tally.seen(kind)})
        echoes = [one for one, result in _ECHOES.items() if all(t.total(one) == t.total(result) for t in tallies)]
        return outline + [one for one in seen if one not in echoes]
