"""Draws an inline row of a form: a part of a sentence, a word between parts, or a short choice."""

from __future__ import annotations

import math

from playmat import ui
from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box

CHIP_GAP = 8
_PADDING, _NARROWEST = 14, 48
_RESTING, _LIT = (34, 64, 84, 255), (52, 92, 116, 255)


def chip_width(frame: Frame, style: TextStyle, row: ui.Row) -> int:
    text = max(frame.fonts.width(row.label, style), frame.fonts.width(row.help, TextStyle.SMALL))
    return math.ceil(text if row.kind == "note" else max(_NARROWEST, text + 2 * _PADDING))


def chip_height(style: TextStyle, row: ui.Row) -> float:
    height = style.pitch + 14
    return height + TextStyle.SMALL.pitch if row.help else height


def draw_chip(frame: Frame, style: TextStyle, row: ui.Row, rect: Rect, is_focused: bool, is_hovered: bool) -> None:
    if row.kind == "note":
        frame.write(row.label, style, rect.centre, theme.QUIET, anchor=0.5)
        return
    if row.value == "on":
        fill, text, note = theme.GOLD, theme.INK, theme.INK
    else:
        fill, text, note = _LIT if is_focused or is_hovered else _RESTING, theme.TEXT, theme.QUIET
    if is_focused:
        frame.add(box(rect, 10, fill, rim=theme.WHITE if row.value == "on" else theme.GOLD, rim_width=3))
    else:
        frame.add(box(rect, 10, fill, rim=theme.faded(theme.QUIET, 0.5)))
    x, y = rect.centre
    if row.help:
        frame.write(row.help, TextStyle.SMALL, (x, y + style.pitch / 2), note, anchor=0.5)
        y -= TextStyle.SMALL.pitch / 2
    frame.write(row.label, style, (x, y), text, anchor=0.5)
    frame.buttons.append((rect, row.id))
