"""Draws the QR code by which a phone joins the table."""

from __future__ import annotations

from playmat.scene import Invitation
from playmat_terminal.canvas import Canvas, Rect

_QUIET_ZONE = 2
_LEAST_FOR_TEXT = 36
_DARK, _LIGHT = (0, 0, 0), (255, 255, 255)


def draw_code(canvas: Canvas, area: Rect, invitation: Invitation) -> Rect:
    """At the left of the area, if it fits with room for text beside it. Returns the rest of the area."""
    modules = len(invitation.qr) + 2 * _QUIET_ZONE
    # At twice the size it needs no half blocks, between which some terminals leave gaps.
    scale = 2 if _fits(2 * modules, area) else 1
    side = scale * modules
    if not invitation.qr or not _fits(side, area):
        return area
    left, top = area.x + 1, 2 * area.y + (2 * area.height - side) // 4 * 2
    dark = {(x, y) for y, row in enumerate(invitation.qr) for x, module in enumerate(row) if module == "1"}
    for y in range(side):
        for x in range(side):
            # Without colour only the light modules are drawn, in the terminal's own text colour.
            if (x // scale - _QUIET_ZONE, y // scale - _QUIET_ZONE) not in dark:
                canvas.dot(left + x, top + y, _LIGHT)
            elif canvas.colour:
                canvas.dot(left + x, top + y, _DARK)
    return area._replace(x=left + side + 1, width=area.width - side - 2)


def _fits(side: int, area: Rect) -> bool:
    return side <= 2 * area.height and side + _LEAST_FOR_TEXT <= area.width
