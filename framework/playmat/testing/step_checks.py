"""Plays one game step by step, and examines each step for the faults that rules tend to have."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Sequence, Sized
from typing import Any

from playmat.engine.at_once import with_own_choice_only
from playmat.engine.buttons import unreachable
from playmat.engine.rules import engine_of
from playmat.engine.views import full_scene, seat_view
from playmat.errors import Refused, RuleError
from playmat.loading.watchdog import calls_rules
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.events import Event, GameEnded
from playmat.model.state import State, Step, with_luck
from playmat.scene import Scene
from playmat.support.jsonable import jsonable
from playmat.support.text import shown
from playmat.testing.hook_checks import HookChecker, Subject
from playmat.testing.openings import Opening
from playmat.testing.script import Fault, Input, play
from playmat.testing.tap_checks import TapChecker

_ACTIONS_TRIED = 6
"""How many of a seat's legal actions are tried in each position."""


class StepChecker:
    """Plays and checks one game. Each method raises `Fault`."""

    def __init__(self, opening: Opening, steps: list[Input]) -> None:
        """`steps` is filled with the steps as they are played."""
        self._opening = opening
        self._rules = opening.rules
        self._seed = opening.seed
        self._steps = steps
        self._engine = engine_of(opening.rules)
        self.match = opening.match()
        self._events: list[Event] = []
        self.match.bus.subscribe(Event, self._events.append)
        self.hooks = HookChecker(self._engine, self.match.state)
        self._taps = TapChecker(self._engine)
        self._snapshots = [_snapshot(self.match.state)]
        self._check_position()

    @calls_rules
    def step(self, step: Input) -> None:
        before = self.match.state
        self._steps.append(step)
        after, events = self._play(step)
        self._check_untouched(before, self._snapshots[-1], "the last step")
        if not isinstance(step, int):
            self.match.undo()
            if self._what_seats_see() != self._seen:
                raise _impure("undo", f"undoing {step[1]!r} does not bring back what was shown and allowed")
            if self._play(step) != (after, events):
                raise _impure("replay", f"{step[1]!r} has another effect when it is undone and played again")
        self._snapshots.append(after)
        self._check_position()

    def check_replay(self) -> None:
        """Plays the steps again in a new match, without the checks, and compares each state."""
        again = self._opening.match()
        for done, snapshot in enumerate(self._snapshots):
            try:
                if done > 0:
                    play(again, self._steps[done - 1])
                is_same = _snapshot(again.state) == snapshot
            except Refused:
                is_same = False
            if not is_same:
                del self._steps[done:]
                raise _impure("replay", "the same seed and steps give another game")

    def _play(self, step: Input) -> tuple[Any, list[str]]:
        self._events.clear()
        try:
            play(self.match, step)
        except Refused as refusal:
            raise Fault("refused", f"the last step is listed as legal, but refused: {refusal}") from None
        return _snapshot(self.match.state), list(map(str, self._events))

    @calls_rules
    def _check_position(self) -> None:
        state = self.match.state
        self.hooks.check_sides(state)
        self._seen = self._what_seats_see()
        legal = [self.match.legal_actions(seat) for seat in range(state.seats)]
        if not (state.result or state.timers or any(legal)):
            raise Fault("hang", "the game is not over, but no seat can act and no timer is running")
        # Building a scene is slow, so each step checks only one seat's. With no secrets, it is one that can act.
        can_act = [seat for seat, actions in enumerate(legal) if actions and not self._engine.has_secrets]
        shown_to = Dice(derive(self._seed, "scene", len(self._steps))).choice(can_act or range(state.seats))
        for seat, actions in enumerate(legal):
            self._check_listed(state, seat, actions)
            twin = self._disguised(state, seat)
            self._check_view(state, twin, seat)
            if seat == shown_to or not self._steps:
                self._check_scene(state, twin, seat, actions)
                self.hooks.check_seat(state, twin, seat, self._subjects(state, seat, actions))
        self.hooks.check_state(state)
        self.hooks.check_end(state.result)
        self._check_untouched(state, self._snapshots[-1], "listing actions or showing the table")

    def _what_seats_see(self) -> list[Any]:
        state = self.match.state
        seen: list[Any] = [_as_json(self.match.position(), "position")]
        for seat in range(state.seats):
            actions = self.match.legal_actions(seat)
            if not isinstance(actions, Sized):
                where = f"(see actions in {self._engine.chains['actions'].authors})"
                raise Fault("error", f"`actions` must return a list, even an empty one, got {shown(actions)} {where}")
            seen += [_as_json(self.match.view(seat), "view"), _sample_notations(actions, 0)]
        return seen

    def _check_untouched(self, state: State[Any], snapshot: Any, culprit: str) -> None:
        now = _snapshot(state)
        if changed := [name for name in now if now[name] != snapshot[name]]:
            raise Fault("mutation", f"{culprit} changed the {changed[0]} in place; make a new value and assign it")

    def _check_listed(self, state: State[Any], seat: int, actions: Sequence[Action]) -> None:
        # Any other kind of sequence makes its actions on demand, and is only sampled.
        last_actions = actions[-_ACTIONS_TRIED:] if isinstance(actions, list | tuple) else ()
        for action in last_actions:
            if type(action) not in self._engine.actions.methods:
                remedy = "list objects of a class that a Phase `allows`, or that `actions=` names"
                raise Fault("refused", f"{shown(action)} is listed, but is no action of this game; {remedy}")
            with contextlib.suppress(Refused):
                read = self._engine.read(str(action))
                if read != action:
                    raise Fault("refused", f"{action!r} reads back as {read!r}; check the types of its fields")
        for notation in _sample_notations(actions, derive(self._seed, len(self._steps))):
            if refusal := self._rules.refusal(state, seat, notation):
                raise Fault("refused", f"{notation!r} is listed for seat {seat}, but refused: {refusal}")

    def _disguised(self, state: State[Any], seat: int) -> State[Any]:
        state = with_own_choice_only(state, seat)
        step = Step(with_luck(state, derive(self._seed, "disguise", len(self._steps))), self._engine.machine)
        self._engine.call("disguise", step, seat)
        return step.state

    def _check_view(self, state: State[Any], twin: State[Any], seat: int) -> None:
        view, other = seat_view(self._engine, state, seat), seat_view(self._engine, twin, seat)
        if view != other:
            key = next(key for key in (*view, *other) if view.get(key, ...) != other.get(key, ...))
            raise Fault("secret", f"the view of seat {seat} gives away something that it may not know, in {key!r}")

    def _check_scene(self, state: State[Any], twin: State[Any], seat: int, actions: Sequence[Action]) -> None:
        engine = self._engine
        scene = full_scene(engine, state, seat)
        self._check_parts(scene)
        if (engine.has_secrets or state.choosers) and scene != full_scene(engine, twin, seat):
            raise Fault("secret", f"the scene of seat {seat} gives away something that it may not know")
        if not isinstance(actions, list | tuple):
            actions = _sample_actions(actions, derive(self._seed, len(self._steps)))
        self._taps.check(state, scene, seat, actions)
        arrange_verb = (scene.arrange or "").partition(" ")[0]
        needing_gesture = (action for action in actions if action.verb != arrange_verb)
        if action := unreachable(engine, scene, seat, needing_gesture):
            remedy = "give it a Gesture whose `pick` is in the scene, and in no other gesture of that seat"
            raise Fault("unreachable", f"{str(action)!r} is legal for seat {seat}, but no person could do it; {remedy}")

    def _check_parts(self, scene: Scene) -> None:
        """A thing refuses a wrong face when it is asked for its parts, as every renderer will ask it."""
        try:
            list(scene.parts())
        except RuleError as error:
            raise Fault("error", f"{error} (see scene in {self._engine.chains['scene'].authors})") from None

    def _subjects(self, state: State[Any], seat: int, actions: Sequence[Action]) -> list[Subject]:
        """Returns a sample of what the seat may be told of: the events, an action, the result and a refusal."""
        subjects: list[Subject] = [
            event for event in self._events if event.seen_by(seat) and not isinstance(event, GameEnded)
        ]
        if actions:
            subjects.append(actions[-1])
        if state.result:
            subjects.append(state.result)
        if self._steps and not isinstance(self._steps[-1], int):
            _, last_action = self._steps[-1]
            # What was just done can seldom be done again, so this is a cheap way to get a refusal.
            if refusal := self._rules.refusal(state, seat, last_action):
                subjects.append(refusal)
        return subjects


def _impure(kind: str, symptom: str) -> Fault:
    """Returns the fault of a rule that depends on something outside the state."""
    return Fault(kind, f"{symptom}; keep what a rule remembers in `memory`, and take chance from `step.random`")


def _snapshot(state: State[Any]) -> Any:
    """Returns a deep copy to compare with, since a state that was changed in place still equals itself."""
    return jsonable(state._asdict())


def _sample_notations(actions: Sequence[Action], seed: int) -> list[str]:
    return list(map(str, _sample_actions(actions, seed)))


def _sample_actions(actions: Sequence[Action], seed: int) -> list[Action]:
    if len(actions) <= 2 * _ACTIONS_TRIED:
        return list(actions)
    dice = Dice(seed)
    return [actions[0], actions[-1], *(dice.choice(actions) for _ in range(_ACTIONS_TRIED))]


def _as_json(value: object, what: str) -> str:
    try:
        return json.dumps(value)
    except (TypeError, ValueError):
        raise Fault("error", f"the {what} is not ready for JSON: {shown(value)}") from None
