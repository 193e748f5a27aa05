"""A match: one game in progress, with its clock, its history and its bus."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from typing import Any

from playmat import limits
from playmat.engine.at_once import is_choice
from playmat.engine.rules import Rules, engine_of
from playmat.engine.views import full_scene, seat_view
from playmat.errors import Refused
from playmat.model.actions import Action
from playmat.model.bus import Bus, Dispatcher
from playmat.model.events import Acted, ActionRefused, Reset, Undone
from playmat.model.state import Draft, PastGame, Result, State, at_time
from playmat.scene import Scene
from playmat.support.integers import plain_int
from playmat.support.text import printable, shown


class Match:
    """A pure function of its rules, its seed and its timed inputs. Get one from `new_match`."""

    __slots__ = ("_bus", "_engine", "_history", "_state", "_step", "bus", "rules", "seed")

    def __init__(
        self,
        rules: Rules,
        seed: int,
        position: dict[str, Any] | None = None,
        *,
        earlier: Iterable[PastGame] = (),
        names: Sequence[str] = (),
    ) -> None:
        self.rules = rules
        self.seed = seed = plain_int(seed)
        self._bus = Dispatcher()
        self.bus: Bus = self._bus
        self._engine = engine_of(rules)
        self._state = self._engine.start(seed, position, earlier, names)
        self._history: list[tuple[int | None, State[Any]]] = [(None, self._state)]
        """The first state. Then, for each action, its seat (`None` for a reset) and the state before it."""
        self._step: Draft[Any] | None = None
        """The step that made the present state."""

    def __getstate__(self) -> tuple[Any, ...]:
        """A copy has a history of its own, and no listeners. `copy.copy` shares the states, and is quick."""
        return self.rules, self.seed, self._state, self._history

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.rules, self.seed, self._state, history = state
        self.bus = self._bus = Dispatcher()
        self._engine, self._history, self._step = engine_of(self.rules), list(history), None

    @property
    def state(self) -> State[Any]:
        return self._state

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def time(self) -> int:
        """Game time in milliseconds."""
        return self._state.time

    @property
    def next_timer(self) -> int | None:
        """The milliseconds until the next timer goes off, or `None` if none is running."""
        state = self._state
        return state.timers[0].due - state.time if state.timers else None

    def legal_actions(self, seat: int) -> Sequence[Action]:
        """What the seat may do now; `str(action)` is its notation."""
        engine = self._engine
        seat = plain_int(seat)
        if type(seat) is not int or not 0 <= seat < engine.seats:
            raise engine.no_seat(seat)
        return engine.legal_actions(self._state, seat)

    def submit(self, seat: int, action: Action | str) -> None:
        """Carry out an action or its notation, or raise `Refused` and change nothing.

        From inside a listener it waits its turn, and a refusal comes as `ActionRefused`.
        """
        seat = plain_int(seat)
        bus = self._bus
        if bus.is_heard and bus.is_delivering():
            bus.defer(functools.partial(self._attempt, seat, action))
            return
        before = self._state
        self._state, step, done = self._engine.act(before, seat, action)
        self._history.append((seat, before))
        self._step = step
        if bus.is_heard:
            events = step.events
            if done:
                events = [Acted(seat, done, is_choice=is_choice(before, done)), *events]
            bus.publish_together(events)

    def advance(self, ms: int) -> None:
        """Let `ms` milliseconds pass."""
        ms = plain_int(ms)
        if type(ms) is not int or ms < 0:
            raise Refused("malformed", f"time passes in whole milliseconds, 0 or more, got {shown(ms)}")
        if self._bus.is_delivering():
            self._bus.defer(functools.partial(self.advance, ms))
            return
        until = self._state.time + ms
        while self._state.timers and self._state.timers[0].due <= until:
            # A listener may act between two timers, and then the rest start from its state.
            for state, step, _ in self._engine.fire(self._state, until):
                self._state, self._step = state, step
                self._bus.publish_together(step.events)
                if self._state is not state:
                    break
        if not self._state.result and self._state.time < until:
            self._state = at_time(self._state, until)

    def undo(self) -> None:
        """Go back to just before the last action or reset, clock included."""
        if self._bus.is_delivering():
            self._bus.defer(self.undo)
            return
        if len(self._history) == 1:
            raise Refused("nothing-to-undo", "there is nothing to undo")
        self._state, self._step = self._history.pop()[1], None
        self.bus.publish(Undone())

    def reset(self) -> None:
        """Go back to the start. This can be undone."""
        if self._bus.is_delivering():
            self._bus.defer(self.reset)
            return
        self._go_back_to(self._history[0][1])

    def _go_back_to(self, start: State[Any]) -> None:
        self._history.append((None, self._state))
        self._state, self._step = start, None
        self.bus.publish(Reset())

    def position(self) -> dict[str, Any]:
        """Where the pieces are, secrets included, ready for JSON."""
        position: dict[str, Any] = self._engine.call("position", self._state)
        return position

    def view(self, seat: int) -> dict[str, Any]:
        """What the seat may know, ready for JSON."""
        return seat_view(self._engine, self._state, self._checked_seat(seat))

    def scene(self, seat: int | None = None) -> Scene:
        """What the seat, or with `None` a shared screen, is shown."""
        return full_scene(self._engine, self._state, None if seat is None else self._checked_seat(seat))

    def _checked_seat(self, seat: int) -> int:
        if seat not in range(self.rules.seats):
            raise self._engine.no_seat(seat)
        return int(seat)

    def _attempt(self, seat: int, action: Action | str) -> Refused | None:
        try:
            self.submit(seat, action)
        except Refused as refusal:
            text = printable(str(action)[: limits.ACTION_CHARACTERS])
            is_secret = self._engine.actions.is_secret(text) or bool(self._state.choosers)
            self.bus.publish(ActionRefused(seat, text, refusal.code, refusal.message, is_secret))
            return refusal.with_traceback(None)  # Its frames would keep the whole game for the garbage collector.
        return None


class TrackedMatch(Match):
    """A match as a contest holds it."""

    __slots__ = ()

    @property
    def actors(self) -> list[int | None]:
        """Who made each action that can be undone, with `None` for a reset."""
        return [seat for seat, _ in self._history[1:]]

    @property
    def depth(self) -> int:
        """How many steps can be undone."""
        return len(self._history) - 1

    @property
    def keyframes(self) -> tuple[State[Any], ...]:
        """Those of the latest step."""
        return self._step.keyframes if self._step else ()

    def state_before(self, steps: int) -> State[Any]:
        """As it would be after undoing that many steps."""
        return self._history[-steps][1]

    def reset_keeping_choices(self) -> None:
        """Like `reset`, but the `on_reset` rules may carry something over."""
        step = Draft(self._history[0][1], self._engine.machine)
        self._engine.call("on_reset", step, self._state)
        self._go_back_to(step.state)

    def attempt(self, seat: int, action: Action | str) -> Refused | None:
        """Like `submit`, but a refusal is published and returned."""
        return self._attempt(seat, action)
