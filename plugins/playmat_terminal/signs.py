"""What points at a thing: the cursor, and the scene's marks."""

from __future__ import annotations

from playmat.scene import Mark
from playmat.ui import Selection
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, Run, cut
from playmat_terminal.styles import Ink, Rgb

_SILVER = (208, 212, 224)


def is_pointed_at(thing: str, selection: Selection) -> bool:
    """Returns whether to show the cursor there. It never shows on what cannot be played, or on a secret choice."""
    held = selection.held
    gesture = held.gesture if held else selection.gestures.of(thing)
    pointed_at = thing in ((held.piece, held.target) if held else (selection.focus,))
    return pointed_at and gesture is not None and not selection.is_private(gesture)


def colour_of(mark: Mark, ground: Rgb = styles.FELT) -> Rgb:
    return styles.legible(mark.colour.rgb if mark.colour else _SILVER, ground)


def draw_brackets(canvas: Canvas, rect: Rect, ink: Ink, pieces: str = "┏┃┗┓┃┛[]") -> None:
    """Draws down both sides. `pieces` are three for the left, three for the right, and a pair for a single row."""
    top, middle, bottom = zip(pieces[:3], pieces[3:6], strict=True)
    for y in range(rect.y, rect.bottom):
        if rect.height == 1:
            left, right = pieces[6], pieces[7]
        elif y == rect.y:
            left, right = top
        elif y == rect.bottom - 1:
            left, right = bottom
        else:
            left, right = middle
        canvas.write_over(rect.x, y, left, ink)
        if rect.width > 3:  # On the edge of a fanned card it would hide the 0 of a 10.
            canvas.write_over(rect.right - 1, y, right, ink)


def draw_ring(canvas: Canvas, rect: Rect, mark: Mark, ground: Rgb = styles.FELT) -> None:
    draw_brackets(canvas, rect, Ink(colour_of(mark, ground), bold=True), "╭│╰╮│╯()")


def tag_of(mark: Mark, width: int) -> Run:
    return cut(mark.text, max(3, width)), styles.on(colour_of(mark))._replace(marked=True)
