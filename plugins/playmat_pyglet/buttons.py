"""Draws rows of buttons: the game's own under the table, and the commands at the foot of the window."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from playmat import ui
from playmat_pyglet import theme
from playmat_pyglet.frame import BUTTON_HEIGHT, Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.scrolling import draw_scroll_bar, first_shown
from playmat_pyglet.seats import seat_tint
from playmat_pyglet.state import WindowState

_GAP = 6
ROW_PITCH = BUTTON_HEIGHT + _GAP
Row = list[tuple[ui.Button, float]]
"""Buttons, each with its width."""


def in_rows(frame: Frame, buttons: Iterable[ui.Button], room: float) -> list[Row]:
    rows: list[Row] = []
    used = 0.0
    for button in buttons:
        width = min(room, frame.button_width(button.label, button.key))
        if not rows or used + width > room:
            rows.append([])
            used = 0
        rows[-1].append((button, width))
        used += width + _GAP
    return rows


def in_even_rows(frame: Frame, buttons: Sequence[ui.Button], room: float) -> list[Row]:
    """Returns as few rows as `in_rows` does, but of about the same length."""
    rows = in_rows(frame, buttons, room)
    if len(rows) < 2:
        return rows
    widths = [width + _GAP for row in rows for _, width in row]
    return in_rows(frame, buttons, min(room, sum(widths) / len(rows) + max(widths)))


def draw_tray(frame: Frame, state: WindowState, area: Rect) -> None:
    """Draws the game's buttons. Those that do not fit are reached by the wheel or the arrows."""
    rows, most = in_rows(frame, state.buttons, area.width), max(1, int((area.height + 1) // ROW_PITCH))
    if len(rows) > most:
        rows, selection = in_rows(frame, state.buttons, area.width - 20), state.selection
        row_numbers = {button.id: number for number, row in enumerate(rows) for button, _ in row}
        focus = row_numbers.get(selection.focus or "")
        first = first_shown(state, len(rows), most, focus if selection.by_keys else None)
        draw_scroll_bar(frame, area, first, most, len(rows))
        rows = rows[first : first + most]
    draw_rows(frame, state, rows, area)


def draw_rows(frame: Frame, state: WindowState, rows: Sequence[Row], area: Rect) -> None:
    selection = state.selection
    for number, row in enumerate(rows):
        left = area.centre[0] - (sum(width + _GAP for _, width in row) - _GAP) / 2
        top = area.centre[1] + (number - len(rows) / 2) * ROW_PITCH + _GAP / 2
        for button, width in row:
            if button.seat is not None:
                tint = seat_tint(state, button.seat)
            else:
                tint = theme.GOLD if button.key == "enter" or button.id == "resume" else theme.QUIET
            lit = selection.focus == button.id and not selection.is_private(selection.gestures.of(button.id))
            rect = Rect(left, top, width, BUTTON_HEIGHT)
            frame.button(
                rect, button.label, button.key, button.id, lit=lit or button.picked, tint=tint, disabled=button.disabled
            )
            left += width + _GAP
