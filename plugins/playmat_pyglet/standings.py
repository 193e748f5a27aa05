"""Draws a table of results."""

from __future__ import annotations

from playmat.scene import Standings
from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.scrolling import draw_scroll_bar, first_shown
from playmat_pyglet.shapes import box
from playmat_pyglet.state import WindowState

_PITCH, _HEAD, _PADDING, _NAMES = 38, 100, 28, 280


def draw_standings(frame: Frame, state: WindowState, standings: Standings, area: Rect) -> None:
    fonts, say, rows = frame.fonts, state.viewer.say, standings.rows
    most = max(1, int((area.height - _HEAD - 20) // _PITCH))
    first = first_shown(state, len(rows), most)
    shown = list(enumerate(rows))[first : first + most]
    widest = (area.width - 2 * _PADDING - _NAMES) / max(1, len(standings.columns))
    widths = [
        min(widest, 30 + max(fonts.width(cell[:60], TextStyle.STRONG) for cell in cells))
        for cells in zip(standings.columns, *(row[1:] for _, row in shown), strict=False)
    ]
    width = min(area.width, max(520, 2 * _PADDING + _NAMES + sum(widths)))
    sheet = Rect.around(area.centre, width, _HEAD + len(shown) * _PITCH + 20)
    left, right = sheet.left + _PADDING, sheet.right - _PADDING
    frame.sheet(sheet)
    frame.write(say(standings.title), TextStyle.TITLE, (left, sheet.top + 38), room=right - left)

    def write_cells(cells: tuple[str, ...], y: float, style: TextStyle, tint: theme.Tint) -> None:
        x = right - sum(widths)
        for cell, room in zip(cells, widths, strict=False):
            x += room
            frame.write(say(cell), style, (x, y), tint, room=room - 8, anchor=1)

    write_cells(standings.columns, sheet.top + _HEAD - 18, TextStyle.SMALL, theme.QUIET)
    for line, (place, (name, *cells)) in enumerate(shown):
        band = Rect(left - 12, sheet.top + _HEAD + line * _PITCH, right - left + 24, _PITCH - 4)
        is_next = name in standings.current
        frame.add(box(band, 9, theme.PLATE, rim=theme.GOLD if is_next else theme.CLEAR))
        y = band.centre[1]
        frame.write(str(place + 1), TextStyle.SMALL, (left + 12, y), theme.QUIET, anchor=0.5)
        room = right - sum(widths) - left - 36
        if is_next:
            room -= 56  # For the tag.
        taken = frame.write(say(name), TextStyle.STRONG, (left + 36, y), room=room)
        if is_next:
            frame.tag("next", (left + 68 + taken, y), theme.GOLD)
        write_cells(tuple(cells), y, TextStyle.BODY, theme.TEXT)
    draw_scroll_bar(frame, Rect(left, sheet.top + _HEAD, width - _PADDING - 5, most * _PITCH), first, most, len(rows))
