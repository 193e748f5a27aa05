"""Notices a table on which every tap is refused. Its game can be played, but only with playmat's own buttons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from playmat.engine.engine import Engine
from playmat.model.actions import Action
from playmat.model.state import State
from playmat.scene import Scene
from playmat.testing.script import Fault

_POSITIONS_IN_PLAY, _POSITIONS_AT_END = 40, 3
"""A verb is at fault once all its taps have been refused in so many positions, and none was ever accepted."""


class TapChecker:
    """Follows one game. It looks at a verb's taps only until one of them has been accepted."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._working: set[str] = set()
        self._failures: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def check(self, state: State[Any], scene: Scene, seat: int, actions: Sequence[Action]) -> None:
        """`actions` are legal for the seat, and `scene` is what it sees."""
        legal = Counter(action.verb for action in actions)
        taps: dict[str, list[str]] = {}
        for gesture in scene.gestures:
            verb = gesture.template.partition(" ")[0]
            if gesture.seat == seat and gesture.pick and verb not in self._working:
                turns = (gesture.allowed_turns or range(6)) if gesture.turns else (0,)
                attempts = [gesture.action(target, turn) for target in gesture.targets or (None,) for turn in turns]
                taps.setdefault(verb, []).extend(attempts)
        for verb, attempts in taps.items():
            refusal = self._engine.refusal(state, seat, attempts[0])
            # A lone legal action may be a pass, for which no tap is meant.
            if refusal and legal[verb] < 2 and not (refusal.code == "malformed" and actions):
                continue
            if refusal is None or not all(self._engine.refusal(state, seat, attempt) for attempt in attempts):
                self._working.add(verb)
                del self._failures[verb]
            else:
                self._failures[verb] += 1
                example = next((action for action in actions if action.verb == verb), actions[0])
                self._examples[verb] = f"{attempts[0]!r} is refused ({refusal}), while {str(example)!r} is legal"
        for verb, positions in self._failures.items():
            if positions >= (_POSITIONS_AT_END if state.result else _POSITIONS_IN_PLAY):
                where = f"(see scene in {self._engine.chains['scene'].authors})"
                remedy = f"make the template spell the action as its notation does {where}"
                raise Fault("unreachable", f"every tap for {verb!r} is refused: {self._examples[verb]}; {remedy}")
