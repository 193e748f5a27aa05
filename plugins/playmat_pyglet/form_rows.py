"""Draws one row of the start screen's form."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playmat import ui
from playmat_pyglet import theme
from playmat_pyglet.chips import CHIP_GAP, chip_height, draw_chip
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box, symbol
from playmat_pyglet.state import WindowState

CHIP_INSET = 4
_HEIGHT, _INSET, _INDENT, _ARROW = 32, 10, 30, 28
_FIELD_SHARE = 0.54
_FOCUSED, _HOVERED = (44, 74, 92, 255), (28, 52, 68, 255)


def line_height(frame: Frame, line: Sequence[ui.PlacedRow], style: TextStyle, width: float) -> float:
    """`style` is for inline rows."""
    if not line[0].row.inline:
        return _row_height(frame, line[0].row, width)
    problems = sum(len(_problem(frame, placed.row, width)) for placed in line)
    return max(chip_height(style, placed.row) for placed in line) + CHIP_GAP + problems * TextStyle.SMALL.pitch


def draw_line(
    frame: Frame, state: WindowState, line: Sequence[ui.PlacedRow], style: TextStyle, rect: Rect, focus: str
) -> None:
    if not line[0].row.inline:
        _draw_row(frame, state, line[0].row, rect, line[0].row.id == focus)
        return
    height = max(chip_height(style, placed.row) for placed in line)
    for row, left, width in line:
        chip = Rect(rect.left + CHIP_INSET + left, rect.top + CHIP_GAP / 2, width, height)
        draw_chip(frame, style, row, chip, row.id == focus, row.id == state.selection.focus)
    problems = [text for placed in line for text in _problem(frame, placed.row, rect.width)]
    at = rect.left + _INSET, (rect.top + height + CHIP_GAP + rect.bottom) / 2
    frame.write_lines(problems, TextStyle.SMALL, at, theme.ALARM)


def _row_height(frame: Frame, row: ui.Row, width: float) -> float:
    height = _own_height(frame, row, width) + TextStyle.SMALL.pitch * len(_description(frame, row, width))
    if row.problem:
        height += TextStyle.SMALL.pitch * len(_problem(frame, row, width)) + 4
    return height


def _draw_row(frame: Frame, state: WindowState, row: ui.Row, rect: Rect, is_focused: bool) -> None:
    own = rect._replace(height=_own_height(frame, row, rect.width))
    left, middle = own.left + _INSET + _INDENT * row.indent, own.centre[1]
    is_hovered, lines = (state.selection.focus or "").rstrip("<>") == row.id, _label(frame, row, rect.width)
    description = _description(frame, row, rect.width)
    described = own.bottom + TextStyle.SMALL.pitch * len(description)
    if row.kind == "heading":
        frame.write_lines(lines, TextStyle.STRONG, (left, middle + 2), theme.GOLD)
    elif row.kind == "note":
        frame.write_lines(lines, TextStyle.BODY, (left, middle - 3), theme.TEXT)
        if row.progress is not None:
            bar = Rect(left, own.bottom - 7, own.right - _INSET - left, 5)
            frame.add(box(bar, 3, theme.EDGE), box(bar._replace(width=max(5, bar.width * row.progress)), 3, theme.HINT))
    elif row.kind == "button":
        _draw_button(frame, row, lines, own.grown(-3), is_focused, is_hovered)
    else:
        if is_focused or is_hovered:
            rim = theme.GOLD if is_focused else theme.CLEAR
            frame.add(box(own, 9, _FOCUSED if is_focused else _HOVERED, rim=rim))
        frame.buttons.append((own, row.id))
        field = Rect.around(
            (own.right - 4 - _field_width(row, own.width) / 2, middle), _field_width(row, own.width), 26
        )
        if row.kind == "toggle":
            _draw_tick_box(frame, Rect.around((left + 10, middle), 20, 20), row.value == "on")
            left += _INDENT
            frame.write_lines(description, TextStyle.SMALL, (left, (own.bottom + described) / 2), theme.QUIET)
        elif row.kind == "choice":
            _draw_choice(frame, state, row, field)
        else:
            _draw_text(frame, state, row, field, is_focused and bool(state.menu and state.menu.editing))
        frame.write_lines(lines, _style(row), (left, middle), theme.QUIET if row.indent else theme.TEXT)
    at = own.left + _INSET + _INDENT * row.indent, (described + rect.bottom) / 2
    frame.write_lines(_problem(frame, row, rect.width), TextStyle.SMALL, at, theme.ALARM)


def _style(row: ui.Row) -> TextStyle:
    if row.kind == "heading":
        return TextStyle.STRONG
    return TextStyle.SMALL if row.indent else TextStyle.BODY


def _field_width(row: ui.Row, width: float) -> float:
    """A field is narrow if its values are short and its label needs the room."""
    is_brief = (len(row.label) > 16 or (row.indent and row.kind == "text")) and all(
        len(value) <= 12 for value in row.choices or [""]
    )
    return width * (0.34 if is_brief else _FIELD_SHARE)


def _label(frame: Frame, row: ui.Row, width: float) -> tuple[str, ...]:
    taken = 0.0
    if row.kind in ("choice", "text"):
        taken = _field_width(row, width)
    elif row.kind == "toggle":
        taken = _INDENT
    return frame.fonts.wrap(row.label, _style(row), width - 2 * _INSET - _INDENT * row.indent - taken, 16)


def _description(frame: Frame, row: ui.Row, width: float) -> tuple[str, ...]:
    if row.kind != "toggle" or not row.help:
        return ()
    return frame.fonts.wrap(row.help, TextStyle.SMALL, width - 2 * _INSET - _INDENT * (row.indent + 1), 12)


def _problem(frame: Frame, row: ui.Row, width: float) -> tuple[str, ...]:
    room = width - 2 * _INSET - _INDENT * row.indent
    return frame.fonts.wrap(row.problem, TextStyle.SMALL, room, 6) if row.problem else ()


def _own_height(frame: Frame, row: ui.Row, width: float) -> float:
    text = len(_label(frame, row, width)) * _style(row).pitch + 8
    return max(_HEIGHT, text) + {"button": 8, "heading": 4, "note": 4}.get(row.kind, 0)


def _draw_button(frame: Frame, row: ui.Row, lines: tuple[str, ...], rect: Rect, focused: bool, hovered: bool) -> None:
    is_offer = row.id.startswith("advice.")
    is_main = (row.id in ("start", "rule.done") or row.value == "on" or is_offer) and not row.problem
    if is_main:
        fill, focus_rim = theme.GOLD, theme.WHITE
    else:
        fill, focus_rim = _FOCUSED if focused or hovered else _HOVERED, theme.GOLD
    frame.add(box(rect, 10, fill, rim=focus_rim if focused else theme.EDGE, rim_width=2 if focused else 1))
    if row.group:  # It folds the rows under it, so it looks like their heading.
        frame.write_lines(lines, TextStyle.BODY, (rect.left + _INSET, rect.centre[1]), theme.GOLD)
    else:
        frame.write_lines(lines, TextStyle.BODY, rect.centre, theme.INK if is_main else theme.TEXT, anchor=0.5)
    frame.buttons.append((rect, row.id))


def _draw_tick_box(frame: Frame, rect: Rect, is_on: bool) -> None:
    frame.add(box(rect, 5, theme.GOLD if is_on else theme.PLATE, rim=theme.GOLD if is_on else theme.QUIET))
    if is_on:
        frame.add(symbol(theme.TICK, rect.centre, 7, theme.INK))


def _draw_choice(frame: Frame, state: WindowState, row: ui.Row, field: Rect) -> None:
    frame.add(box(field, 7, theme.PLATE, rim=theme.EDGE))
    room = field.width - 2 * _ARROW
    style = TextStyle.BODY if frame.fonts.width(row.value, TextStyle.BODY) <= room else TextStyle.SMALL
    frame.write(row.value, style, field.centre, room=room, anchor=0.5)
    for sign, left, angle in (("<", field.left, math.pi), (">", field.right - _ARROW, 0)):
        arrow = field._replace(left=left, width=_ARROW)
        tint = theme.GOLD if state.selection.focus == row.id + sign else theme.QUIET
        frame.add(symbol(theme.POINTER, arrow.centre, 6, tint if len(row.choices) > 1 else theme.EDGE, angle=angle))
        frame.buttons.append((arrow.grown(3), row.id + sign))


def _draw_text(frame: Frame, state: WindowState, row: ui.Row, field: Rect, is_editing: bool) -> None:
    """Draws a text field. While somebody types in it, a text that is too long shows its end."""
    frame.add(box(field, 7, theme.PAPER if is_editing else theme.PLATE, rim=theme.ALARM if row.problem else theme.EDGE))
    text, room, (left, middle) = row.value, field.width - 20, (field.left + 9, field.centre[1])
    while is_editing and frame.fonts.width(text, TextStyle.BODY) > room:
        text = text[1:]
    width = frame.write(text, TextStyle.BODY, (left, middle), theme.INK if is_editing else theme.TEXT, room=room)
    if is_editing and state.now % 1000 < 650:
        frame.add(box(Rect(left + width + 1, middle - 9, 2, 18), 0, theme.INK))
