"""In a game with turns, a button says whether it can be used. In a race that would be a tip-off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from playmat.engine.engine import Engine
from playmat.errors import Refused
from playmat.model.state import State
from playmat.scene import Gesture


def with_buttons_judged(
    engine: Engine, state: State[Any], gestures: Iterable[Gesture], viewer: int | None
) -> Iterable[Gesture]:
    """Returns the gestures. A button that is not legal is disabled on its seat's turn, and left out on another's."""
    # Where a wrong move is punished, it is part of the game to be able to make one.
    if state.turn is None or engine.chains["punish"].rules:
        return gestures
    return _judged(engine, state, gestures, viewer)


def _judged(engine: Engine, state: State[Any], gestures: Iterable[Gesture], viewer: int | None) -> Iterator[Gesture]:
    for gesture in gestures:
        if not _is_button_for_own_turn(engine, gesture):
            yield gesture
        elif gesture.seat != state.turn:
            if gesture.pick:
                yield attrs.evolve(gesture, label="")
        elif engine.has_secrets and gesture.seat != viewer:
            yield gesture
        elif engine.refusal(state, gesture.seat, gesture.action()):
            yield attrs.evolve(gesture, disabled=True)
        else:
            yield gesture


def _is_button_for_own_turn(engine: Engine, gesture: Gesture) -> bool:
    if gesture.targets or (gesture.pick and not gesture.label):
        return False
    try:
        return not engine.read(gesture.action()).out_of_turn
    except Refused:
        return False
