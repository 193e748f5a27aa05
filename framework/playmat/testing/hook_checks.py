"""Checks the hooks that playing an action never calls: those for screens, bots and learning agents."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, SupportsFloat

from playmat.engine.engine import Engine
from playmat.errors import Refused
from playmat.loading.loader import is_shipped
from playmat.model.actions import Action
from playmat.model.events import Event
from playmat.model.state import Result, State, Step
from playmat.scene import Scene
from playmat.support.text import shown
from playmat.testing.script import Fault

Subject = Result | Refused | Action | Event


class HookChecker:
    """Checks the hooks during one game. Each method raises `Fault`, or the `RuleError` of a rule that fails."""

    def __init__(self, engine: Engine, start: State[Any]) -> None:
        self._engine, self._start = engine, start
        self._in_use = {name for name, chain in engine.chains.items() if any(rule.owner for rule in chain.rules)}
        self._decided: tuple[int, ...] | None = None

    def check_seat(self, state: State[Any], twin: State[Any], seat: int, subjects: Iterable[Subject]) -> None:
        """`twin` is the state with all that the seat may not know changed. `subjects` are what it is told of."""
        both = [state, twin]
        if state is self._start:
            self._check_hook("instructions", "text", lambda answer: isinstance(answer, str), both, shown_to=seat)
            self._check_hook(
                "illustration", "a Scene or None", lambda answer: isinstance(answer, Scene | None), both, shown_to=seat
            )
        self._check_hook("sides", "the teams", lambda answer: True, both, shown_to=seat)
        for subject in subjects:
            self._check_hook(
                "wording", "text or None", lambda answer: isinstance(answer, str | None), both, subject, shown_to=seat
            )
        self._check_hook("scores", "the scores", lambda answer: True, both, shown_to=seat)
        self._check_hook("observation", "finite numbers by name, or None", _is_observation, both, seat, shown_to=seat)
        if not state.result:
            self._check_hook(
                "decided",
                "seats or None",
                lambda answer: answer is None or self._are_seats(answer),
                both,
                shown_to=seat,
            )
            self._check_hook("concession", "a Result of its seats", self._is_result, [state], seat)
            if state.is_to_act(seat):
                self._check_hook("promising", "a list of actions", _are_actions, [state], seat)
            if "rule_of_thumb" in self._in_use and (actions := self._engine.legal_actions(state, seat)):
                self._check_hook(
                    "rule_of_thumb",
                    "an action or None",
                    lambda answer: answer is None or isinstance(answer, Action),
                    both,
                    seat,
                    actions,
                    shown_to=seat,
                )

    def check_sides(self, state: State[Any]) -> None:
        self._check_hook("sides", "a list of seats for each side, such as [[0, 2], [1, 3]]", self._are_sides, [state])
        self._engine.sides(state)  # This raises unless each seat is on exactly one side.

    def check_state(self, state: State[Any]) -> None:
        self._engine.scores(state)  # This raises unless there is a number for each seat.
        self._check_hook("pace", "milliseconds above 0, or None", _is_pace, [state])
        self._check_hook("progress", "a value", lambda answer: True, [state])
        if "on_reset" in self._in_use:
            self._engine.call("on_reset", Step(self._start, self._engine.machine), state)
        self._check_hook("repeat_choices", "pairs of a seat and an action", self._are_attempts, [self._start], state)
        if not state.result and self._decided is None and self._has_users_rule("decided"):
            winners = self._engine.call("decided", state)
            if winners:
                self._decided = self._engine.with_sides(state, Result(winners, "")).winners

    def check_end(self, result: Result | None) -> None:
        if result and self._decided is not None and result.winners != self._decided:
            authors = self._engine.chains["decided"].authors
            said = f"said that seats {list(self._decided)} had won, but the winners are {list(result.winners)}"
            raise Fault("error", f"`decided` {said} (see decided in {authors})")

    def _are_attempts(self, answer: Any) -> bool:
        if not isinstance(answer, list | tuple) or not all(
            isinstance(pair, tuple) and len(pair) == 2 for pair in answer
        ):
            return False
        return self._are_seats([seat for seat, _ in answer]) and _are_actions([action for _, action in answer])

    def _has_users_rule(self, hook: str) -> bool:
        """A house rule may overturn what a shipped game calls decided, and that is not a fault of the house rule."""
        return any(rule.owner and not is_shipped(rule.owner) for rule in self._engine.chains[hook].rules)

    def _check_hook(
        self,
        hook: str,
        wanted: str,
        is_valid: Callable[[Any], bool],
        states: Sequence[State[Any]],
        *arguments: object,
        shown_to: int = 0,
    ) -> None:
        """Checks that the answer is valid, and that it is the same in all of `states`, since a seat is shown it."""
        if hook not in self._in_use:
            return
        where = f"(see {hook} in {self._engine.chains[hook].authors})"
        first, *others = (self._engine.call(hook, state, *arguments) for state in states)
        if not is_valid(first):
            raise Fault("error", f"`{hook}` must return {wanted}, got {shown(first)} {where}")
        if any(other != first for other in others):
            raise Fault("secret", f"`{hook}` gives away to seat {shown_to} something that it may not know {where}")

    def _are_seats(self, answer: object) -> bool:
        return isinstance(answer, Iterable) and all(seat in range(self._engine.seats) for seat in answer)

    def _are_sides(self, answer: object) -> bool:
        return isinstance(answer, Iterable) and all(map(self._are_seats, answer))

    def _is_result(self, answer: object) -> bool:
        return isinstance(answer, Result) and self._are_seats(answer.winners)


def _is_pace(answer: object) -> bool:
    return answer is None or (isinstance(answer, numbers.Real) and float(answer) > 0)


def _are_actions(answer: object) -> bool:
    return isinstance(answer, Iterable) and all(isinstance(action, Action) for action in answer)


def _is_observation(answer: object) -> bool:
    if not isinstance(answer, Mapping):
        return answer is None
    return all(
        isinstance(name, str) and isinstance(value, SupportsFloat) and math.isfinite(value)
        for name, value in answer.items()
    )
