"""Draws a grid of squares."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from playmat.scene import Face, Glyph, Point, Square
from playmat.ui import Selection
from playmat_terminal import styles
from playmat_terminal.canvas import Box, Canvas, Position
from playmat_terminal.styles import Ink


def draw_squares(canvas: Canvas, area: Box, squares: Sequence[Square], selection: Selection) -> None:
    left, top = (min(square.cell[axis] for square in squares) for axis in (0, 1))
    columns, rows = (max(square.cell[axis] for square in squares) + 1 - low for axis, low in enumerate((left, top)))
    down = max(1, min((area.height - 1) // rows, (area.width - 1) // columns // 2, 9))
    across = 2 * down + (down == 1 and 3 * columns <= area.width)
    corner = Box(area.middle[0] - columns * across // 2, area.middle[1] - rows * down // 2, across, down)
    boxes = {
        one.id: corner._replace(x=corner.x + (one.cell[0] - left) * across, y=corner.y + (one.cell[1] - top) * down)
        for one in squares
    }
    # A grid that is larger than the screen scrolls with the cursor.
    focus = boxes.get(selection.focus or "", Box(*area.middle, 1, 1))
    shown, held = focus.moved_into(area), selection.held
    with canvas.within(area):
        for square in squares:
            box = boxes[square.id]
            box = box._replace(x=box.x + shown.x - focus.x, y=box.y + shown.y - focus.y)
            canvas.claim(box, square.id)
            gesture = held.gesture if held else selection.gestures.of(square.id)
            pointed_at = square.id in ((held.piece, held.target) if held else (selection.focus,))
            _draw_square(
                canvas, box, square, selection, bool(pointed_at and gesture and not selection.is_private(gesture))
            )


def _draw_square(canvas: Canvas, box: Box, square: Square, selection: Selection, pointed_at: bool) -> None:
    ground = styles.SLATE if pointed_at else styles.RAIL if sum(square.cell) % 2 else (50, 55, 70)
    ink = Ink(styles.GOLD if pointed_at else styles.GREY, ground, marked=pointed_at)
    canvas.fill(box, ink)
    if box.height > 2 and (pointed_at or not canvas.colour):
        canvas.outline(box, ink._replace(marked=False))
    gesture = selection.held.gesture if selection.held else selection.gestures.of(square.id)
    if square.face:
        _draw_face(canvas, box, square.face, ink)
    elif gesture and square.id in (gesture.hints or ()):
        canvas.write(*box.middle, "+", ink._replace(text=styles.MINT))
    elif box.height <= 2:
        canvas.write(*box.middle, "·", ink)


def _draw_face(canvas: Canvas, box: Box, face: Face, ink: Ink) -> None:
    if box.height >= 5 and face.count == 1 and canvas.colour and face.glyph.outline:
        for x, y in _dots(face.glyph, 2 * box.height - 2):
            canvas.dot(box.x + 1 + x, 2 * box.y + 1 + y, face.colour.rgb)
    else:
        text = f"{face.count if face.count > 1 else ''}{face.glyph.character}"
        canvas.centre(*box.middle, text, ink._replace(text=face.colour.rgb, bold=True))
    if canvas.letters and box.height > 2:
        name = styles.short_name(face.colour.name, box.width - 2)
        canvas.centre(box.middle[0], box.bottom - 1, name, ink._replace(text=face.colour.rgb))


@functools.lru_cache(maxsize=64)
def _dots(glyph: Glyph, side: int) -> list[Position]:
    return [
        (x, y)
        for x in range(side)
        for y in range(side)
        if any(_is_inside(((2 * x + 1) / side - 1, (2 * y + 1) / side - 1), polygon) for polygon in glyph.outline)
    ]


def _is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    """A ray from a point inside crosses the edge an odd number of times."""
    x, y = point
    edges = zip(polygon, (*polygon[1:], *polygon[:1]), strict=True)
    crossings = sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges)
    return crossings % 2 == 1
