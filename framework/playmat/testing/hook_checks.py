"""Asks the hooks that no action goes through: those for screens, bots and learning agents."""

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
    """For one game. Each method raises `Fault`, or the `RuleError` of a rule that fails."""

    def __init__(self, engine: Engine, start: State[Any]) -> None:
        self._engine, self._start = engine, start
        self._in_use = {name for name, chain in engine.chains.items() if any(rule.owner for rule in chain.rules)}
        self._decided: tuple[int, ...] | None = None

    def check_seat(self, state: State[Any], twin: State[Any], seat: int, subjects: Iterable[Subject]) -> None:
        """`twin` is the state with all that the seat may not know changed. `subjects` are what it is told of."""
        seen = [state, twin]
        if state is self._start:
            self._ask("instructions", "text", lambda answer: isinstance(answer, str), seen, seat)
            self._ask("illustration", "a Scene or None", lambda answer: isinstance(answer, Scene | None), seen, seat)
        self._ask("sides", "the teams", lambda answer: True, seen, seat)
        for subject in subjects:
            self._ask("wording", "text or None", lambda answer: isinstance(answer, str | None), seen, seat, subject)
        self._ask("observation", "finite numbers by name, or None", _is_observation, seen, seat, seat)
        if not state.result:
            self._ask("decided", "seats or None", lambda answer: answer is None or self._are_seats(answer), seen, seat)
            self._ask("concession", "a Result of its seats", self._is_result, [state], seat, seat)
            if state.turn in (None, seat):
                self._ask("promising", "a list of actions", _are_actions, [state], seat, seat)

    def check_sides(self, state: State[Any]) -> None:
        self._ask("sides", "a list of seats for each side, such as [[0, 2], [1, 3]]", self._are_sides, [state], 0)
        self._engine.sides(state)

    def check_state(self, state: State[Any]) -> None:
        self._ask("pace", "milliseconds above 0, or None", _is_pace, [state], 0)
        self._ask("progress", "a value", lambda answer: True, [state], 0)
        if "on_reset" in self._in_use:
            self._engine.call("on_reset", Step(self._start, self._engine.machine), state)
        if not state.result and self._decided is None and self._has_own("decided"):
            winners = self._engine.call("decided", state)
            self._decided = self._engine.with_sides(state, Result(winners, "")).winners if winners else None

    def check_end(self, result: Result | None) -> None:
        if result and self._decided is not None and result.winners != self._decided:
            authors = self._engine.chains["decided"].authors
            said = f"said that seats {list(self._decided)} had won, but the winners are {list(result.winners)}"
            raise Fault("error", f"`decided` {said} (see decided in {authors})")

    def _has_own(self, hook: str) -> bool:
        """A house rule may upset what one of our games foresees, and that is no fault of the rule's."""
        return any(rule.owner and not is_shipped(rule.owner) for rule in self._engine.chains[hook].rules)

    def _ask(
        self,
        hook: str,
        wanted: str,
        is_sound: Callable[[Any], bool],
        states: Sequence[State[Any]],
        seat: int,
        *arguments: object,
    ) -> None:
        """The seat is shown the answer, which must so be the same in all of `states`."""
        if hook not in self._in_use:
            return
        where = f"(see {hook} in {self._engine.chains[hook].authors})"
        first, *others = (self._engine.call(hook, state, *arguments) for state in states)
        if not is_sound(first):
            raise Fault("error", f"`{hook}` must return {wanted}, got {shown(first)} {where}")
        if any(other != first for other in others):
            raise Fault("secret", f"`{hook}` gives away to seat {seat} something that it may not know {where}")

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
    return all(isinstance(k, str) and isinstance(v, SupportsFloat) and math.isfinite(v) for k, v in answer.items())
