"""A board of squares, with a mark for each seat."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playmat.scene.scenes import Badge, Gesture, Scene
from playmat.scene.things import Colour, Face, Glyph, Point, Square


def _bar(degrees: float) -> tuple[Point, ...]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    corners = ((-1.05, -0.17), (1.05, -0.17), (1.05, 0.17), (-1.05, 0.17))
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in corners)


def _arc(radius: float, degrees: range) -> tuple[Point, ...]:
    return tuple((radius * math.cos(math.radians(d)), radius * math.sin(math.radians(d))) for d in degrees)


_RING = tuple(_arc(0.9, range(d, d + 181, 6)) + _arc(0.58, range(d + 180, d - 1, -6)) for d in (0, 180))
_MARKS = (
    Face(Glyph("cross", (_bar(45), _bar(-45)), "X"), Colour("red", (235, 87, 70), (255, 0, 0), 0)),
    Face(Glyph("ring", _RING, "O", "pulse"), Colour("blue", (64, 150, 240), (0, 0, 255), 1)),
    Face(
        Glyph("wedge", (_arc(0.95, range(30, 360, 120)),), "▼", "spin"),
        Colour("yellow", (245, 200, 60), (255, 200, 0), 2),
    ),
    Face(
        Glyph("diamond", (_arc(0.9, range(0, 360, 90)),), "◆", "blink"),
        Colour("green", (50, 180, 140), (0, 255, 0), 3),
    ),
)


def grid(owners: Sequence[int | None], *, columns: int, action: str, seat: int | None) -> Scene:
    """A board of squares, row by row, each empty or marked by one of up to four seats.

    Pressing a square makes `seat` attempt `action`, where `{index}`, `{column}` and `{row}` stand for it.
    """
    squares, presses = [], []
    for index, owner in enumerate(owners):
        row, column = divmod(index, columns)
        squares.append(Square(f"square-{index}", (column, row), None if owner is None else _MARKS[owner]))
        if seat is not None:
            presses.append(Gesture(seat, action.format(index=index, column=column, row=row), squares[-1].id))
    badges = tuple(Badge(owner, mark.glyph.character, mark.colour) for owner, mark in enumerate(_MARKS))
    return Scene(tuple(squares), tuple(presses), badges)
