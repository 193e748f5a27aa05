"""Completes what a game shows with what the framework knows: the phase, notes, buttons, the result."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import Any

import attrs

from playmat.engine.buttons import buttons
from playmat.engine.disabling import with_buttons_judged
from playmat.engine.engine import Engine
from playmat.engine.wording import describe
from playmat.errors import RuleError
from playmat.model.state import Result, State, with_luck
from playmat.scene import Badge, Gesture, Lock, Scene, Thing
from playmat.scene.hands import with_hands_fitted
from playmat.support.jsonable import jsonable
from playmat.support.text import listed, shown, who

_TIMERS_AHEAD = 8


def seat_view(engine: Engine, state: State[Any], seat: int) -> dict[str, Any]:
    choosers = {"choosers": list(state.choosers)} if state.choosers else {}
    return {
        "seat": seat,
        "phase": state.phase,
        "turn": state.turn,
        **choosers,
        "time": state.time,
        "notes": list(notes(engine, state)),
        "result": state.result and _result_as_json(state.result),
        **engine.call("view", state, seat),
    }


def _result_as_json(result: Result) -> dict[str, Any]:
    fields: dict[str, Any] = jsonable(result)
    if not result.sides:
        del fields["sides"]
    if not result.shared:
        del fields["shared"]
    if not result.scores:
        del fields["scores"]
    return fields


def full_scene(engine: Engine, state: State[Any], viewer: int | None, seats: Collection[int] = ()) -> Scene:
    """What `viewer` is shown, on a screen from which `seats` play too."""
    scene = table_scene(engine, state, viewer, seats)
    # Only a live screen needs a disabled button, to keep the others from moving.
    gestures = tuple(gesture for gesture in scene.gestures if gesture.pick or not gesture.disabled)
    return attrs.evolve(scene, gestures=gestures, **margins(engine, state))


def margins(engine: Engine, state: State[Any]) -> dict[str, Any]:
    """Returns the fields of a scene that may change with the time alone."""
    return {"notes": notes(engine, state), "countdown": countdown(engine, state), "locks": _locks(engine, state)}


def table_scene(engine: Engine, state: State[Any], viewer: int | None, seats: Collection[int]) -> Scene:
    """The scene without its `margins`."""
    scene = engine.call("scene", state, viewer)
    if not isinstance(scene, Scene):
        authors = engine.chains["scene"].authors
        raise RuleError(f"a scene rule must return a Scene, got {shown(scene)} (see scene in {authors})")
    for thing in scene.things:
        if not isinstance(thing, Thing):
            raise RuleError(
                f"no renderer can draw {shown(thing)}: a scene holds piles, hands, tiles, spots, squares and panels "
                f"(see scene in {engine.chains['scene'].authors})"
            )
    scene = with_hands_fitted(scene)
    if state.choosers:
        scene = _for_choosers(scene, state, viewer)
    result = state.result
    return attrs.evolve(
        scene,
        gestures=() if result else _all_gestures(engine, state, scene, viewer, seats),
        choices=() if result else scene.choices,
        badges=_badges(engine, state, scene),
        banner=describe(engine, state, result) if result else scene.banner,
        prompt="" if result else scene.prompt,
        turn=None if result else state.turn,
        winners=result.winners if result else None,
    )


def _all_gestures(
    engine: Engine, state: State[Any], scene: Scene, viewer: int | None, seats: Collection[int]
) -> tuple[Gesture, ...]:
    gestures = (*scene.gestures, *buttons(engine, state, scene, viewer, seats))
    return tuple(with_buttons_judged(engine, state, gestures, viewer))


def _badges(engine: Engine, state: State[Any], scene: Scene) -> tuple[Badge, ...]:
    """Returns a badge for each seat. One that the game gives no text shows the score."""
    given = {badge.seat: badge for badge in scene.badges}
    side_of = {seat: number for number, side in enumerate(engine.sides(state)) for seat in side}
    scores = engine.scores(state)
    badges = []
    for seat in range(state.seats):
        badge = given.get(seat, Badge(seat))
        text = str(scores[seat]) if scores and not badge.text else badge.text
        badges.append(attrs.evolve(badge, text=text, side=side_of.get(seat)))
    return tuple(badges)


def _for_choosers(scene: Scene, state: State[Any], viewer: int | None) -> Scene:
    """While everybody acts at once, a seat that has chosen can only wait."""
    choosers = state.choosers
    prompt = scene.prompt or "Choose in secret"
    if viewer not in choosers:
        prompt = f"Waiting for {listed(map(who, choosers))} to choose"
    return attrs.evolve(
        scene,
        gestures=tuple(gesture for gesture in scene.gestures if gesture.seat in choosers),
        choices=[choice for choice in scene.choices if choice.seat in choosers],
        prompt=prompt,
    )


def notes(engine: Engine, state: State[Any]) -> tuple[str, ...]:
    return tuple(str(note) for note in engine.call("note", state) if note)


def countdown(engine: Engine, state: State[Any]) -> int | None:
    left = state.time_left(state.phase) if engine.machine.phases[state.phase].countdown else None
    return None if left is None else math.ceil(left / 1000)


def _locks(engine: Engine, state: State[Any]) -> tuple[Lock, ...]:
    if state.result or not engine.chains["must_wait"].rules:
        return ()
    reasons = ((seat, engine.call("must_wait", state, seat)) for seat in range(state.seats))
    return tuple(
        Lock(seat, "wait" if why is True else str(why), _seconds_locked(engine, state, seat))
        for seat, why in reasons
        if why
    )


def _seconds_locked(engine: Engine, state: State[Any], seat: int) -> int | None:
    """Lets the next few timers go off on a copy, which has another seed so that it gives nothing away."""
    ahead = with_luck(state, 0)
    for _ in range(_TIMERS_AHEAD):
        if ahead.result or not ahead.timers:
            break
        ahead = engine.advance(ahead, ahead.timers[0].due - ahead.time)
        if not engine.call("must_wait", ahead, seat):
            return math.ceil((ahead.time - state.time) / 1000)
    return None
