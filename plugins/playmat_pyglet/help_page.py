"""Draws the help: the rules in force, and how to play at this window."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from playmat.scene import Square
from playmat_pyglet import theme
from playmat_pyglet.fonts import Style
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.keyboard import TURN_KEY
from playmat_pyglet.shapes import box
from playmat_pyglet.sitting import Sitting
from playmat_pyglet.theme import Tint

_PITCH, _PADDING = 22, 30
Line = tuple[str, Style, Tint]


def draw_help(frame: Frame, sitting: Sitting, area: Rect) -> None:
    room = (area.width - 3 * _PADDING) / 2
    columns = {
        "Rules in force": list(_lines(frame, sitting.host.rules_in_force(), room)),
        "Keys and mouse": list(_lines(frame, _ways_to_play(sitting), room)),
    }
    rows = max(1, int((area.height - 110) // _PITCH))
    hidden = max(0, max(map(len, columns.values())) - rows)
    sitting.scrolled = first = max(0, min(sitting.scrolled, hidden))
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


def _ways_to_play(sitting: Sitting) -> Iterator[tuple[str, str]]:
    for seat, keys in sorted(sitting.keys.items()):
        if cards := " ".join(key.upper() for key, _, _ in sitting.slot_keys(seat)):
            pile = f" When it fits several, it goes on the marked one; {keys.pile.upper()} moves the mark."
            yield sitting.host.players[seat].name, f"{cards} play a card where it fits.{pile if keys.pile else ''}"
    if sitting.keys and sitting.hands:
        yield "Mouse", "Click a card to play it, or drag it to a pile."
    if sitting.keys and sitting.table.tiles:
        turn = TURN_KEY.upper()
        yield "Mouse", "Drag a tile with a light rim, or click it and then a cell. The wheel turns it."
        yield "Keys", f"Arrows or Tab choose, Enter lifts and puts down, {turn} and Shift+{turn} turn, Esc puts back."
        yield "Clicks on a tile", "A double click takes a move back, and a triple click starts again."
    if sitting.keys and any(isinstance(thing, Square) for thing in sitting.scene.things):
        yield "Squares", "Click one, or choose it with the arrows and press Enter."
    yield "Colours", "F2 gives each colour a pattern of its own."
