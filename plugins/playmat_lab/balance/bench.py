"""Plays rounds of games within one allowance of time, each round on seeds of its own."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Sequence

from playmat import Setup
from playmat_lab import batches
from playmat_lab.balance.ladders import Sides
from playmat_lab.balance.wins import Wins
from playmat_lab.flags import Effort
from playmat_lab.trial import Trial

Report = Callable[[str, int, float], None]
"""It is called with what is being done, the number of games so far, and the progress from 0 to 1."""

_SECONDS_BEFORE_WORKERS = 1.5
_GAMES_BETWEEN_REPORTS = 20


class Bench:
    def __init__(self, sides: Sides, seed: int, effort: Effort, report: Report) -> None:
        assert effort.seconds
        self._sides, self._effort, self._seconds, self._report = sides, effort, effort.seconds, report
        self._seeds = random.Random(seed)
        self._start = time.monotonic()
        self._progress = 0.0
        self.games = 0
        self.doing = "Starting"
        self.has_short_games = False
        """No game can hold this process up for long."""
        self.games_a_second = 0.0
        """In the latest round, once its workers had started."""

    @property
    def spent(self) -> float:
        """The share of the time that has gone."""
        return (time.monotonic() - self._start) / self._seconds

    def new_seed(self) -> int:
        return self._seeds.getrandbits(32)

    def play(
        self, setups: Sequence[Setup], games: int, until: float, is_enough: Callable[[Wins], bool] = lambda _: False
    ) -> list[Wins]:
        """Plays each set-up that often, or until that share of the time has gone, or the first one `is_enough`."""
        found = [Wins([0] * len(self._sides)) for _ in setups]
        trial = Trial(tuple(setups), self.new_seed(), rotate=False, patience=self._effort.patience)
        arrivals: list[float] = []

        def take(game: batches.Game) -> bool:
            arrivals.append(time.monotonic())
            self.games += len(game)
            for wins, outcome in zip(found, game, strict=True):
                wins.games += 1
                if outcome.is_win:
                    wins.by_side[self._side_of(outcome.winners[0])] += 1
            return is_enough(found[0])

        start = self._progress

        def report(_: int, done: float) -> None:
            self._progress = max(self._progress, start + done * (until - start))
            self._report(self.doing, self.games, min(1, self._progress))

        is_over = self.has_short_games and self._play_here(trial, games, until, take, report)
        seconds = (until - self.spent) * self._seconds
        if not is_over and seconds > 0:
            effort = Effort(games, seconds, self._effort.workers, None)
            ending = batches.run(trial, effort, take, report, first=len(arrivals))
            if ending.error:
                raise ending.error
        lasted = time.monotonic() - arrivals[0] if arrivals else 0
        self.games_a_second = (len(arrivals) - 1) * len(setups) / lasted if lasted else 0
        return found

    def _play_here(
        self, trial: Trial, games: int, until: float, take: Callable[[batches.Game], bool], report: batches.Report
    ) -> bool:
        """Begins a round in this process, since most rounds end before workers could start. Returns whether it did."""
        start = time.process_time()
        for number in range(games):
            if self.spent >= until:
                return True
            if time.process_time() - start > _SECONDS_BEFORE_WORKERS:
                return False
            batch = trial.play(range(number, number + 1))
            if batch.failure:
                raise batches.GameFailed(batch.failure)
            if take(batch.games[0]):
                return True
            if number % _GAMES_BETWEEN_REPORTS == 0:
                report(number, number / games)
        return True

    def _side_of(self, seat: int) -> int:
        return next(number for number, side in enumerate(self._sides) if seat in side)
