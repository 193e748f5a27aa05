"""Plays one set-up with bots of growing strength. The games of each strength are counted apart, and never pooled."""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Callable, Iterator

import attrs

from playmat import Player, Setup
from playmat_lab import batches
from playmat_lab.flags import GAMES_TO_STUDY, MAX_GAMES, STAND_IN, USUAL_SECONDS, Effort
from playmat_lab.quick.budget import Budget
from playmat_lab.quick.strength import Strength
from playmat_lab.trial import Outcome, Trial
from playmat_lab.verdict import can_tell

_STRONGEST_BOT = "hard"
_MOST_POSITIONS = 40_000
"""No stock bot tries more for one action."""
_LEAST_SECONDS = 3
"""With less time left, stronger bots would do little more than start."""
_SECONDS_TO_JUDGE_SPEED = 12
_SECONDS_TO_MAKE_SURE = 10
_GAMES_NEEDED = 200
"""About so many games pin an even share down to 10 points."""


class Inquiry:
    """Call `answer`, `make_sure` and `confirm`, in that order. They keep within the one time limit of the effort.

    The clock decides only how far it gets. For a seed, the games of each strength are always the same.
    """

    def __init__(
        self,
        trial: Trial,
        effort: Effort,
        on_progress: Callable[[Strength, float], None],
        on_game: Callable[[Strength, Outcome], None] = lambda strength, outcome: None,
    ) -> None:
        self._started = time.monotonic()
        self._trial, self._effort = trial, effort
        self._on_progress, self._on_game = on_progress, on_game
        self._budget = Budget.of(trial.setups[0])
        self._strengths = [self._at_step(0)]
        """From the weakest to the strongest."""
        self.error: BaseException | None = None
        """What cut it short. The caller raises it after reporting the finished games."""

    @property
    def first(self) -> Strength:
        """The quickest bots, whose answer the others are to confirm."""
        return self._strengths[0]

    @property
    def stronger(self) -> list[Strength]:
        """The others that have finished a game."""
        return [strength for strength in self._strengths[1:] if strength.tally.games]

    @property
    def seconds_left(self) -> float:
        return (self._effort.seconds or math.inf) - (time.monotonic() - self._started)

    @property
    def progress(self) -> float:
        """How much of the effort is spent, from 0 to 1."""
        if self._effort.seconds is None:
            return self.first.tally.games / self._effort.games
        return min(1, 1 - self.seconds_left / self._effort.seconds)

    def answer(self) -> None:
        """Plays until there is an edge or every share is known to 10 points. Too slow a game gets lighter bots."""
        usual = self.first
        if self._effort.games == MAX_GAMES and self._budget.for_an_action(0) > 1:
            self._play(usual, self._is_answered, most_seconds=_SECONDS_TO_JUDGE_SPEED)
            if not (self._is_answered(usual) or self.error) and self.seconds_left > _LEAST_SECONDS:
                self._try_lighter_bots(usual)
        self._play(usual, self._is_answered)

    def make_sure(self) -> None:
        """Goes on a little with the first bots if their games lean to one side, since an edge may be about to show."""

        def is_sure(strength: Strength) -> bool:
            return self._is_answered(strength) and not strength.leans

        if self._effort.games == MAX_GAMES and self.first.leans:
            self._play(self.first, is_sure, most_seconds=_SECONDS_TO_MAKE_SURE)

    def confirm(self) -> None:
        """Spends the time that is left on stronger bots, and at last on narrowing the interval of the strongest."""
        if self._effort.seconds is None:
            return
        for setup in self._stronger_setups():
            if self.error or self.seconds_left < _LEAST_SECONDS:
                return
            self._try_stronger_bots(setup)
        if self._effort.games == MAX_GAMES:
            self._play(self._strengths[-1], lambda strength: can_tell(strength.tally))

    def _try_lighter_bots(self, usual: Strength) -> None:
        """Puts lighter bots first, if the usual ones would not play enough games at the speed that they have shown."""
        seconds = max(USUAL_SECONDS, self._effort.seconds or 0)
        expected_games = usual.tally.games * seconds / _SECONDS_TO_JUDGE_SPEED
        if expected_games < _GAMES_NEEDED:
            self._strengths.insert(0, self._at_step(-1 if 2 * expected_games > _GAMES_NEEDED else -2))
            self._play(self.first, self._is_answered)

    def _try_stronger_bots(self, setup: Setup) -> None:
        weaker = self._strengths[-1]
        trial = attrs.evolve(self._trial, setups=(setup,), counts_rules=False, studies=False)
        stronger = Strength(trial, self._effort.games)
        self._strengths.append(stronger)
        self._play(stronger, lambda strength: strength.has_first_games or self._is_answered(strength))
        if stronger.plays_like(weaker):
            self._strengths.pop()
            return
        # The rest get other seeds, or an edge that was only the luck of the deals would seem to be confirmed.
        stronger.trial = attrs.evolve(trial, seed=trial.seed + len(self._strengths))
        self._play(stronger, self._is_answered)

    def _stronger_setups(self) -> Iterator[Setup]:
        """Bots that were named keep their levels. Where all are the usual one, the strongest takes over."""
        setup = self._trial.setups[0]
        if self._budget.applied(setup) == self._budget.applied(setup, step=1):
            return  # There is nothing to search, or no bot would search more.
        if all(player.bot == STAND_IN for player in setup.players):
            setup = attrs.evolve(setup, players=[Player(player.name, _STRONGEST_BOT) for player in setup.players])
        for step in itertools.count(0.5):  # Half a step comes first, so that slow games get confirmed too.
            if self._budget.for_an_action(step) >= _MOST_POSITIONS:
                break
            yield self._budget.applied(setup, step)
        yield setup

    def _at_step(self, step: int) -> Strength:
        setup = self._budget.applied(self._trial.setups[0], step)
        return Strength(attrs.evolve(self._trial, setups=(setup,)), self._effort.games)

    def _is_answered(self, strength: Strength) -> bool:
        tally = strength.tally
        if self._effort.games < MAX_GAMES:
            return tally.games == self._effort.games
        if strength.trial.studies and tally.games < GAMES_TO_STUDY:
            return False
        return can_tell(tally, rough=True)

    def _play(self, strength: Strength, is_done: Callable[[Strength], bool], most_seconds: float = math.inf) -> None:
        """Goes on with those bots from where they stopped."""

        def take(game: batches.Game) -> bool:
            strength.add(game[0])
            self._on_game(strength, game[0])
            return is_done(strength)

        def report(games: int, spent: float) -> None:
            self._on_progress(strength, self.progress)

        seconds = min(most_seconds, self.seconds_left)
        if not (self.error or seconds <= 0 or is_done(strength)):
            effort = attrs.evolve(self._effort, seconds=seconds)
            self.error = batches.run(strength.trial, effort, take, report, first=strength.tally.games).error
