"""How Paintbrush's colours and tiles look."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import scene as show
from playmat_paintbrush.board import BLANK, BRUSHES
from playmat_paintbrush.hexes import Cell

COLOURS = {
    colour.name: colour
    for colour in (
        show.Colour("red", (255, 84, 84), (255, 0, 0), 0),
        show.Colour("blue", (64, 140, 255), (0, 40, 255), 1),
        show.Colour("yellow", (255, 214, 64), (255, 190, 0), 2),
        show.Colour("green", (40, 205, 140), (0, 255, 0), 3),
        show.Colour("purple", (200, 110, 255), (255, 0, 200), 4),
        show.Colour("cyan", (130, 235, 245), (0, 255, 255), 5),
    )
}

_HANDLE = ((0.78, -0.96), (0.9, -0.98), (0.98, -0.9), (0.96, -0.78), (0.22, 0.14), (-0.14, -0.22))
_FERRULE = ((-0.2, -0.14), (0.14, 0.2), (-0.02, 0.38), (-0.38, 0.02))
_BRISTLES = (
    (-0.45, 0.09),
    (-0.09, 0.45),
    (-0.13, 0.62),
    (-0.26, 0.79),
    (-0.46, 0.91),
    (-0.72, 0.96),
    (-0.98, 0.92),
    (-0.84, 0.78),
    (-0.78, 0.58),
    (-0.74, 0.36),
    (-0.62, 0.18),
)
_BRUSH = show.Glyph("brush", (_HANDLE, _FERRULE, _BRISTLES), "✎", "spin")


def tile(id: str, cell: Cell | None, faces: str, colours: Sequence[str]) -> show.Tile:
    """Returns a tile for a scene. `colours` has the name of each seat's colour."""
    face_colours = tuple(None if face == BLANK else COLOURS[colours[int(face)]] for face in faces)
    emblem = _BRUSH if faces in BRUSHES else None
    return show.Tile(id, cell, face_colours, emblem, BRUSHES.get(faces))
