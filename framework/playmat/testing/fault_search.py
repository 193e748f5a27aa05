"""Hunts for faults in seeded games, and shortens the steps that lead to one."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from playmat import limits
from playmat.engine.rules import Rules, engine_of
from playmat.errors import Hang, PlaymatError, SetupError
from playmat.loading.watchdog import Watchdog, calls_rules
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.series import Fixture
from playmat.model.state import Result
from playmat.play.match import Match
from playmat.testing.script import Fault, Input, play
from playmat.testing.second_process import compare_with_second_process
from playmat.testing.step_checks import StepChecker

_EXAMINED_STEPS = 150
"""A longer game is played on without the slow checks."""
_CAPS_TO_END = 25
"""Random play is slow to finish a game, so it gets this many times the cap that bots have."""
_SHORTENING_STEPS = 6000
_EAGER_TRIES = 20
_GAMES_REPEATED = 20
_STEPS_REPEATED = 2000
"""Of each of those games, in a second process."""


def find_fault(
    rules: Rules, position: dict[str, Any] | None, seeds: Iterable[int], patience: float | None
) -> Fault | None:
    """The fault with the fewest steps, if there is any."""
    if rules.game.secrets and engine_of(rules).chains["disguise"].rules[0].owner is None:
        return Fault("secret", f"{rules.game.name} has secrets but no `disguise` rule, so its views cannot be checked")
    with Watchdog(patience) as watchdog:
        search = _FaultSearch(rules, position, watchdog)
        faults = []
        for seed in seeds:
            if fault := search.trial(seed, search.random_game) or search.trial(seed, search.series):
                faults.append(fault)
                if fault.kind == "endless" or search.hung:
                    return fault
        if faults:
            return search.shortened(min(faults, key=lambda fault: len(fault.steps)))
        return compare_with_second_process(rules, position, search.played)


class _FaultSearch:
    def __init__(self, rules: Rules, position: dict[str, Any] | None, watchdog: Watchdog) -> None:
        self._rules, self._position, self._watchdog = rules, position, watchdog
        self._engine = engine_of(rules)
        self.hung = False
        self.played: dict[int, list[Input]] = {}
        """The steps of the first random games, by seed."""

    def trial(self, seed: int, game: Callable[[int, list[Input]], None]) -> Fault | None:
        steps: list[Input] = []
        try:
            game(seed, steps)
        except Fault as fault:
            return Fault(fault.kind, fault.detail, seed, steps)
        except (PlaymatError, Hang) as error:
            if isinstance(error, SetupError) and error.__cause__ is None:
                raise
            self.hung = bool(self._watchdog.hangs)
            return Fault("hang" if self.hung else "error", str(error), seed, steps)
        return None

    def random_game(self, seed: int, steps: list[Input]) -> None:
        checker = StepChecker(self._rules, self._position, seed, steps)
        match, dice = checker.match, Dice(derive(seed, "check"))
        guided = any(rule.owner for rule in self._engine.chains["evaluate"].rules)
        most = _CAPS_TO_END * self._engine.call("action_cap", match.state)
        while not match.result and len(steps) < _EXAMINED_STEPS:
            checker.step(self._random_step(match, dice, eager=guided and seed % 2 == 1))
        checker.check_replay()
        while not match.result:
            if len(steps) >= most:
                raise Fault("endless", f"the game has not ended after {most} random steps")
            steps.append(self._random_step(match, dice))
            play(match, steps[-1])
        checker.hooks.check_end(match.result)
        if len(self.played) < _GAMES_REPEATED:
            self.played[seed] = steps[:_STEPS_REPEATED]

    def series(self, seed: int, steps: list[Input]) -> None:
        """Feed the series random results, ties among them."""
        engine, dice = self._engine, Dice(seed)
        entrants = tuple(f"P{number}" for number in range(engine.selection.players))
        series, result = engine.call("series", entrants, dice), None
        for _ in range(limits.GAMES_PER_SERIES):
            fixture = engine.resume(series, result)
            if not series.gi_frame:
                return
            if not isinstance(fixture, Fixture) or len(set(fixture.names) & set(entrants)) != engine.seats:
                raise Fault("error", f"the series must yield a Fixture of {engine.seats} entrants, got {fixture!r}")
            result = Result({dice.randint(0, engine.seats - 1) for _ in range(2)}, "check")
        raise Fault("endless", f"the series has not ended after {limits.GAMES_PER_SERIES} games")

    def shortened(self, fault: Fault) -> Fault:
        """Drop ever smaller runs of steps for as long as the same kind of fault remains."""
        budget, size = _SHORTENING_STEPS, max(1, len(fault.steps) // 2)
        while size and budget > 0:
            start, length = 0, len(fault.steps)
            while start < len(fault.steps) and budget > 0 and not self.hung:
                fewer = fault.steps[:start] + fault.steps[start + size :]
                budget -= len(fewer) + 1
                found = self.trial(fault.seed, self._scripted(fewer))
                if found and found.kind == fault.kind:
                    fault = found
                else:
                    start += size
            size = size // 2 if size > 2 or len(fault.steps) == length else size
        return fault

    def _scripted(self, script: Sequence[Input]) -> Callable[[int, list[Input]], None]:
        def game(seed: int, steps: list[Input]) -> None:
            checker = StepChecker(self._rules, self._position, seed, steps)
            for step in script:
                if isinstance(step, int) or not self._rules.refusal(checker.match.state, *step):
                    checker.step(step)
            checker.check_replay()

        return game

    @calls_rules
    def _random_step(self, match: Match, dice: Dice, eager: bool = False) -> Input:
        """An action, or a wait. Where timers are running, it waits often enough for them to go off."""
        able = [(seat, actions) for seat in range(self._rules.seats) if (actions := match.legal_actions(seat))]
        timer = match.next_timer
        if timer is not None and (not able or dice.random() < 0.25):
            return min(timer, dice.randint(1, 10_000)) if able else timer
        if not able:
            raise Fault("hang", "the game is not over, but no seat can act and no timer is running")
        seat, actions = dice.choice(able)
        # Random play seldom gets anywhere, and rules about getting somewhere would go untried.
        tries = [dice.choice(actions) for _ in range(_EAGER_TRIES if eager else 1)]
        return seat, str(max(tries, key=lambda action: self._promise(match, seat, action)) if eager else tries[0])

    def _promise(self, match: Match, seat: int, action: Action) -> float:
        """All seats help one, since rivals would undo each other's work."""
        try:
            after, favourite = self._rules.apply(match.state, seat, action), match.seed // 2 % self._rules.seats
            return float(self._engine.call("evaluate", after, favourite))
        except PlaymatError:
            return math.inf  # Play it, so that the checker can say what is wrong.
