import math
import random

import pytest

import playmat
from playmat_lab import stats
from playmat_lab.candidates import Candidates
from playmat_lab.comparison import Comparison
from playmat_lab.trial import Trial

PLAYERS = (playmat.Player("A", "normal"), playmat.Player("B", "normal"))


def sums_of(values):
    sums = stats.Sums()
    for value in values:
        sums.add(value)
    return sums


def test_intervals_agree_with_worked_values():
    assert stats.share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert stats.share_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    reach = 2.776 * math.sqrt(2.5 / 5)
    assert stats.mean_interval(sums_of([11, 12, 13, 14, 15]), 5) == pytest.approx((13 - reach, 13 + reach), abs=0.005)
    assert stats.mean_interval(sums_of([3]), 1) is None


@pytest.mark.parametrize("tests", [1, 4, 15, 100])
def test_the_exact_chance_of_a_false_alarm_about_wins_is_within_its_share(tests):
    for pairs in range(1, 300):
        noise = stats.noise(stats.Sums(0, pairs), tests)
        alarms = sum(math.comb(pairs, up) for up in range(pairs + 1) if abs(2 * up - pairs) > noise)
        assert alarms / 2**pairs <= stats.ERROR_RATE / tests


@pytest.mark.slow
def test_a_rule_that_changes_only_the_random_stream_is_seldom_flagged(rule):
    """The deck is cut before the shuffle. Each run deals a fresh sample of those real games into pairs."""
    _, path, _, name = rule("cut", "@playmat.rule\ndef deck(result):\n    return result[7:] + result[:7]")
    setups = (playmat.Setup("blink", PLAYERS), playmat.Setup("blink", PLAYERS, variants=[name], plugins=[path]))
    candidates, trial = Candidates(name, None, ("without", "with"), setups), Trial(setups, 1, False)
    pairs = trial.play(range(200)).games
    assert sum(first == second for first, second in pairs) == 0

    def flagged(pairs):
        comparison = Comparison(candidates, trial)
        for pair in pairs:
            comparison.add(pair)
        return [change.measure.name for change in comparison.changes()[0] if change.is_real]

    assert flagged(pairs) == []
    dice, games = random.Random(1), [game for pair in pairs for game in pair]
    samples = (dice.sample(games, 160) for _ in range(200))
    alarms = sum(bool(flagged(zip(sample[::2], sample[1::2], strict=True))) for sample in samples)
    assert alarms <= 200 * stats.ERROR_RATE

    # Pairing is what gives the test its power: a shift far smaller than the spread between games is found.
    assert flagged((game, game._replace(time_ms=game.time_ms + 100)) for game in games[:40]) == ["time_ms"]


@pytest.mark.parametrize(("even", "error"), [(1 / 2, 0.05), (1 / 4, 0.05 / 4)])
def test_looking_after_every_game_keeps_within_the_error_rate(even, error):
    """Exactly: the chance of each count among the runs that have not yet stopped is carried from game to game."""
    going, stopped = {0: 1.0}, 0
    for games in range(1, 301):
        counts = range(min(going), max(going) + 2)
        going = {count: going.get(count - 1, 0) * even + going.get(count, 0) * (1 - even) for count in counts}
        for count in (min(going), max(going)):
            low, high = stats.anytime_interval(count, games, error, even)
            stopped += 0 if low <= even <= high else going.pop(count)
    assert error / 10 < stopped <= error


def test_the_interval_for_a_planned_number_of_games_keeps_within_the_error_rate():
    for games in range(1, 200):
        intervals = [stats.fixed_interval(count, games, 0.05) for count in range(games + 1)]
        misses = sum(math.comb(games, count) for count, (low, high) in enumerate(intervals) if not low <= 0.5 <= high)
        assert misses / 2**games <= 0.05
