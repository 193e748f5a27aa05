"""Decides which differences between set-ups are more than noise, from the pairs of games with one seed."""

from __future__ import annotations

from collections import defaultdict

import attrs

from playmat_lab import stats
from playmat_lab.candidates import Candidates
from playmat_lab.measures import TIES, UNFINISHED, Measure
from playmat_lab.tally import Tally
from playmat_lab.trial import Outcome, Trial

_RESULT_OF_ENDING = {Measure("ending", "tie"): TIES, Measure("ending", "unfinished"): UNFINISHED}
"""These endings usually count the same games as a result does."""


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
        """How many games each set-up has played."""
        return self.tallies[0].games

    def add(self, outcomes: tuple[Outcome, ...]) -> None:
        first, *others = (tally.add(outcome) for tally, outcome in zip(self.tallies, outcomes, strict=True))
        for differences, other in zip(self._differences, others, strict=True):
            for measure in first.keys() | other.keys():
                differences[measure].add(other.get(measure, 0) - first.get(measure, 0))

    def changes(self) -> list[list[Change]]:
        """Returns a row of changes for each set-up after the first. All of them together share one error rate."""
        measures = self._measures()
        rows = [[differences.get(measure, stats.Sums()) for measure in measures] for differences in self._differences]
        tests = sum(1 for row in rows for sums in row if sums.squares)

        def change(measure: Measure, sums: stats.Sums) -> Change:
            if not sums.squares:
                return Change(measure, 0, 0)
            return Change(measure, sums.total / self.games, stats.noise(sums, tests) / self.games)

        return [list(map(change, measures, row)) for row in rows]

    def playable(self) -> list[int]:
        """Returns the indices of the sweep's set-ups in which most games have a winner."""
        return [index for index in self.candidates.swept if 2 * self.tallies[index].won > self.games]

    def most_even(self) -> int | None:
        """Returns the index of the playable set-up whose wins lie closest together."""

        def gap(index: int) -> float:
            tally = self.tallies[index]
            wins = list(map(tally.total, tally.rivals()))
            return (max(wins) - min(wins)) / tally.won

        return min(self.playable(), key=gap, default=None)

    def _measures(self) -> list[Measure]:
        """Returns the measures to report: no result that never happened, and no ending that only repeats a result."""
        tallies = self.tallies
        outline = [
            measure
            for measure in tallies[0].outline()
            if measure.kind != "result" or any(tally.total(measure) for tally in tallies)
        ]
        seen = {measure for tally in tallies for measure in tally.seen("ending") + tally.seen("event")}
        for ending, result in _RESULT_OF_ENDING.items():
            if all(tally.total(ending) == tally.total(result) for tally in tallies):
                seen.discard(ending)
        rule_uses = dict.fromkeys(measure for tally in tallies for measure in tally.rule_uses())
        return [*outline, *rule_uses, *sorted(seen)]
