"""Plays one game step by step, and examines each step for the faults that rules tend to have."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Sequence, Sized
from typing import Any

from playmat.engine.buttons import unreachable
from playmat.engine.rules import engine_of
from playmat.engine.views import full_scene, seat_view
from playmat.errors import Refused
from playmat.loading.watchdog import calls_rules
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.events import Event, GameEnded
from playmat.model.state import State, Step, with_luck
from playmat.scene import Face, Scene, Spot, Square
from playmat.support.jsonable import jsonable
from playmat.support.text import shown
from playmat.testing.hook_checks import HookChecker, Subject
from playmat.testing.openings import Opening
from playmat.testing.script import Fault, Input, play

_ACTIONS_TRIED = 6
"""Of a seat's legal actions in each position."""


class StepChecker:
    """Each method raises `Fault`."""

    def __init__(self, opening: Opening, steps: list[Input]) -> None:
        """`steps` is filled with the steps as they are played."""
        self._opening, self._rules, self._seed, self._steps = opening, opening.rules, opening.seed, steps
        self._engine = engine_of(opening.rules)
        self.match = opening.match()
        self._events: list[Event] = []
        self.match.bus.subscribe(Event, self._events.append)
        self.hooks = HookChecker(self._engine, self.match.state)
        self._pictures = [_picture(self.match.state)]
        self._look()

    @calls_rules
    def step(self, step: Input) -> None:
        match, before, picture, signs = self.match, self.match.state, self._pictures[-1], self._signs
        self._steps.append(step)
        after, events = self._play(step)
        self._check_untouched(before, picture, "the last step")
        if not isinstance(step, int):
            match.undo()
            if self._outward_signs() != signs:
                raise Fault("undo", f"undoing {step[1]!r} does not bring back what was shown and allowed{_HINT}")
            if self._play(step) != (after, events):
                raise Fault("replay", f"{step[1]!r} has another effect when it is undone and played again{_HINT}")
        self._pictures.append(after)
        self._look()

    def check_replay(self) -> None:
        """Play the steps afresh, with none of the checker's side trips."""
        again = self._opening.match()
        for done, picture in enumerate(self._pictures):
            try:
                play(again, *self._steps[max(0, done - 1) : done])
            except Refused:
                picture = None
            if _picture(again.state) != picture:
                del self._steps[done:]
                raise Fault("replay", f"the same seed and steps give another game{_HINT}")

    def _play(self, step: Input) -> tuple[Any, list[str]]:
        self._events.clear()
        try:
            play(self.match, step)
        except Refused as refusal:
            raise Fault("refused", f"the last step is listed as legal, but refused: {refusal}") from None
        return _picture(self.match.state), list(map(str, self._events))

    @calls_rules
    def _look(self) -> None:
        state = self.match.state
        self.hooks.check_sides(state)
        self._signs = self._outward_signs()
        legal = [self.match.legal_actions(seat) for seat in range(state.seats)]
        if not (state.result or state.timers or any(legal)):
            raise Fault("hang", "the game is not over, but no seat can act and no timer is running")
        # Building a scene is slow, so each step tries one seat's, and one that can act if that shows no less.
        able = [seat for seat, actions in enumerate(legal) if actions and not self._engine.has_secrets]
        shown_to = Dice(derive(self._seed, "scene", len(self._steps))).choice(able or range(state.seats))
        for seat, actions in enumerate(legal):
            self._check_listed(state, seat, actions)
            twin = self._disguised(state, seat)
            self._check_view(state, twin, seat)
            if seat == shown_to or not self._steps:
                self._check_scene(state, twin, seat, actions)
                self.hooks.check_seat(state, twin, seat, self._subjects(state, seat, actions))
        self.hooks.check_state(state)
        self.hooks.check_end(state.result)
        self._check_untouched(state, self._pictures[-1], "listing actions or showing the table")

    def _outward_signs(self) -> list[Any]:
        state = self.match.state
        signs: list[Any] = [_as_json(self.match.position(), "position")]
        for seat in range(state.seats):
            if not isinstance(actions := self.match.legal_actions(seat), Sized):
                where = f"(see actions in {self._engine.chains['actions'].authors})"
                raise Fault("error", f"`actions` must return a list, even an empty one, got {shown(actions)} {where}")
            signs += [_as_json(self.match.view(seat), "view"), _sample(actions, 0)]
        return signs

    def _check_untouched(self, state: State[Any], picture: Any, culprit: str) -> None:
        now = _picture(state)
        if changed := [name for name in now if now[name] != picture[name]]:
            raise Fault("mutation", f"{culprit} changed the {changed[0]} in place; make a new value and assign it")

    def _check_listed(self, state: State[Any], seat: int, actions: Sequence[Action]) -> None:
        for action in actions[-_ACTIONS_TRIED:] if isinstance(actions, list | tuple) else ():
            if type(action) not in self._engine.actions.methods:
                hint = "list objects of a class that a Phase `allows`, or that `actions=` names"
                raise Fault("refused", f"{shown(action)} is listed, but is no action of this game; {hint}")
            with contextlib.suppress(Refused):
                if (read := self._engine.read(str(action))) != action:
                    raise Fault("refused", f"{action!r} reads back as {read!r}; check the types of its fields")
        for notation in _sample(actions, derive(self._seed, len(self._steps))):
            if refusal := self._rules.refusal(state, seat, notation):
                raise Fault("refused", f"{notation!r} is listed for seat {seat}, but refused: {refusal}")

    def _disguised(self, state: State[Any], seat: int) -> State[Any]:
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
        self._check_faces(scene)
        if engine.has_secrets and scene != full_scene(engine, twin, seat):
            raise Fault("secret", f"the scene of seat {seat} gives away something that it may not know")
        tried = actions if isinstance(actions, list | tuple) else _some(actions, derive(self._seed, len(self._steps)))
        arranging = (scene.arrange or "").partition(" ")[0]
        if action := unreachable(engine, scene, seat, (one for one in tried if one.verb != arranging)):
            hint = "give it a Gesture whose `pick` is in the scene, and in no other gesture of that seat"
            raise Fault("unreachable", f"{str(action)!r} is legal for seat {seat}, but no person could do it; {hint}")

    def _check_faces(self, scene: Scene) -> None:
        cells = [thing for thing in scene.things if isinstance(thing, Spot | Square)]
        for name, face in [(one.id, one.face) for one in cells] + [(one.id, one.face) for one, _ in scene.cards()]:
            if face and not isinstance(face, Face) and not hasattr(face, "glyph"):
                where = f"(see scene in {self._engine.chains['scene'].authors})"
                raise Fault(
                    "error", f"the face of {shown(name)} must be a playmat.scene.Face, got {shown(face)} {where}"
                )

    def _subjects(self, state: State[Any], seat: int, actions: Sequence[Action]) -> list[Subject]:
        """Some of all that the seat may be told of: the events, its buttons, a refusal and the result."""
        subjects: list[Subject] = [e for e in self._events if e.seen_by(seat) and not isinstance(e, GameEnded)]
        subjects += [actions[-1]] if actions else []
        subjects += [state.result] if state.result else []
        # What was just done can seldom be done again.
        repeated = [step[1] for step in self._steps[-1:] if not isinstance(step, int)]
        return subjects + [refusal for one in repeated if (refusal := self._rules.refusal(state, seat, one))]


_HINT = "; keep what a rule remembers in `memory`, and take chance from `step.random`"


def _picture(state: State[Any]) -> Any:
    """A deep copy to compare with, since a state that was changed in place still equals itself."""
    return jsonable(state._asdict())


def _sample(actions: Sequence[Action], seed: int) -> list[str]:
    return list(map(str, _some(actions, seed)))


def _some(actions: Sequence[Action], seed: int) -> list[Action]:
    if len(actions) <= 2 * _ACTIONS_TRIED:
        return list(actions)
    dice = Dice(seed)
    return [actions[0], actions[-1], *(dice.choice(actions) for _ in range(_ACTIONS_TRIED))]


def _as_json(value: object, what: str) -> str:
    try:
        return json.dumps(value)
    except (TypeError, ValueError):
        raise Fault("error", f"the {what} is not ready for JSON: {shown(value)}") from None
