"""Draws the help: the rules in force, and how to play at this window."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from playmat_pyglet import theme
from playmat_pyglet.fonts import Style
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import Tint

_PITCH, _PADDING = 22, 30
Line = tuple[str, Style, Tint]


def draw_help(frame: Frame, state: WindowState, area: Rect) -> None:
    room = (area.width - 3 * _PADDING) / 2
    columns = {
        "Rules in force": list(_lines(frame, state.viewer.rules_in_force(), room)),
        "Keys and mouse": list(_lines(frame, state.how_to_play(), room)),
    }
    rows = max(1, int((area.height - 110) // _PITCH))
    hidden = max(0, max(map(len, columns.values())) - rows)
    state.scrolled = first = max(0, min(state.scrolled, hidden))
    frame.add(box(area, 18, theme.SHEET, rim=theme.EDGE))
    for number, (title, lines) in enumerate(columns.items()):
        left = area.left + _PADDING + number * (room + _PADDING)
        frame.write(title, Style.TITLE, (left, area.top + 40))
        for row, (text, style, tint) in enumerate(lines[min(first, max(0, len(lines) - rows)) :][:rows]):
            frame.write(text, style, (left, area.top + 84 + row * _PITCH), tint, room=room)
    if hidden:
        frame.write(
            "↑ ↓ or the wheel for more", Style.SMALL, (area.centre[0], area.bottom - 20), theme.QUIET, anchor=0.5
        )


def _lines(frame: Frame, topics: Iterable[tuple[str, str]], room: float) -> Iterator[Line]:
    for heading, text in topics:
        yield heading, Style.STRONG, theme.GOLD
        yield from ((line, Style.BODY, theme.TEXT) for line in frame.fonts.wrap(text, Style.BODY, room))
        yield "", Style.BODY, theme.TEXT
