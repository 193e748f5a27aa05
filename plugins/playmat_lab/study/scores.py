"""The spread of the final scores."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playmat_lab import stats
from playmat_lab.measures import Measure
from playmat_lab.study.histogram import Histogram

MEAN = Measure("spread", "mean")
MARGIN = Measure("spread", "margin")
DEVIATION = Measure("spread", "deviation")
"""It belongs to all the games together, and so has no sums."""


class Scores:
    def __init__(self, sides: list[tuple[int, ...]], lowest_wins: bool) -> None:
        self.lowest_wins = lowest_wins
        self.histogram = Histogram()
        """Of every player's score in every game."""
        self._sides = sides

    def add(self, games: Sequence[Sequence[float]]) -> dict[Measure, float]:
        """Counts the scores of a game, or of each game of a series, and returns their measures."""
        mean = margin = 0.0
        for scores in games:
            for score in scores:
                self.histogram.add(score)
            mean += sum(scores) / len(scores)
            if len(self._sides) > 1:
                totals = sorted(sum(scores[seat] for seat in side) for side in self._sides)
                margin += totals[1] - totals[0] if self.lowest_wins else totals[-1] - totals[-2]
        return {MEAN: mean / len(games), MARGIN: margin / len(games)}

    def deviation(self, games: int) -> stats.Estimate:
        """Returns the standard deviation. Its error takes each game for one score, since a game's scores are linked."""
        variance = self.histogram.moment(2)
        if not variance:
            return stats.Estimate(0, 0)
        error_of_variance = math.sqrt(
            max(0, self.histogram.moment(4) - variance**2) / games + 2 * (variance / games) ** 2
        )
        return stats.Estimate(math.sqrt(variance), error_of_variance / (2 * math.sqrt(variance)))
