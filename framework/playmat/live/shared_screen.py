"""Changes to a scene for the people in front of one screen: things covered up, and seats that keep their side."""

from __future__ import annotations

import attrs

from playmat.scene import Point, Scene, Thing
from playmat.scene.geometry import Move


def covered(scene: Scene, everything: bool) -> tuple[Thing, ...]:
    """The scene's things with what the seats hold hidden, or with `everything` hidden."""
    return tuple(thing.covered(everything) for thing in scene.things)


def turned_round(scene: Scene) -> Scene:
    """The scene with its board as it looks from the far side. Cards and panels stay where they are."""
    half_turns = {grid: _half_turn(scene, grid) for grid in {thing.grid for thing in scene.things} if grid}
    things = (thing.turned(half_turns[thing.grid]) if thing.grid else thing for thing in scene.things)
    return attrs.evolve(scene, things=tuple(things))


def _half_turn(scene: Scene, grid: str) -> Move:
    """Swaps the first and the last cell of a board. That takes every cell to a cell, on hexes too."""
    parts = (part for thing in scene.things if thing.grid == grid for part in thing.parts())
    centres = sorted((part.box.centre for part in parts if part.box), key=lambda centre: (centre[1], centre[0]))
    first, last = (centres[0], centres[-1]) if centres else ((0, 0), (0, 0))
    return lambda point: (first[0] + last[0] - point[0], first[1] + last[1] - point[1])


def upside_down(scene: Scene) -> Scene:
    """The scene with its near and far sides swapped. A scene with a board is left as it is."""
    if any(thing.grid for thing in scene.things):
        return scene
    things = (thing.moved(_mirrored) for thing in scene.things)
    badges = (attrs.evolve(badge, at=badge.at and _mirrored(badge.at)) for badge in scene.badges)
    return attrs.evolve(scene, things=tuple(things), badges=tuple(badges))


def _mirrored(point: Point) -> Point:
    return point[0], -point[1]
