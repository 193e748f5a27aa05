"""Draws what surrounds the table: the title and banner above it, the prompt, notes and controls below."""

from __future__ import annotations

from playmat_pyglet import theme
from playmat_pyglet.fonts import Style
from playmat_pyglet.frame import BUTTON_HEIGHT, Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.keyboard import TURN_KEY
from playmat_pyglet.shapes import box
from playmat_pyglet.sitting import Sitting

ABOVE, BELOW, SIDE = 68, 90, 20
_TITLE_ROOM = 170


def draw_heading(frame: Frame, sitting: Sitting) -> None:
    scene, fonts = sitting.scene, frame.fonts
    room = frame.area.width - 2 * (_TITLE_ROOM + SIDE + 30)
    fits = fonts.width(scene.banner[:400], Style.TITLE) <= room
    if fits:
        frame.write(sitting.host.title, Style.TITLE, (SIDE, ABOVE / 2), theme.faded(theme.TEXT, 0.8), room=_TITLE_ROOM)
    if not scene.banner:
        if any(keys.pile and sitting.favourite(seat) for seat, keys in sitting.keys.items()):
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


def draw_status(frame: Frame, sitting: Sitting) -> None:
    """One row: a refusal or else the prompt, and then the notes."""
    foreseen, fonts = sitting.foresee(), frame.fonts
    trouble = (foreseen if isinstance(foreseen, str) else "") or sitting.remark
    parts = [(trouble, theme.ALARM) if trouble else (sitting.scene.prompt, theme.TEXT)]
    parts = [part for part in (*parts, *((note, theme.GOLD) for note in sitting.scene.notes)) if part[0]]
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


def draw_controls(frame: Frame, sitting: Sitting) -> None:
    offered = [(control.name, control.label, control.key) for control in sitting.host.controls]
    own = [("patterns", "Patterns", "f2"), ("help", "Help", "f1")]
    if sitting.leaving:
        offered, own = [("stay", "Keep playing", "enter"), ("quit", "Quit", "escape")], []
    elif sitting.helping:
        offered, own = [("help", "Back to the game", "escape")], own[:1]
    buttons = [*offered[:-1], *own, offered[-1]]
    widths = [frame.button_width(label, key) for _, label, key in buttons]
    left = frame.area.centre[0] - (sum(widths) + 8 * (len(widths) - 1)) / 2
    for (name, label, key), width in zip(buttons, widths, strict=True):
        rect = Rect(left, frame.area.bottom - BUTTON_HEIGHT - 12, width, BUTTON_HEIGHT)
        tint = theme.GOLD if key == "enter" or name == "resume" else theme.QUIET
        frame.button(rect, label, key, name, lit=sitting.focus == name, tint=tint)
        left += width + 8


def draw_tips(frame: Frame, sitting: Sitting, column: Rect) -> None:
    """At the foot of the column, how to move without the mouse."""
    gestures = sitting.scene.gestures
    if not any(gesture.pick for gesture in gestures):
        return
    carries = any(gesture.targets for gesture in gestures)
    tips = [("arrows", "Choose"), ("enter", "Put down" if sitting.grip else "Lift, or drag" if carries else "Play")]
    if any(gesture.turns for gesture in gestures):
        tips.append((TURN_KEY, "Turn, or the wheel"))
    for row, (key, words) in enumerate(reversed(tips)):
        middle = column.bottom - 14 - 30 * row
        frame.keycap(key, (column.left + 68 - frame.keycap_width(key) / 2, middle - 1), theme.QUIET)
        frame.write(words, Style.SMALL, (column.left + 78, middle), theme.QUIET)
