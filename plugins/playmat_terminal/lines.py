"""Draws the lines of a panel: rulings in box characters, and all others in Braille dots, eight to a character."""

from __future__ import annotations

import math

from playmat.scene import Point
from playmat_terminal.canvas import Canvas, Position
from playmat_terminal.styles import Ink

_NO_DOTS = 0x2800
_DOT_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""By row and column within a character."""


def draw_ruling(canvas: Canvas, start: Position, end: Position, ink: Ink, *, is_between_rows: bool) -> None:
    """A level line between two rows runs along the top of the lower one, where it does not strike text through."""
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    if top == bottom:
        canvas.write_over(left, top, ("▔" if is_between_rows else "─") * (right - left + 1), ink)
    else:
        for y in range(top, bottom + 1):
            canvas.write_over(left, y, "│", ink)


def draw_dotted(canvas: Canvas, start: Point, end: Point, ink: Ink) -> None:
    """The ends are in characters, with fractions. Where lines cross, their dots are joined."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = math.ceil(max(2 * abs(across), 4 * abs(down), 1))
    for step in range(steps + 1):
        x, column = divmod(math.floor(2 * (start[0] + across * step / steps)), 2)
        y, row = divmod(math.floor(4 * (start[1] + down * step / steps)), 4)
        there = ord(canvas.character_at(x, y)[:1] or " ")
        dots = there if _NO_DOTS <= there <= _NO_DOTS + 0xFF else _NO_DOTS
        canvas.write_over(x, y, chr(dots | _DOT_BITS[row][column]), ink)
