"""A numbered track that winds up a board, with pawns, ladders and snakes."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from playmat.scene.geometry import Box, Point
from playmat.scene.looks import Colour
from playmat.scene.panels import Field, Line, Panel
from playmat.scene.pieces import FELT, IVORY, die, pawn
from playmat.support.text import who

_PLAIN = (Colour("cream", (253, 247, 228), (255, 255, 255)), Colour("pale blue", (216, 233, 243), (120, 200, 255)))
_FOOT = Colour("pale green", (176, 228, 166), (0, 255, 0))
_MOUTH = Colour("pink", (250, 188, 180), (255, 0, 0))
_GOAL = Colour("gold", (255, 212, 84), (255, 190, 0))
_WOOD = Colour("brown", (164, 112, 54), (255, 120, 0))
_SKINS = (
    Colour("green", (52, 158, 92), (0, 255, 0)),
    Colour("magenta", (204, 84, 160), (255, 0, 200)),
    Colour("orange", (238, 132, 48), (255, 90, 0)),
    Colour("teal", (36, 156, 172), (0, 200, 255)),
)
_TONGUE = Colour("red", (214, 40, 48), (255, 0, 0))
_PUPIL = Colour("black", (20, 22, 30), (0, 0, 0))

_MOST_SQUARES = 400
_RUNG_PITCH, _HALF_RUNG = 0.36, 0.13
_SEGMENT, _WAVE_LENGTH, _SWAY = 0.22, 1.9, 0.17


def track(
    squares: int,
    *,
    columns: int,
    pawns: Sequence[int],
    jumps: Mapping[int, int] | None = None,
    dice: Sequence[int | None] = (),
) -> Panel:
    """Returns squares numbered from 1 at the bottom left, which wind to and fro up the board.

    `pawns` has each seat's square, with 0 for the start below the board, where the `dice` lie too. Each of `jumps`
    leads from one square to another: up a ladder, or down a snake. The ids are `square-1`, `pawn-0` and `die-0`.
    """
    if not (1 <= squares <= _MOST_SQUARES and columns >= 1):
        raise ValueError(f"a track has 1 to {_MOST_SQUARES} squares in 1 or more columns, got {squares} in {columns}")
    jumps = jumps or {}
    for square in (*jumps, *jumps.values(), *filter(None, pawns)):
        if square not in range(1, squares + 1):
            raise ValueError(f"a track of {squares} squares has no square {square!r}")
    board = _Board(squares, columns)
    fields, lines = _printed(squares, columns, tuple(jumps.items()))
    width = max(columns, 1 + len(pawns) + len(dice))
    start = [Field((0, board.rows, width, 1), colour=FELT), Field((0, board.rows + 0.25, 1, 0.55), "Start")]
    for index, number in enumerate(dice):
        box = Box.around((width - len(dice) + index + 0.5, board.rows + 0.5), 0.9, 0.9)
        start.append(Field(box, id=f"die-{index}", colour=IVORY, face=None if number is None else die(number)))
    return Panel("track", (0, 0, width, board.rows + 1), [*fields, *start, *_pawns(board, pawns)], lines, name="track")


class _Board:
    def __init__(self, squares: int, columns: int) -> None:
        self.columns, self.rows = columns, math.ceil(squares / columns)

    def centre(self, square: int) -> Point:
        rows_up, along = divmod(square - 1, self.columns)
        column = self.columns - 1 - along if rows_up % 2 else along
        return column + 0.5, self.rows - rows_up - 0.5


@functools.lru_cache(maxsize=8)
def _printed(squares: int, columns: int, jumps: tuple[tuple[int, int], ...]) -> tuple[list[Field], list[Line]]:
    """Returns what never moves. It has hundreds of pieces, so it is not made again for every scene."""
    board, leads_to = _Board(squares, columns), dict(jumps)
    fields = []
    for square in range(1, squares + 1):
        x, y = board.centre(square)
        end = leads_to.get(square, square)
        colour, name = _GOAL if square == squares else _PLAIN[square % 2], f"square {square}"
        if end > square:
            colour, name = _FOOT, f"{name}, ladder up to {end}"
        elif end < square:
            colour, name = _MOUTH, f"{name}, snake down to {end}"
        fields.append(Field(Box.around((x, y), 1, 1), id=f"square-{square}", colour=colour, name=name))
        fields.append(Field((x - 0.54, y - 0.56, 0.69, 0.62), square, align="left"))
        if end != square:
            # A terminal has too few dots for a line to say exactly where it ends.
            sign = f"↑{end}" if end > square else f"↓{end}"
            fields.append(Field((x + 0.05, y - 0.5, 0.45, 0.4), sign, align="right"))
    lines: list[Line] = []
    for foot, top in jumps:
        if top > foot:
            lines += _ladder(board.centre(foot), board.centre(top))
    snakes = [(head, tail) for head, tail in sorted(jumps) if tail < head]
    for number, (head, tail) in enumerate(snakes):
        lines += _snake(board.centre(head), board.centre(tail), _SKINS[number % len(_SKINS)])
    return fields, lines


class _Path:
    """Measures along and across the straight way between two squares. It runs clear of their numbers."""

    def __init__(self, start: Point, end: Point) -> None:
        self.length = math.dist(start, end)
        self._start = start[0] + 0.12, start[1] + 0.14
        self._way = (end[0] - start[0]) / self.length, (end[1] - start[1]) / self.length

    def at(self, along: float, across: float = 0) -> Point:
        (x, y), (way_x, way_y) = self._start, self._way
        return round(x + along * way_x - across * way_y, 3), round(y + along * way_y + across * way_x, 3)


def _ladder(foot: Point, top: Point) -> Iterator[Line]:
    path = _Path(foot, top)
    rungs = round(path.length / _RUNG_PITCH)
    for rung in range(rungs):
        along = path.length * (rung + 0.5) / rungs
        yield Line(path.at(along, -_HALF_RUNG), path.at(along, _HALF_RUNG), _WOOD, width=0.045)
    for side in (-_HALF_RUNG, _HALF_RUNG):
        yield Line(path.at(0, side), path.at(path.length, side), _WOOD, width=0.06)


def _snake(head: Point, tail: Point, skin: Colour) -> Iterator[Line]:
    """Yields a body that sways and thins towards its tail, and then a head with a tongue and eyes."""
    path = _Path(head, tail)
    segments = math.ceil(path.length / _SEGMENT)
    half_waves = max(2, round(2 * path.length / _WAVE_LENGTH))
    shares = [segment / segments for segment in range(segments + 1)]
    points = [path.at(share * path.length, _SWAY * math.sin(share * half_waves * math.pi)) for share in shares]
    for share, (start, end) in zip(shares, pairwise(points), strict=False):
        yield Line(start, end, skin, width=round(0.19 - 0.15 * share**2, 3))
    for side in (-0.05, 0.05):
        yield Line(path.at(-0.18), path.at(-0.34, side), _TONGUE, width=0.03)
    yield Line(path.at(-0.06), path.at(0.05), skin, width=0.33)
    for side in (-0.08, 0.08):
        yield Line(path.at(-0.04, side), path.at(-0.02, side), IVORY, width=0.12)
        yield Line(path.at(-0.06, side), path.at(-0.05, side), _PUPIL, width=0.06)


def _pawns(board: _Board, squares: Sequence[int]) -> Iterator[Field]:
    """Pawns that share a square stand side by side, and smaller."""
    for seat, square in enumerate(squares):
        if square == 0:
            box, where = Box.around((seat + 1.5, board.rows + 0.5), 0.9, 0.9), "at the start"
        else:
            sharing = [other for other, there in enumerate(squares) if there == square]
            box, where = _place_among(board.centre(square), sharing.index(seat), len(sharing)), f"on square {square}"
        yield Field(box, id=f"pawn-{seat}", face=pawn(seat), name=f"{who(seat)} {where}")


def _place_among(centre: Point, place: int, count: int) -> Box:
    x, y = centre
    if count == 1:
        return Box.around((x + 0.16, y + 0.06), 0.84, 0.88)
    pitch = 0.9 / count
    return Box.around((x + (place - (count - 1) / 2) * pitch, y + 0.14), max(pitch, 0.5), 0.66)
