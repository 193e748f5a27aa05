"""What a hex tile with six lit faces can show of a scene."""

from __future__ import annotations

from playmat.scene.pieces import die
from playmat.scene.scenes import Scene
from playmat.scene.things import Face, Spot, Square
from playmat.support.text import shown

_PIPS = {die(number).glyph: number for number in range(1, 7)}


def lit_faces(face: Face, *, on_cell: bool = False) -> int:
    """A face's count, or a die's pips. A lone piece on a cell fills its tile."""
    return _PIPS.get(face.glyph) or (6 if on_cell and face.count == 1 else face.count)


def lights_problem(scene: Scene) -> str | None:
    """Why lit tiles could not tell the faces of the scene apart, or `None`."""
    faces = [card.face for card, _ in scene.cards()]
    faces += [thing.face for thing in scene.things if isinstance(thing, Square | Spot)]
    for face in filter(None, faces):
        if face.text:
            return f"it has text on its pieces, such as {shown(face.text)}, and a tile has only six lights"
        if face.count > 6:
            return f"it has a piece with {face.count} symbols, and a tile has only six lights"
    return None
