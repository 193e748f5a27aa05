"""A tile that was put down on another cell, as an attempt in the game."""

from __future__ import annotations

import attrs

import playmat
from playmat.scene import Gesture, Scene, Spot
from playmat_tiles.packets import Tag
from playmat_tiles.poses import Cell, Pose


@attrs.define
class Move:
    """A move that is shown and does not count yet, since people turn and slide a tile after it touches."""

    tag: Tag
    pose: Pose
    seat: int
    action: str
    preview: Scene
    scene: Scene
    """The scene in which it was made."""
    others: dict[Tag, Cell]
    """Where the other tiles lay. When that changes, the next move has begun."""
    counts_at: int
    is_checked: bool = False
    """The tile has been asked once more how it lies."""


def carrying(scene: Scene, pick: str) -> list[Gesture]:
    """Returns the gestures that carry `pick` to a target."""
    return [gesture for gesture in scene.gestures if gesture.pick == pick and gesture.targets]


def _nearest_turn(gesture: Gesture, turn: int) -> int:
    """Returns the turn that the rules allow which is nearest to how the real tile lies."""
    if not gesture.turns:
        return 0
    return min(gesture.allowed_turns or range(6), key=lambda allowed: min((allowed - turn) % 6, (turn - allowed) % 6))


def read_move(host: playmat.Host, scene: Scene, pick: str, cell: Cell, turn: int) -> tuple[int, str, Scene]:
    """Returns the seat, the action and the scene that it leads to. Raises `Refused`."""
    gestures = carrying(scene, pick)
    if not gestures:
        raise playmat.Refused("wrong-phase", "that tile cannot be moved now")
    spots = [thing.id for thing in scene.things if isinstance(thing, Spot) and thing.cell == cell]
    attempts = [
        (gesture.seat, gesture.action(spot, _nearest_turn(gesture, turn)))
        for gesture in gestures
        for spot in spots
        if spot in gesture.targets
    ]
    if not attempts:
        raise playmat.Refused("detached", "the tile cannot go there")
    seat, action = next((attempt for attempt in attempts if not host.refusal(*attempt)), attempts[0])
    return seat, action, host.preview(seat, action)
