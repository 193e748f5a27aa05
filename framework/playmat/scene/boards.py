"""Scenes of cells: a grid of marks, a board with pieces, and a throw of dice."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from playmat.scene.cells import Spot, Square
from playmat.scene.looks import Colour, Face, Glyph
from playmat.scene.outlines import Outline, arc, ring
from playmat.scene.pieces import IVORY, SEAT_COLOURS, die, label
from playmat.scene.scenes import Badge, Gesture, Scene
from playmat.scene.templates import fill
from playmat.support.text import shown

_LIGHT = Colour("light", (206, 186, 150), (255, 190, 90))
_DARK = Colour("dark", (66, 50, 44), (0, 0, 0))
_DICE_IN_A_ROW = 6


class Cell(NamedTuple):
    """A cell of a board, counted from 0 at the top left. Its notation is `column,row`."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column},{self.row}"

    @staticmethod
    def parse(text: str) -> Cell:
        if found := re.fullmatch(r"(-?[0-9]{1,4}),(-?[0-9]{1,4})", text):
            return Cell(int(found[1]), int(found[2]))
        raise ValueError(f"{shown(text)} is not a cell; write its column and row, as in 2,5")


def _bar(degrees: float) -> Outline:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    corners = ((-1.05, -0.17), (1.05, -0.17), (1.05, 0.17), (-1.05, 0.17))
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in corners)


_MARKS = (
    Face(Glyph("cross", (_bar(45), _bar(-45)), "X"), SEAT_COLOURS[0]),
    Face(Glyph("ring", ring(0.9, 0.58), "O", "pulse"), SEAT_COLOURS[1]),
    Face(Glyph("wedge", (arc(0.95, range(30, 360, 120)),), "▼", "spin"), SEAT_COLOURS[2]),
    Face(Glyph("diamond", (arc(0.9, range(0, 360, 90)),), "◆", "blink"), SEAT_COLOURS[3]),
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


def board(
    pieces: Mapping[Cell, Face],
    *,
    columns: int,
    rows: int,
    action: str = "",
    seat: int | None = None,
    moves: Iterable[tuple[Cell, Cell]] | None = None,
    colours: Mapping[Cell, Colour] | None = None,
    labels: Mapping[Cell, str] | None = None,
    dice: Sequence[int | None] = (),
    notation: Callable[[Cell], str] = str,
    hexes: bool = False,
    has_sides: bool = False,
    status: Sequence[str] = (),
    prompt: str = "",
) -> Scene:
    """Squares, or a rhombus of `hexes`, with `pieces` on them. `colours` may add cells round the edge.

    `labels` show on the cells that have no piece, and `dice` lie to the right. Without `action` it is only looked at.

    Pressing a cell makes `seat` attempt `action`, where `{cell}`, `{index}`, `{column}` and `{row}` stand for it.
    If `action` has a `{target}`, pieces are carried instead: `moves` are the legal ones, each from a cell to a cell.
    `notation` says how `{cell}` and `{target}` are written, if not as `2,5`.
    With `has_sides`, seat 0 plays from the bottom, and a screen that only seat 1 uses turns the board round.
    """
    cells, colours = [Cell(column, row) for row in range(rows) for column in range(columns)], colours or {}
    ids = {cell: "cell-{},{}".format(*cell) for cell in (*cells, *colours)}
    if astray := [cell for cell in pieces if cell not in ids]:
        raise ValueError(f"a piece is on {astray[0]}, which is not a cell of a board of {columns} by {rows}")
    if odd := [piece for piece in pieces.values() if not isinstance(piece, Face | None)]:
        raise TypeError(f"a piece must be a Face, such as pawn(seat), got {shown(odd[0])}; text goes in `labels`")
    faces = {cell: label(str(text), colours.get(cell)) for cell, text in (labels or {}).items()}
    faces |= {cell: piece for cell, piece in pieces.items() if piece}
    kind = Spot if hexes else Square
    things = [kind(name, cell, face=faces.get(cell), colour=colours.get(cell)) for cell, name in ids.items()]
    things += [_die(kind, index, (columns + 1, index), number) for index, number in enumerate(dice)]

    def template(cell: Cell) -> str:
        fields = {
            "cell": cell if notation is str else notation(cell),
            "index": cell.row * columns + cell.column,
            "target": "{target}",
        }
        return fill(action, column=cell.column, row=cell.row, **fields)

    if seat is None or not action:
        gestures = []
    elif "{target}" in action:
        legal = [(ids[source], ids[target]) for source, target in moves or ()]
        # A click on another piece that can move lifts that one, unless a move ends there.
        movers = {source for source, _ in legal} - {target for _, target in legal}
        targets = {ids[cell]: notation(cell) for cell in cells if ids[cell] not in movers}
        # A piece that may go nowhere can still be lifted, so that the rules can say why not.
        gestures = [
            Gesture(seat, template(cell), ids[cell], targets, hints=None if moves is None else _ends(ids[cell], legal))
            for cell in cells
            if cell in pieces
        ]
    else:
        gestures = [Gesture(seat, template(cell), ids[cell]) for cell in cells]
    return Scene(tuple(things), tuple(gestures), _badges(status), prompt=prompt, has_sides=has_sides)


def _ends(piece: str, moves: Iterable[tuple[str, str]]) -> frozenset[str]:
    return frozenset(target for source, target in moves if source == piece)


def chequers(columns: int, rows: int) -> dict[Cell, Colour]:
    """Light and dark squares for `board`. A square is dark where its column and row add up to an odd number."""
    return {Cell(x, y): _DARK if (x + y) % 2 else _LIGHT for y in range(rows) for x in range(columns)}


def goal_edges(columns: int, rows: int) -> dict[Cell, Colour]:
    """A rim for `board`: in the colour of seat 0 above and below, and of seat 1 left and right."""
    ends = {Cell(x, y): SEAT_COLOURS[0] for y in (-1, rows) for x in range(columns)}
    return ends | {Cell(x, y): SEAT_COLOURS[1] for x in (-1, columns) for y in range(rows)}


def dice(
    numbers: Sequence[int | None],
    *,
    action: str = "",
    seat: int | None = None,
    status: Sequence[str] = (),
    prompt: str = "",
) -> Scene:
    """Dice, with `None` for one that is not thrown yet. Pressing one attempts `action`, with its `{index}`."""
    squares, presses = [], []
    for index, number in enumerate(numbers):
        row, column = divmod(index, _DICE_IN_A_ROW)
        squares.append(_die(Square, index, (column, row), number))
        if action and seat is not None:
            presses.append(Gesture(seat, fill(action, index=index), squares[-1].id))
    return Scene(tuple(squares), tuple(presses), _badges(status), prompt=prompt)


def _die(kind: type[Spot | Square], index: int, cell: tuple[int, int], number: int | None) -> Spot | Square:
    return kind(f"die-{index}", cell, face=None if number is None else die(number), colour=IVORY)


def _badges(status: Sequence[str]) -> tuple[Badge, ...]:
    return tuple(
        Badge(seat, text or "", colour) for seat, (text, colour) in enumerate(zip_longest(status, SEAT_COLOURS))
    )
