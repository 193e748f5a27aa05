"""Draws the latest moves, with the newest last and brightest."""

from __future__ import annotations

from collections.abc import Sequence

from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect

ROW_HEIGHT, LEAST_COLUMN_HEIGHT = 22, 130
_STYLE = TextStyle.SMALL
_GAP = 5
_BETWEEN = "  ·  "


def draw_column(frame: Frame, moves: Sequence[str], column: Rect) -> None:
    """Draws as many as fit, upwards from the foot of the column."""
    bottom, tint = column.bottom, theme.TEXT
    for move in reversed(moves):
        lines = frame.fonts.wrap(move, _STYLE, column.width - 26, 4)
        height = _STYLE.pitch * len(lines)
        if bottom - height < column.top:
            return
        frame.write_lines(lines, _STYLE, (column.left + 13, bottom - height / 2), tint)
        bottom, tint = bottom - height - _GAP, theme.QUIET


def draw_row(frame: Frame, moves: Sequence[str], row: Rect) -> None:
    """Draws as many as fit in one centred line."""
    if not moves:
        return
    fonts, earlier, newest = frame.fonts, "", moves[-1]
    for move in reversed(moves[:-1]):
        if fonts.width(move + _BETWEEN + earlier + newest, _STYLE) > row.width:
            break
        earlier = move + _BETWEEN + earlier
    earlier_width = fonts.width(earlier, _STYLE)
    left = max(row.left, row.centre[0] - (earlier_width + fonts.width(newest, _STYLE)) / 2)
    frame.write(earlier, _STYLE, (left, row.centre[1]), theme.QUIET)
    frame.write(newest, _STYLE, (left + earlier_width, row.centre[1]), theme.TEXT, room=row.width)
