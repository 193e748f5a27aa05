"""Draws what surrounds the table: the title and banner above it, the prompt, notes and controls below."""

from __future__ import annotations

from playmat_pyglet import theme
from playmat_pyglet.fonts import Style
from playmat_pyglet.frame import BUTTON_HEIGHT, Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box
from playmat_pyglet.state import WindowState

ABOVE, BELOW, SIDE = 68, 90, 20
_TITLE_ROOM = 170
_TINTS = {"refusal": theme.ALARM, "notice": theme.GOLD, "event": theme.TEXT}


def draw_heading(frame: Frame, state: WindowState) -> None:
    scene, fonts = state.scene, frame.fonts
    room = frame.area.width - 2 * (_TITLE_ROOM + SIDE + 30)
    fits = fonts.width(scene.banner[:400], Style.TITLE) <= room
    if fits:
        frame.write(state.viewer.title, Style.TITLE, (SIDE, ABOVE / 2), theme.faded(theme.TEXT, 0.8), room=_TITLE_ROOM)
    if not scene.banner:
        if any(keys.pile and state.selection.favourite(seat) for seat, keys in state.keys.items()):
            tip = "A card that fits two piles goes on your marked one. The key by the mark moves it."
            frame.write(tip, Style.SMALL, (frame.area.right - SIDE, ABOVE / 2), theme.QUIET, anchor=1)
        return
    # A long banner takes the title's place, and then gets smaller.
    room = frame.area.width - 2 * (SIDE + 24)
    style = Style.TITLE if fonts.width(scene.banner[:400], Style.TITLE) <= room else Style.BODY
    lines = fonts.wrap(scene.banner, style, room)
    lines = lines if len(lines) <= 3 else (*lines[:2], fonts.cut(" ".join(lines[2:]), style, room))
    width = max(fonts.width(line, style) for line in lines) + 48
    rect = Rect.around((frame.area.centre[0], ABOVE / 2), width, max(46, 19 * len(lines) + 6))
    tint = theme.GOLD if scene.winners else theme.PAPER
    frame.add(
        box(rect, 23, theme.faded(tint, 0.3), blur=14), box(rect, 23, tint, foot=theme.mixed(tint, theme.INK, 0.12))
    )
    for row, line in enumerate(lines):
        at = rect.centre[0], rect.centre[1] + (row - (len(lines) - 1) / 2) * 19
        frame.write(line, style, at, theme.INK, anchor=0.5)


def draw_status(frame: Frame, state: WindowState) -> None:
    """One row: a refusal or else the prompt, and then the notes."""
    message, fonts = state.message, frame.fonts
    parts = [(message.text, _TINTS[message.kind]) if message else (state.scene.prompt, theme.TEXT)]
    parts = [part for part in (*parts, *((note, theme.GOLD) for note in state.scene.notes)) if part[0]]
    room = frame.area.width - 2 * SIDE - 34 * len(parts)
    style = Style.BODY if sum(fonts.width(text[:400], Style.BODY) for text, _ in parts) <= room else Style.SMALL
    widths = _shared_out([fonts.width(text[:400], style) for text, _ in parts], room)
    left, middle = frame.area.centre[0] - (sum(widths) + 34 * len(parts) - 8) / 2, frame.area.bottom - BELOW + 22
    for (text, tint), width in zip(parts, widths, strict=True):
        if tint != theme.TEXT:
            frame.add(box(Rect(left, middle - 14, width + 26, 28), 14, theme.PANEL, rim=theme.faded(tint, 0.55)))
        frame.write(text, style, (left + 13, middle), tint, room=width)
        left += width + 34


def _shared_out(wanted: list[float], room: float) -> list[float]:
    """The widths, with the greatest cut down until all fit."""
    most = room
    for done, width in enumerate(sorted(wanted)):
        most = room / (len(wanted) - done)
        if width > most:
            break
        room -= width
    return [min(width, most) for width in wanted]


def draw_controls(frame: Frame, state: WindowState) -> None:
    buttons = [one[:3] for one in state.commands]
    widths = [frame.button_width(label, key) for _, label, key in buttons]
    left = frame.area.centre[0] - (sum(widths) + 8 * (len(widths) - 1)) / 2
    for (name, label, key), width in zip(buttons, widths, strict=True):
        rect = Rect(left, frame.area.bottom - BUTTON_HEIGHT - 12, width, BUTTON_HEIGHT)
        tint = theme.GOLD if key == "enter" or name == "resume" else theme.QUIET
        frame.button(rect, label, key, name, lit=state.selection.focus == name, tint=tint)
        left += width + 8


def draw_tips(frame: Frame, state: WindowState, column: Rect) -> None:
    """At the foot of the column, how to move without the mouse."""
    for row, (_, words, key, _) in enumerate(reversed(list(state.tips()))):
        middle = column.bottom - 14 - 30 * row
        frame.keycap(key, (column.left + 68 - frame.keycap_width(key) / 2, middle - 1), theme.QUIET)
        frame.write(words, Style.SMALL, (column.left + 78, middle), theme.QUIET)
