"""Completes what a game shows with what the framework knows: the phase, notes, buttons, the result."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from operator import attrgetter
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
_SCENE_FIELDS = tuple(attrs.fields_dict(Scene))
_read_scene_fields = attrgetter(*_SCENE_FIELDS)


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
    return attrs.evolve(scene, gestures=gestures, countdown=countdown(engine, state), **margins(engine, state))


def margins(engine: Engine, state: State[Any]) -> dict[str, Any]:
    """Returns the fields of a scene that come from rules and may change with the time alone."""
    return {"notes": notes(engine, state), "locks": _locks(engine, state)}


def table_scene(engine: Engine, state: State[Any], viewer: int | None, seats: Collection[int]) -> Scene:
    """The scene without its `margins` and its countdown."""
    return Scene(**table_fields(engine, state, viewer, seats, range(state.seats)))


def table_fields(
    engine: Engine, state: State[Any], viewer: int | None, seats: Collection[int], buttons_for: Iterable[int]
) -> dict[str, Any]:
    """Returns the fields of `table_scene` by name, since a scene is slow to copy. Only `buttons_for` get buttons."""
    scene = _game_scene(engine, state, viewer)
    fields = dict(zip(_SCENE_FIELDS, _read_scene_fields(scene), strict=True))
    fields["badges"] = _badges(engine, state, scene)
    if result := state.result:
        banner = describe(engine, state, result)
        fields.update(gestures=(), choices=(), banner=banner, prompt="", turn=None, winners=result.winners)
    else:
        gestures = _all_gestures(engine, state, scene, viewer, seats, buttons_for)
        fields.update(gestures=gestures, turn=state.turn, winners=None)
    return fields


def _game_scene(engine: Engine, state: State[Any], viewer: int | None) -> Scene:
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
    return _for_choosers(scene, state, viewer) if state.choosers else scene


def _all_gestures(
    engine: Engine,
    state: State[Any],
    scene: Scene,
    viewer: int | None,
    seats: Collection[int],
    buttons_for: Iterable[int],
) -> tuple[Gesture, ...]:
    gestures = list(scene.gestures)
    for seat in buttons_for:
        gestures += buttons(engine, state, scene, seat, viewer, seats)
    return tuple(with_buttons_judged(engine, state, gestures, viewer))


def _badges(engine: Engine, state: State[Any], scene: Scene) -> tuple[Badge, ...]:
    """Returns a badge for each seat. One that the game gives no text shows the score."""
    given = {badge.seat: badge for badge in scene.badges}
    side_of = {seat: number for number, side in enumerate(engine.sides(state)) for seat in side}
    scores = engine.scores(state)
    badges = []
    for seat in range(state.seats):
        badge = given.get(seat) or Badge(seat)
        if scores and not badge.text:
            badge = attrs.evolve(badge, text=str(scores[seat]))
        if badge.side != side_of.get(seat):
            badge = attrs.evolve(badge, side=side_of.get(seat))
        badges.append(badge)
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
    return tuple(map(str, filter(None, engine.call("note", state))))


def countdown(engine: Engine, state: State[Any]) -> int | None:
    left = countdown_ms(engine, state)
    return None if left is None else math.ceil(left / 1000)


def countdown_ms(engine: Engine, state: State[Any]) -> int | None:
    return state.time_left(state.phase) if engine.machine.phases[state.phase].countdown else None


def _locks(engine: Engine, state: State[Any]) -> tuple[Lock, ...]:
    if state.result or not engine.chains["must_wait"].rules:
        return ()
    locks = []
    for seat in range(state.seats):
        if why := engine.call("must_wait", state, seat):
            locks.append(Lock(seat, "wait" if why is True else str(why), _seconds_locked(engine, state, seat)))
    return tuple(locks)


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
