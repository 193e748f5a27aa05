"""Draws the words round the table: the title, caption and banner above it, the prompt and notes below or beside it."""

from __future__ import annotations

from collections.abc import Sequence

from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box
from playmat_pyglet.state import WindowState

ABOVE, SIDE, STATUS_HEIGHT = 68, 20, 40
_TINTS = {"refusal": theme.ALARM, "notice": theme.GOLD, "event": theme.TEXT}
_TITLE_TINT = theme.faded(theme.TEXT, 0.8)
_PILE_TIP = "A card that fits two piles goes on your marked one. The key by the mark moves it."


def draw_heading(frame: Frame, state: WindowState) -> None:
    """The title is on the left and the caption on the right. They go small above a banner that needs the room."""
    scene, fonts, title, room = state.scene, frame.fonts, state.viewer.title, frame.area.width - 2 * SIDE
    title_width, caption_width = fonts.width(title, TextStyle.TITLE), fonts.width(scene.caption, TextStyle.BODY)
    if scene.banner:
        # The banner is centred, so the wider of its neighbours counts on both sides.
        needed = fonts.width(scene.banner, TextStyle.TITLE) + 80 + 2 * max(title_width, caption_width)
    else:
        needed = title_width + caption_width + 30
    is_roomy = needed <= room
    y = ABOVE / 2 if is_roomy or not scene.banner else 12
    taken = frame.write(title, TextStyle.TITLE if is_roomy else TextStyle.KEY, (SIDE, y), _TITLE_TINT, room=room)
    end, room = (frame.area.right - SIDE, y), room - taken - 30
    if scene.caption:
        frame.write(
            scene.caption, TextStyle.BODY if is_roomy else TextStyle.SMALL, end, theme.GOLD, room=room, anchor=1
        )
    elif not scene.banner and _has_pile_mark(state) and fonts.width(_PILE_TIP, TextStyle.SMALL) <= room:
        frame.write(_PILE_TIP, TextStyle.SMALL, end, theme.QUIET, anchor=1)
    if scene.banner:
        _draw_banner(frame, state, ABOVE / 2 if is_roomy else ABOVE / 2 + 13)


def _has_pile_mark(state: WindowState) -> bool:
    return any(keys.pile and state.selection.favourite(seat) for seat, keys in state.keys.items())


def _draw_banner(frame: Frame, state: WindowState, middle: float) -> None:
    scene, fonts, room = state.scene, frame.fonts, frame.area.width - 2 * (SIDE + 24)
    style = next(
        (style for style in (TextStyle.TITLE, TextStyle.LARGE) if fonts.width(scene.banner, style) <= room),
        TextStyle.BODY,
    )
    lines = fonts.wrap(scene.banner, style, room, 3)
    width, height = max(fonts.width(line, style) for line in lines) + 48, max(44, 19 * len(lines) + 6)
    rect = Rect(frame.area.centre[0] - width / 2, middle - 22, width, height)
    tint = theme.GOLD if scene.winners else theme.PAPER
    frame.add(box(rect, 22, theme.faded(tint, 0.3), blur=10))
    frame.add(box(rect, 22, tint, foot=theme.mixed(tint, theme.INK, 0.12)))
    frame.write_lines(lines, style, rect.centre, theme.INK, anchor=0.5)


def draw_status(frame: Frame, state: WindowState, row: Rect, prompt: str, notes: Sequence[str]) -> None:
    """Draws one row: a message or else the prompt, and then the notes."""
    message, fonts = state.message, frame.fonts
    parts = [(message.text, _TINTS[message.kind]) if message else (prompt, theme.TEXT)]
    parts = [part for part in (*parts, *((note, theme.GOLD) for note in notes)) if part[0]]
    room = row.width - 34 * len(parts)
    style = TextStyle.BODY if sum(fonts.width(text, TextStyle.BODY) for text, _ in parts) <= room else TextStyle.SMALL
    widths = _shared_out([fonts.width(text, style) for text, _ in parts], room)
    left, middle = row.centre[0] - (sum(widths) + 34 * len(parts) - 8) / 2, row.centre[1]
    for (text, tint), width in zip(parts, widths, strict=True):
        lines = fonts.wrap(text, style, width + 0.01, 2)
        if tint != theme.TEXT:
            plate = Rect.around((left + 13 + width / 2, middle), width + 26, 18 + 10 * len(lines))
            frame.add(box(plate, 14, theme.PLATE, rim=theme.faded(tint, 0.55)))
        frame.write_lines(lines, style, (left + 13 + width / 2, middle), tint, anchor=0.5)
        left += width + 34


def _shared_out(wanted: list[float], room: float) -> list[float]:
    """Returns the widths, with the greatest cut down until all fit."""
    most = room
    for index, width in enumerate(sorted(wanted)):
        most = room / (len(wanted) - index)
        if width > most:
            break
        room -= width
    return [min(width, most) for width in wanted]


def draw_notes(frame: Frame, notes: Sequence[str], column: Rect) -> Sequence[str]:
    """Draws the notes down the column. Returns those for which it has no room."""
    top = column.top
    for index, note in enumerate(notes):
        lines = frame.fonts.wrap(note, TextStyle.SMALL, column.width - 26)
        plate = Rect(column.left, top, column.width, 14 + TextStyle.SMALL.pitch * len(lines))
        if plate.bottom > column.bottom:
            return notes[index:]
        frame.add(box(plate, 12, theme.PLATE, rim=theme.faded(theme.GOLD, 0.4)))
        frame.write_lines(lines, TextStyle.SMALL, (plate.left + 13, plate.centre[1]), theme.GOLD)
        top = plate.bottom + 8
    return ()


def draw_tips(frame: Frame, state: WindowState, column: Rect) -> None:
    """Draws the keys that stand in for the mouse, at the foot of the column."""
    for row, tip in enumerate(reversed(list(state.tips()))):
        middle = column.bottom - 14 - 30 * row
        frame.keycap(tip.key, (column.left + 68 - frame.keycap_width(tip.key) / 2, middle - 1), theme.QUIET)
        frame.write(tip.label, TextStyle.SMALL, (column.left + 78, middle), theme.QUIET)
