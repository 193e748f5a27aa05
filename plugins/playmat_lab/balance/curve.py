"""Fits the curve along which each side's share of the wins follows its handicap.

Side `i` wins in proportion to `exp(strength[i] + slope * rung[i])`, which for two sides is the logistic curve.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

Rungs = tuple[int, ...]
"""For each side, how far up a handicap's values it is."""

_SLOPES = 32
_STEEPEST = 4.0
_FLATTEST_OVER_ALL_RUNGS = 0.3
_PASSES = 25
_PRIOR_WINS = 0.25
"""Keeps the strength of a side that has never won finite."""


class Sample(NamedTuple):
    rungs: Rungs
    wins: Sequence[float]


class Curve(NamedTuple):
    strengths: Sequence[float]
    slope: float

    def shares(self, rungs: Rungs) -> list[float]:
        powers = [strength + self.slope * rung for strength, rung in zip(self.strengths, rungs, strict=True)]
        most = max(powers)
        weights = [math.exp(max(power - most, -50)) for power in powers]
        return [weight / sum(weights) for weight in weights]

    def even_rungs(self) -> list[float]:
        """Returns the rungs at which all sides win equally often. One side stays on rung 0."""
        level = max(self.strengths) if self.slope > 0 else min(self.strengths)
        return [(level - strength) / self.slope for strength in self.strengths]


def fit(samples: Sequence[Sample], top: int, hinders: bool) -> Curve:
    """Returns the curve with the median slope, by likelihood. The likeliest one is wild while there are few games."""
    flattest = _FLATTEST_OVER_ALL_RUNGS / top
    slopes = [flattest * (_STEEPEST / flattest) ** (step / (_SLOPES - 1)) for step in range(_SLOPES)]
    curves = []
    curve = Curve([0.0] * len(samples[0].rungs), flattest)
    for slope in slopes:
        # The last curve, made steeper, is close enough to the next for Newton's method.
        start = [strength * slope / abs(curve.slope) for strength in curve.strengths]
        curve = _with_slope(samples, -slope if hinders else slope, start)
        curves.append(curve)
    scores = [_log_likelihood(curve, samples) for curve in curves]
    running = list(itertools.accumulate(math.exp(score - max(scores)) for score in scores))
    return next(curve for curve, total in zip(curves, running, strict=True) if total >= running[-1] / 2)


def _with_slope(samples: Sequence[Sample], slope: float, strengths: list[float]) -> Curve:
    """Finds the strengths under which each side is expected to win as often as it did, by Newton's method."""
    sides = range(len(samples[0].rungs))
    for _ in range(_PASSES):
        curve = Curve(strengths, slope)
        surplus, variance = [0.0] * len(sides), [1e-9] * len(sides)
        for rungs, wins in samples:
            padded = [count + _PRIOR_WINS / len(samples) for count in wins]
            for side, share in enumerate(curve.shares(rungs)):
                surplus[side] += padded[side] - sum(padded) * share
                variance[side] += sum(padded) * share * (1 - share)
        # All sides move at once, so each takes half its step.
        steps = [max(-1.0, min(1.0, surplus[side] / variance[side] / 2)) for side in sides]
        strengths = [strength + step for strength, step in zip(strengths, steps, strict=True)]
        if max(map(abs, steps)) < 0.001:
            break
    return Curve(strengths, slope)


def _log_likelihood(curve: Curve, samples: Sequence[Sample]) -> float:
    return sum(
        count * math.log(share)
        for rungs, wins in samples
        for count, share in zip(wins, curve.shares(rungs), strict=True)
    )
