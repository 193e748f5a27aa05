"""Draws one hex tile, in any of a few sizes."""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playmat.scene import Tile
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Position, Rect
from playmat_terminal.styles import Ink, Rgb

_BLANKS = ((84, 90, 108), (72, 78, 95))  # In turn, so that six blank faces read as six.
_BODY = (56, 61, 76)
_CORE = 6
_RIM = 7


class Pitch(NamedTuple):
    """The columns from one tile to the next in its row, and the rows from one row to the next."""

    across: int
    down: int

    def rect(self, middle: Position) -> Rect:
        return Rect(middle[0] - self.across // 2, middle[1] - self.down // 2, self.across, self.down)


OVERVIEW, SMALL, MEDIUM = Pitch(4, 1), Pitch(6, 2), Pitch(8, 3)
PITCHES = (OVERVIEW, SMALL, MEDIUM, Pitch(12, 5), Pitch(16, 7))

# Dots by face. A formula gives lopsided tiles at these sizes.
_DRAWN = {
    SMALL: ("  ooo  ", " o4c5o ", "o3ccc0o", "o3ccc0o", " o2c1o ", "  ooo  "),
    MEDIUM: ("   ooo   ", " oo4c5oo ", "o444c555o", "o33ccc00o", "o33ccc00o", "o222c111o", " oo2c1oo ", "   ooo   "),
}


def draw_tile(
    canvas: Canvas, middle: Position, pitch: Pitch, tile: Tile, letters: dict[str, str], rim: Rgb | None = None
) -> None:
    if pitch == OVERVIEW:
        _draw_summary(canvas, middle, tile, letters, rim)
        return
    if canvas.colour:
        _draw_dots(canvas, middle, pitch, tile, rim)
    else:
        _draw_edges(canvas, middle, rim)
    if canvas.letters:
        _draw_letters(canvas, middle, pitch, tile, letters)
    if tile.emblem:
        canvas.write(*middle, tile.emblem.character, styles.on(_core(tile)))


def draw_sign(canvas: Canvas, middle: Position, pitch: Pitch, tile: Tile, sign: str, rgb: Rgb) -> None:
    """Writes a short sign in the middle of a tile. One character goes beside an emblem, and more go below it."""
    ink = Ink(rgb, _BODY, bold=True) if _core(tile) == _BODY else styles.on(_core(tile))
    x, y = middle
    if tile.emblem and len(sign) == 1:
        x += 1
    elif tile.emblem and canvas.colour and pitch >= MEDIUM:
        y += 1
    canvas.centre(x, y, sign, ink)


def draw_hexagon(canvas: Canvas, middle: Position, pitch: Pitch, rgb: Rgb, rim: Rgb | None) -> None:
    _paint(canvas, middle, pitch, (*[rgb] * _RIM, rim))


def _core(tile: Tile) -> Rgb:
    return tile.faces[0].rgb if tile.faces[0] and (tile.emblem or len(set(tile.faces)) == 1) else _BODY


def _draw_dots(canvas: Canvas, middle: Position, pitch: Pitch, tile: Tile, rim: Rgb | None) -> None:
    faces = (face.rgb if face else _BLANKS[index % 2] for index, face in enumerate(tile.faces))
    _paint(canvas, middle, pitch, (*faces, _core(tile), rim))


def _paint(canvas: Canvas, middle: Position, pitch: Pitch, colours: Sequence[Rgb | None]) -> None:
    for (across, down), part in _dots(pitch).items():
        if rgb := colours[part]:
            canvas.dot(middle[0] + across, 2 * middle[1] + down, rgb)


@functools.cache
def _dots(pitch: Pitch) -> dict[Position, int]:
    """Returns the face, core or rim at each dot, counted from the upper half of the tile's middle cell."""
    if rows := _DRAWN.get(pitch):
        parts = {"c": _CORE, "o": _RIM} | {str(face): face for face in range(6)}
        return {
            (x - len(row) // 2, y - 1 - pitch.down // 2 * 2): parts[part]
            for y, row in enumerate(rows)
            for x, part in enumerate(row)
            if part != " "
        }
    dots, gap = {}, 1 / pitch.across
    for x in range(-pitch.across, pitch.across):
        for y in range(-2 * pitch.down, 2 * pitch.down):
            # In these units each side of the hexagon lies 1 from its middle.
            u, v = 2 * x / pitch.across, (y - 0.5) * math.sqrt(3) / (2 * pitch.down)
            reach, face = max((u * math.cos(d * math.pi / 3) + v * math.sin(d * math.pi / 3), d) for d in range(6))
            if reach <= 1 - gap:
                dots[x, y] = _CORE if reach < 0.36 or x == 0 else face
            elif reach <= 1 + gap:
                dots[x, y] = _RIM
    return dots


def _draw_edges(canvas: Canvas, middle: Position, rim: Rgb | None) -> None:
    for row, text in enumerate(("╱   ╲", "│     │", "╲   ╱"), middle[1] - 1):
        canvas.centre(middle[0], row, text, styles.CHOSEN if rim else styles.QUIET)


def _draw_letters(canvas: Canvas, middle: Position, pitch: Pitch, tile: Tile, letters: dict[str, str]) -> None:
    side, corner, row = pitch.across // 2 - 2, pitch.across // 4 - 1, pitch.down // 2
    if pitch.down > 5:
        row -= 1
    places = ((side, 0), (corner, row), (-corner, row), (-side, 0), (-corner, -row), (corner, -row))
    for (across, down), face in zip(places, tile.faces, strict=False):
        if face:
            canvas.write(middle[0] + across, middle[1] + down, letters[face.name], styles.on(face.rgb))
        elif not canvas.colour:
            canvas.write(middle[0] + across, middle[1] + down, "·", styles.FAINT)


def _draw_summary(canvas: Canvas, middle: Position, tile: Tile, letters: dict[str, str], rim: Rgb | None) -> None:
    """Draws a tile that is too small to show its faces as its commonest colour, and how many faces have it."""
    text, ink = " · ", Ink(styles.GREY, _BODY)
    for colour, count in Counter(filter(None, tile.faces)).most_common(1):
        text = f"{letters[colour.name] if canvas.letters else ' '}{tile.emblem.character if tile.emblem else count} "
        ink = styles.on(colour.rgb) if tile.emblem else Ink(colour.rgb, _BODY, bold=True)
    if rim:
        canvas.centre(*middle, "[   ]", Ink(rim, bold=True))
    canvas.centre(*middle, text, ink)
