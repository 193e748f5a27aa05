"""Searches for faults in seeded games, and shortens the steps that lead to one."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import attrs

from playmat.engine.rules import Rules, engine_of
from playmat.errors import Hang, PlaymatError, SetupError
from playmat.loading.watchdog import Watchdog, calls_rules
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.state import Result
from playmat.play.match import Match
from playmat.testing.advice import advice_on_declarations, advice_on_games, advice_on_standings
from playmat.testing.openings import Opening, made_up_games
from playmat.testing.script import Fault, Input, play
from playmat.testing.second_process import compare_with_second_process
from playmat.testing.series_check import run_series
from playmat.testing.step_checks import StepChecker

_EXAMINED_STEPS = 150
"""A longer game is played on without the slow checks."""
_CAPS_TO_END = 25
"""Random play is slow to finish a game, so it gets this many times the cap that bots have."""
_SHORTENING_STEPS = 6000
_GREEDY_TRIES = 20
_GAMES_REPEATED = 20
"""This many games are played again in a second process, each for at most `_STEPS_REPEATED` steps."""
_STEPS_REPEATED = 2000


@attrs.frozen
class Findings:
    fault: Fault | None
    """Of the faults that were found, the one with the fewest steps."""
    advice: Sequence[str] = ()


def examine(rules: Rules, position: dict[str, Any] | None, seeds: Iterable[int], patience: float | None) -> Findings:
    engine = engine_of(rules)
    if rules.game.secrets and engine.chains["disguise"].rules[0].owner is None:
        detail = f"{rules.game.name} has secrets but no `disguise` rule, so its views cannot be checked"
        return Findings(Fault("secret", detail))
    with Watchdog(patience) as watchdog:
        search = _FaultSearch(rules, position, watchdog)
        fault = search.run(seeds)
        advice = [*advice_on_declarations(engine), *advice_on_standings(engine, search.endings)]
        if not search.hung:
            games = [(search.opening_of(fault), list(fault.steps))] if fault else search.played
            advice += advice_on_games(games)
        return Findings(fault, advice)


class _FaultSearch:
    def __init__(self, rules: Rules, position: dict[str, Any] | None, watchdog: Watchdog) -> None:
        self._rules = rules
        self._position = position
        self._watchdog = watchdog
        self._engine = engine_of(rules)
        self.hung = False
        self.played: list[tuple[Opening, list[Input]]] = []
        """The first random games."""
        self.endings: list[object] = []
        """What the series returned each time."""
        self._results: list[Result] = []
        self._max_steps = 0

    def run(self, seeds: Iterable[int]) -> Fault | None:
        faults = []
        for seed in seeds:
            opening = Opening(self._rules, self._position, seed, made_up_games(seed, self._rules.seats))
            fault = self.find_fault(opening, self.random_game)
            if not fault:
                fault = self.find_fault(attrs.evolve(opening, earlier=()), self.series)
            if fault:
                faults.append(fault)
                if fault.kind == "endless" or self.hung:
                    return fault
        if faults:
            shortest = min(faults, key=lambda fault: len(fault.steps))
            return self.with_fewest_earlier(self.shortened(shortest))
        return compare_with_second_process(self.played)

    def opening_of(self, fault: Fault) -> Opening:
        return Opening(self._rules, self._position, fault.seed, fault.earlier)

    def find_fault(self, opening: Opening, game: Callable[[Opening, list[Input]], None]) -> Fault | None:
        """Runs `game`, which adds each step that it plays to a list, and returns its fault with those steps."""
        steps: list[Input] = []
        try:
            game(opening, steps)
        except Fault as fault:
            return Fault(fault.kind, fault.detail, opening.seed, steps, opening.earlier)
        except (PlaymatError, Hang) as error:
            if isinstance(error, SetupError) and error.__cause__ is None:
                raise  # The set-up itself is wrong, and no rule failed.
            self.hung = bool(self._watchdog.hangs)
            return Fault("hang" if self.hung else "error", str(error), opening.seed, steps, opening.earlier)
        return None

    def random_game(self, opening: Opening, steps: list[Input]) -> None:
        checker = StepChecker(opening, steps)
        match = checker.match
        dice = Dice(derive(opening.seed, "check"))
        can_evaluate = any(rule.owner for rule in self._engine.chains["evaluate"].rules)
        greedy = can_evaluate and opening.seed % 2 == 1
        self._max_steps = _CAPS_TO_END * self._engine.call("action_cap", match.state)
        while not match.result and len(steps) < _EXAMINED_STEPS:
            checker.step(self._random_step(match, dice, greedy))
        checker.check_replay()
        self._results.append(self._play_to_end(match, dice, steps))
        checker.hooks.check_end(match.result)
        if len(self.played) < _GAMES_REPEATED:
            self.played.append((opening, steps[:_STEPS_REPEATED]))

    def series(self, opening: Opening, steps: list[Input]) -> None:
        def play_game(seed: int) -> Result:
            return self._play_to_end(attrs.evolve(opening, seed=seed).match(), Dice(seed), [])

        self.endings.append(run_series(self._engine, opening.seed, self._results, play_game))

    def _play_to_end(self, match: Match, dice: Dice, steps: list[Input]) -> Result:
        while not match.result:
            if len(steps) >= self._max_steps:
                raise Fault("endless", f"the game has not ended after {self._max_steps} random steps")
            steps.append(self._random_step(match, dice))
            play(match, steps[-1])
        return match.result

    def shortened(self, fault: Fault) -> Fault:
        """Drops ever smaller runs of steps for as long as the same kind of fault remains."""
        budget = _SHORTENING_STEPS
        size = max(1, len(fault.steps) // 2)
        while size and budget > 0:
            start = 0
            length_before = len(fault.steps)
            while start < len(fault.steps) and budget > 0 and not self.hung:
                fewer = fault.steps[:start] + fault.steps[start + size :]
                budget -= len(fewer) + 1
                found = self.find_fault(self.opening_of(fault), self._scripted(fewer))
                if found and found.kind == fault.kind:
                    fault = found
                else:
                    start += size
            # The smallest sizes are tried again for as long as they help.
            if size > 2 or len(fault.steps) == length_before:
                size //= 2
        return fault

    def with_fewest_earlier(self, fault: Fault) -> Fault:
        """Returns the fault with only as many of the latest made-up games as it needs."""
        if self.hung:
            return fault
        for kept in range(len(fault.earlier)):
            opening = attrs.evolve(self.opening_of(fault), earlier=fault.earlier[len(fault.earlier) - kept :])
            found = self.find_fault(opening, self._scripted(fault.steps))
            if found and found.kind == fault.kind:
                return found
        return fault

    def _scripted(self, script: Sequence[Input]) -> Callable[[Opening, list[Input]], None]:
        def game(opening: Opening, steps: list[Input]) -> None:
            checker = StepChecker(opening, steps)
            for step in script:
                if isinstance(step, int) or not self._rules.refusal(checker.match.state, *step):
                    checker.step(step)
            checker.check_replay()

        return game

    @calls_rules
    def _random_step(self, match: Match, dice: Dice, greedy: bool = False) -> Input:
        """Returns an action or a wait. Where timers are running, it waits often enough for them to go off."""
        actions_by_seat = [(seat, match.legal_actions(seat)) for seat in range(self._rules.seats)]
        choices = [(seat, actions) for seat, actions in actions_by_seat if actions]
        timer = match.next_timer
        if not choices:
            if timer is None:
                raise Fault("hang", "the game is not over, but no seat can act and no timer is running")
            return timer
        if timer is not None and dice.random() < 0.25:
            return min(timer, dice.randint(1, 10_000))
        seat, actions = dice.choice(choices)
        if not greedy:
            return seat, str(dice.choice(actions))
        # Random play seldom gets near a win, so the rules about winning would go untried.
        tries = [dice.choice(actions) for _ in range(_GREEDY_TRIES)]
        return seat, str(max(tries, key=lambda action: self._value_of(match, seat, action)))

    def _value_of(self, match: Match, seat: int, action: Action) -> float:
        """Returns how good an action is for one favourite seat. Rivals would undo each other's progress."""
        favourite = match.seed // 2 % self._rules.seats
        try:
            after = self._rules.apply(match.state, seat, action)
            return float(self._engine.call("evaluate", after, favourite))
        except PlaymatError:
            return math.inf  # Play it, so that the checker can say what is wrong.
