"""What points at a thing: the cursor, and the scene's marks."""

from __future__ import annotations

from playmat.scene import Mark
from playmat.ui import Selection
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, Run, cut
from playmat_terminal.styles import Ink, Rgb

_SILVER = (208, 212, 224)


def is_pointed_at(thing: str, selection: Selection) -> bool:
    """Whether the cursor shows on it. It keeps off what cannot be played, and off a secret on a shared screen."""
    held = selection.held
    gesture = held.gesture if held else selection.gestures.of(thing)
    pointed_at = thing in ((held.piece, held.target) if held else (selection.focus,))
    return pointed_at and gesture is not None and not selection.is_private(gesture)


def colour_of(mark: Mark, ground: Rgb = styles.FELT) -> Rgb:
    return styles.legible(mark.colour.rgb if mark.colour else _SILVER, ground)


def draw_brackets(canvas: Canvas, rect: Rect, ink: Ink, pieces: str = "┏┃┗┓┃┛[]") -> None:
    """Down the sides of a rect. `pieces` are the left side, the right side, and a pair for a box of one row."""
    for y in range(rect.y, rect.bottom):
        part = 0 if y == rect.y else 2 if y == rect.bottom - 1 else 1
        left, right = (pieces[6], pieces[7]) if rect.height == 1 else (pieces[part], pieces[3 + part])
        canvas.write_over(rect.x, y, left, ink)
        if rect.width > 2:
            canvas.write_over(rect.right - 1, y, right, ink)


def draw_ring(canvas: Canvas, rect: Rect, mark: Mark, ground: Rgb = styles.FELT) -> None:
    draw_brackets(canvas, rect, Ink(colour_of(mark, ground), bold=True), "╭│╰╮│╯()")


def tag_of(mark: Mark, width: int) -> Run:
    return cut(mark.text, max(3, width)), styles.on(colour_of(mark))._replace(marked=True)
