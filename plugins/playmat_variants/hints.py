"""The players you choose are shown what fits."""

from typing import Any

import attrs

import playmat
from playmat import Rules, State
from playmat.scene import Gesture, Scene


@attrs.frozen
class Options:
    seats: tuple[int, ...] = playmat.option((0,), "Who gets hints", least=0)


variant = playmat.Variant("hints", title="Hints", options=Options)


@playmat.rule
def on_start(state: State[Any], options: Options) -> None:
    if (last := max(options.seats, default=0)) >= state.seats:
        raise playmat.SetupError(f"options.hints.seats must be {state.seats - 1} or less, got {last}")


@playmat.rule
def scene(state: State[Any], viewer: int | None, options: Options, rules: Rules, result: Scene) -> Scene:
    def hinted(gesture: Gesture) -> Gesture:
        wanted = gesture.seat in options.seats and viewer in (None, gesture.seat)
        if not wanted or gesture.hints is not None or gesture.pick is None:
            return gesture
        attempts = {target: gesture.action(target) for target in gesture.targets} or {gesture.pick: gesture.action()}
        fitting = (thing for thing, action in attempts.items() if not rules.refusal(state, gesture.seat, action))
        return attrs.evolve(gesture, hints=frozenset(fitting))

    return attrs.evolve(result, gestures=tuple(map(hinted, result.gestures)))
