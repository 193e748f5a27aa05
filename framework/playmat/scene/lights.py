"""What a hex tile with six lit faces can show of a scene."""

from __future__ import annotations

from playmat.scene.looks import Face
from playmat.scene.panels import Panel
from playmat.scene.pieces import die
from playmat.scene.scenes import Scene
from playmat.support.text import shown

_PIPS = {die(number).glyph: number for number in range(1, 7)}


def lit_faces(face: Face, *, on_cell: bool = False) -> int:
    """A face's count, or a die's pips. A lone piece on a cell fills its tile."""
    return _PIPS.get(face.glyph) or (6 if on_cell and face.count == 1 else face.count)


def lights_problem(scene: Scene) -> str | None:
    """Why lit tiles could not tell the faces of the scene apart, or `None`."""
    if any(isinstance(thing, Panel) for thing in scene.things):
        return "it has a panel with text or pictures, and a tile has only six lights"
    for face in (part.face for part in scene.parts() if part.face):
        if face.text:
            return f"it has text on its pieces, such as {shown(face.text)}, and a tile has only six lights"
        if face.count > 6:
            return f"it has a piece with {face.count} symbols, and a tile has only six lights"
    return None
