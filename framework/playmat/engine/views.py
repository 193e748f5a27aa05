"""Completes what a game shows with what the framework knows: the phase, notes, buttons, the result."""

from __future__ import annotations

from collections.abc import Collection, Generator, Iterator
from itertools import islice
from typing import Any

import attrs

from playmat.engine.engine import Engine
from playmat.errors import RuleError
from playmat.model.actions import Action, readers
from playmat.model.state import State
from playmat.scene import Badge, Gesture, Scene
from playmat.support.jsonable import jsonable
from playmat.support.text import shown

_MOST_BUTTONS = 36


def seat_view(engine: Engine, state: State[Any], seat: int) -> dict[str, Any]:
    return {
        "seat": seat,
        "phase": state.phase,
        "turn": state.turn,
        "time": state.time,
        "notes": list(notes(engine, state)),
        "result": jsonable(state.result),
        **engine.call("view", state, seat),
    }


def full_scene(engine: Engine, state: State[Any], viewer: int | None, seats: Collection[int] = ()) -> Scene:
    """What `viewer` is shown, on a screen from which `seats` play too."""
    scene = table_scene(engine, state, viewer, seats)
    return attrs.evolve(scene, notes=notes(engine, state), countdown=countdown(engine, state))


def table_scene(engine: Engine, state: State[Any], viewer: int | None, seats: Collection[int]) -> Scene:
    """The scene without its notes and countdown, which change more often than the rest."""
    scene = engine.call("scene", state, viewer)
    if not isinstance(scene, Scene):
        authors = engine.chains["scene"].authors
        raise RuleError(f"a scene rule must return a Scene, got {shown(scene)} (see scene in {authors})")
    badges = {badge.seat: badge for badge in scene.badges}
    result = state.result
    return attrs.evolve(
        scene,
        gestures=() if result else (*scene.gestures, *_buttons(engine, state, scene, (viewer, *seats))),
        badges=tuple(badges.get(seat, Badge(seat)) for seat in range(state.seats)),
        banner=str(result) if result else scene.banner,
        prompt="" if result else scene.prompt,
        turn=None if result else state.turn,
        winners=result.winners if result else None,
    )


def notes(engine: Engine, state: State[Any]) -> tuple[str, ...]:
    return tuple(str(note) for note in engine.call("note", state) if note)


def countdown(engine: Engine, state: State[Any]) -> int | None:
    left = state.time_left(state.phase) if engine.machine.phases[state.phase].countdown else None
    return None if left is None else -(-left // 1000)


def _buttons(engine: Engine, state: State[Any], scene: Scene, own: Collection[int | None]) -> Iterator[Gesture]:
    """A button for each action that the scene has no gesture for, so that a house rule's needs no scene."""
    covered = {gesture.template.partition(" ")[0] for gesture in scene.gestures}
    kinds = [
        kind
        for kind in engine.actions.allowed[state.phase]
        if kind.verb not in covered and (engine.actions.owner[kind] is not engine.game or not scene.things)
    ]
    for seat in range(state.seats) if state.turn is None else [state.turn]:
        # A plain verb keeps its button, and so its key, whether or not it is legal just now.
        yield from (Gesture(seat, kind.verb, label=kind.verb) for kind in kinds if not readers(kind))
        if detailed := [kind for kind in kinds if readers(kind)]:
            legal = (action for action in engine.legal_actions(state, seat) if type(action) in detailed)
            if engine.has_secrets and seat not in own:
                legal = _naming_only_what_shows(legal, scene)
            for action in islice(legal, _MOST_BUTTONS):
                yield Gesture(seat, str(action), label=str(action), secret=action.secret)


def _naming_only_what_shows(actions: Iterator[Action], scene: Scene) -> Generator[Action, None, None]:
    """Another seat's actions would give its hidden cards away."""
    face_up = {card.id for card, _ in scene.cards() if card.face}
    return (action for action in actions if face_up.issuperset(str(action).split()[1:]))
