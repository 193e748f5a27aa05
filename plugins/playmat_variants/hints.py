"""The players you choose are shown what fits."""

from typing import Any

import attrs

import playmat
from playmat import Rules, State
from playmat.scene import Gesture, Scene


@attrs.frozen
class Options:
    seats: tuple[int, ...] = playmat.option((0,), "Who gets hints", least=0)
    players: tuple[playmat.PlayerName, ...] | None = playmat.option(None, "Who gets hints")
    """Names take the place of `seats`, and follow those players from game to game."""


variant = playmat.Variant("hints", title="Hints", group="A fairer game", options=Options)


@playmat.rule
def on_start(state: State[Any], options: Options) -> None:
    last = max(options.seats, default=0)
    if last >= state.seats:
        raise playmat.SetupError(f"must be {state.seats - 1} or less, got {last}", option="hints.seats")


def _gets_hints(state: State[Any], seat: int, options: Options) -> bool:
    if options.players is None:
        return seat in options.seats
    return state.names[seat] in options.players


@playmat.rule
def scene(state: State[Any], viewer: int | None, options: Options, rules: Rules, result: Scene) -> Scene:
    def hinted(gesture: Gesture) -> Gesture:
        wanted = _gets_hints(state, gesture.seat, options) and viewer in (None, gesture.seat)
        if not wanted or gesture.hints is not None or gesture.pick is None:
            return gesture
        attempts = {target: gesture.action(target) for target in gesture.targets} or {gesture.pick: gesture.action()}
        fitting = (thing for thing, action in attempts.items() if not rules.refusal(state, gesture.seat, action))
        return attrs.evolve(gesture, hints=frozenset(fitting))

    return attrs.evolve(result, gestures=tuple(map(hinted, result.gestures)))
