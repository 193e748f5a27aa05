"""Hunts for faults in seeded games, and shortens the steps that lead to one."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import attrs

from playmat import limits
from playmat.engine.rules import Rules, engine_of
from playmat.errors import Hang, PlaymatError, SetupError
from playmat.loading.watchdog import Watchdog, calls_rules
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.series import Fixture
from playmat.model.state import Result
from playmat.play.match import Match
from playmat.testing.hints import hints_from_declarations, hints_from_games, hints_from_standings
from playmat.testing.openings import Opening, made_up_games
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


@attrs.frozen
class Findings:
    fault: Fault | None
    """The one with the fewest steps."""
    hints: Sequence[str] = ()


def examine(rules: Rules, position: dict[str, Any] | None, seeds: Iterable[int], patience: float | None) -> Findings:
    engine = engine_of(rules)
    if rules.game.secrets and engine.chains["disguise"].rules[0].owner is None:
        detail = f"{rules.game.name} has secrets but no `disguise` rule, so its views cannot be checked"
        return Findings(Fault("secret", detail))
    with Watchdog(patience) as watchdog:
        search = _FaultSearch(rules, position, watchdog)
        fault = search.run(seeds)
        hints = [*hints_from_declarations(engine), *hints_from_standings(engine, search.endings)]
        if not search.hung:
            hints += hints_from_games([(search.opening_of(fault), fault.steps)] if fault else search.played)
        return Findings(fault, hints)


class _FaultSearch:
    def __init__(self, rules: Rules, position: dict[str, Any] | None, watchdog: Watchdog) -> None:
        self._rules, self._position, self._watchdog = rules, position, watchdog
        self._engine = engine_of(rules)
        self.hung = False
        self.played: list[tuple[Opening, list[Input]]] = []
        """The first random games."""
        self.endings: list[object] = []
        """What the series returned each time."""

    def run(self, seeds: Iterable[int]) -> Fault | None:
        faults = []
        for seed in seeds:
            opening = Opening(self._rules, self._position, seed, made_up_games(seed, self._rules.seats))
            alone = attrs.evolve(opening, earlier=())
            if fault := self.trial(opening, self.random_game) or self.trial(alone, self.series):
                faults.append(fault)
                if fault.kind == "endless" or self.hung:
                    return fault
        if faults:
            return self.with_fewest_earlier(self.shortened(min(faults, key=lambda fault: len(fault.steps))))
        return compare_with_second_process(self.played)

    def opening_of(self, fault: Fault) -> Opening:
        return Opening(self._rules, self._position, fault.seed, fault.earlier)

    def trial(self, opening: Opening, game: Callable[[Opening, list[Input]], None]) -> Fault | None:
        steps: list[Input] = []
        try:
            game(opening, steps)
        except Fault as fault:
            return Fault(fault.kind, fault.detail, opening.seed, steps, opening.earlier)
        except (PlaymatError, Hang) as error:
            if isinstance(error, SetupError) and error.__cause__ is None:
                raise
            self.hung = bool(self._watchdog.hangs)
            return Fault("hang" if self.hung else "error", str(error), opening.seed, steps, opening.earlier)
        return None

    def random_game(self, opening: Opening, steps: list[Input]) -> None:
        checker, seed = StepChecker(opening, steps), opening.seed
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
            self.played.append((opening, steps[:_STEPS_REPEATED]))

    def series(self, opening: Opening, steps: list[Input]) -> None:
        """Feed the series random results, ties among them."""
        engine, dice = self._engine, Dice(opening.seed)
        entrants = tuple(f"P{number}" for number in range(engine.selection.players))
        series, result = engine.call("series", entrants, dice), None
        for _ in range(limits.GAMES_PER_SERIES):
            fixture = engine.resume(series, result)
            if not series.gi_frame:
                self.endings.append(fixture)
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
                found = self.trial(self.opening_of(fault), self._scripted(fewer))
                if found and found.kind == fault.kind:
                    fault = found
                else:
                    start += size
            size = size // 2 if size > 2 or len(fault.steps) == length else size
        return fault

    def with_fewest_earlier(self, fault: Fault) -> Fault:
        """Keep only as many of the latest made-up games as it takes."""
        for kept in range(0 if self.hung else len(fault.earlier)):
            opening = attrs.evolve(self.opening_of(fault), earlier=fault.earlier[len(fault.earlier) - kept :])
            found = self.trial(opening, self._scripted(fault.steps))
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
