"""The statistics. They rest on sums, which take the same room for any number of games."""

from __future__ import annotations

import math
from statistics import NormalDist
from typing import NamedTuple

import attrs

ERROR_RATE = 0.05
_Z = NormalDist().inv_cdf(1 - ERROR_RATE / 2)
_PRIOR_GAMES = 30
"""The weight of the mixture in `anytime_interval`. Less finds a gross edge sooner, and more a slight one."""

Interval = tuple[float, float]


class Estimate(NamedTuple):
    value: float
    error: float
    """Its standard error."""


@attrs.define
class Sums:
    """The sum and the sum of squares of one number for each game. A game in which it is 0 need not be added."""

    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.total += value
        self.squares += value * value


def share_interval(count: float, games: int) -> Interval:
    """Wilson's 95% interval, which holds up near 0 and 1."""
    if not games:
        return 0.0, 1.0
    low, high = _wilson(count, games, _Z)
    if count == 0:
        low = 0.0
    if count == games:
        high = 1.0
    return low, high


def _wilson(count: float, games: int, z: float) -> Interval:
    middle = count + z**2 / 2
    half_width = z * math.sqrt(count * (games - count) / games + z**2 / 4)
    return (middle - half_width) / (games + z**2), (middle + half_width) / (games + z**2)


def mean_interval(sums: Sums, games: int, least: float = 0.0) -> Interval | None:
    """Student's 95% interval for a mean that cannot be below `least`, or `None` if there are too few games to say."""
    if games < 5:
        return None
    variance = max(0, sums.squares * games - sums.total**2) / (games * (games - 1))
    half_width = _student(games - 1) * math.sqrt(variance / games)
    return max(least, sums.total / games - half_width), sums.total / games + half_width


def _student(freedom: int) -> float:
    """Fisher's expansion of Student's t about the normal quantile. It is within 0.2% from 4 degrees up."""
    z = _Z
    terms = (z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return sum(term / freedom**power for power, term in enumerate(terms))


def noise(differences: Sums, tests: int) -> float:
    """How far from 0 chance alone may take the total of paired differences.

    If a rule changes nothing, each difference is as likely to have either sign, so their total has the variance
    `squares` whatever their shape. The 1 corrects for whole numbers, which makes this McNemar's test for wins.
    The error rate is split evenly over all `tests` (Bonferroni).
    """
    return standard_errors(tests) * math.sqrt(differences.squares) + 1


def standard_errors(tests: int) -> float:
    """How many standard errors from 0 chance alone may take any of so many estimates."""
    return NormalDist().inv_cdf(1 - ERROR_RATE / (2 * tests))


def fixed_interval(count: int, games: int, error: float) -> Interval:
    """For a number of games that was fixed beforehand: Wilson's, widened by half a game to keep within `error`."""
    z = NormalDist().inv_cdf(1 - error / 2)
    low = _wilson(count - 0.5, games, z)[0] if count else 0.0
    high = _wilson(count + 0.5, games, z)[1] if count < games else 1.0
    return low, high


def anytime_interval(count: int, games: int, error: float, even: float) -> Interval:
    """An interval that misses the true share with a chance of `error` in all, however often it is looked at.

    It holds each share that explains the games at least `error` times as well as a mixture of shares round `even`
    does. That ratio is a martingale, so Ville's inequality bounds the chance that it ever gets so far (Robbins's
    beta-binomial mixture).
    """
    ahead, behind = _PRIOR_GAMES * even, _PRIOR_GAMES * (1 - even)
    least_log_likelihood = _log_beta(ahead + count, behind + games - count) - _log_beta(ahead, behind) + math.log(error)

    def end(outside: float) -> float:
        """Finds the end of the interval that is on the side of `outside`, by bisection."""
        inside = count / games if games else even
        if inside == outside:
            return outside
        for _ in range(24):
            share = (inside + outside) / 2
            if count * math.log(share) + (games - count) * math.log1p(-share) > least_log_likelihood:
                inside = share
            else:
                outside = share
        return outside

    return end(0.0), end(1.0)


def _log_beta(a: float, b: float) -> float:
    return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
