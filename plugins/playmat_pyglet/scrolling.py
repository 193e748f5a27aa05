"""Shows a part of a list that is too long for its room."""

from __future__ import annotations

from playmat_pyglet import theme
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box
from playmat_pyglet.state import WindowState


def first_shown(state: WindowState, rows: int, most: int, focus: int | None = None) -> int:
    """Returns the first row to show, where `most` rows fit. The row `focus` is kept in view."""
    first = state.scrolled if focus is None else max(focus - most + 1, min(state.scrolled, focus))
    state.scrolled = max(0, min(first, rows - most))
    return state.scrolled


def draw_scroll_bar(frame: Frame, area: Rect, first: float, shown: float, whole: float) -> None:
    """Draws a scroll bar down the right edge of the area, if only some rows are shown."""
    if shown < whole:
        track = Rect(area.right - 5, area.top, 5, area.height)
        height = max(24, area.height * shown / whole)
        thumb = track._replace(top=area.top + (area.height - height) * first / (whole - shown), height=height)
        frame.add(box(track, 3, theme.EDGE), box(thumb, 3, theme.QUIET))
