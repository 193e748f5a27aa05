"""Draws the QR code and the link by which phones join the table."""

from __future__ import annotations

import re
from functools import lru_cache

from playmat.scene import Invitation
from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import Shape, box

_QUIET_ZONE = 4  # Modules of white that a reader needs on every side.


def draw_invitation(frame: Frame, invitation: Invitation, column: Rect) -> None:
    fits = frame.fonts.width(invitation.link, TextStyle.SMALL) <= column.width
    parts = [invitation.link] if fits else re.split("(?<=[^/:])(?=/)", invitation.link, maxsplit=1)
    lines = [line for part in parts for line in frame.fonts.wrap(part, TextStyle.SMALL, column.width, 4)]
    words = TextStyle.SMALL.pitch * len(lines)
    square = Rect.around((column.centre[0], column.centre[1] - words / 2), column.width, column.width)
    frame.write("Join by phone", TextStyle.STRONG, (square.centre[0], square.top - 18), anchor=0.5)
    frame.add(*_qr_code(invitation.qr, square, frame.fonts.scale))
    frame.write_lines(lines, TextStyle.SMALL, (square.centre[0], square.bottom + 8 + words / 2), theme.TEXT, anchor=0.5)
    if invitation.code:
        at = square.centre[0], square.bottom + words + 28
        frame.write(f"Code {invitation.code}", TextStyle.LARGE, at, theme.GOLD, room=column.width, anchor=0.5)


@lru_cache(2)
def _qr_code(rows: tuple[str, ...], square: Rect, scale: float) -> tuple[Shape, ...]:
    """Each module is a whole number of pixels, so that it stays sharp."""
    module = max(1, int(square.width * scale / (len(rows) + 2 * _QUIET_ZONE))) / scale
    left, top = (round((middle - module * len(rows) / 2) * scale) / scale for middle in square.centre)
    runs = (
        Rect(left + run.start() * module, top + y * module, len(run[0]) * module, module)
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return box(square, 8, theme.WHITE), *(box(run, 0, theme.BLACK) for run in runs)
