"""The things that lie on the cells of a board: hex tiles, hex spots and squares."""

from __future__ import annotations

import math
from collections.abc import Iterator

import attrs

from playmat.scene.geometry import Box, Move, Point
from playmat.scene.looks import Colour, Face, Glyph, spoken_name
from playmat.scene.parts import BaseThing, Part

HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""The step to the neighbour across each face of a hex tile: east first, then clockwise."""

_HEX_SIZE = (1.0, 1.15)
_HEX_ROW_PITCH = math.sqrt(3) / 2


@attrs.frozen
class Tile(BaseThing):
    """A hex tile, its faces in the order of `HEX_STEPS`."""

    id: str
    cell: tuple[int, int] | None
    """`None` while it waits beside the board, with `seat`."""
    faces: tuple[Colour | None, ...]
    emblem: Glyph | None = None
    """Marks a special tile."""
    seat: int | None = None

    grid = "hexes"

    def parts(self) -> Iterator[Part]:
        colours = [colour.name if colour else "blank" for colour in self.faces]
        look = f", {colours[0]}" if len(set(colours)) == 1 else f": {', '.join(colours)}"
        what = self.emblem.name if self.emblem else "tile"
        if self.cell is None:
            yield Part(self.id, None, None, f"{what} beside the board{look}")
        else:
            yield Part(self.id, _hex_box(self.cell), None, f"{what} at {self.cell[0]}, {self.cell[1]}{look}")

    def covered(self, everything: bool) -> Tile:
        return attrs.evolve(self, faces=(None,) * len(self.faces), emblem=None) if everything else self

    def moved(self, move: Move) -> Tile:
        return self if self.cell is None else attrs.evolve(self, cell=_moved_hex(self.cell, move))

    def turned(self, move: Move) -> Tile:
        """Each face ends up on the opposite side."""
        if self.cell is None:
            return self
        return attrs.evolve(self.moved(move), faces=(*self.faces[3:], *self.faces[:3]))


@attrs.frozen
class Spot(BaseThing):
    """A hex cell with no tile on it: one to aim a tile at, or a cell of a board."""

    id: str
    cell: tuple[int, int]
    face: Face | None = attrs.field(default=None, kw_only=True)
    colour: Colour | None = attrs.field(default=None, kw_only=True)
    """Of the cell itself."""

    grid = "hexes"

    def parts(self) -> Iterator[Part]:
        q, r = self.cell
        yield Part(self.id, _hex_box(self.cell), self.face, f"{_contents(self.face)} at {q}, {r}")

    def covered(self, everything: bool) -> Spot:
        return attrs.evolve(self, face=None, colour=None) if everything else self

    def moved(self, move: Move) -> Spot:
        return attrs.evolve(self, cell=_moved_hex(self.cell, move))


@attrs.frozen
class Square(BaseThing):
    """A cell of a grid, as `(column, row)`."""

    id: str
    cell: tuple[int, int]
    face: Face | None = None
    colour: Colour | None = attrs.field(default=None, kw_only=True)
    """Of the cell itself."""

    grid = "squares"

    def parts(self) -> Iterator[Part]:
        column, row = self.cell
        name = f"{_contents(self.face)} in column {column + 1}, row {row + 1}"
        yield Part(self.id, Box.around(self.cell, 1, 1), self.face, name)

    def covered(self, everything: bool) -> Square:
        return attrs.evolve(self, face=None, colour=None) if everything else self

    def moved(self, move: Move) -> Square:
        x, y = move(self.cell)
        return attrs.evolve(self, cell=(round(x), round(y)))


def _contents(face: Face | None) -> str:
    return spoken_name(face) if face else "empty cell"


def _hex_centre(cell: tuple[int, int]) -> Point:
    q, r = cell
    return q + r / 2, r * _HEX_ROW_PITCH


def _hex_box(cell: tuple[int, int]) -> Box:
    return Box.around(_hex_centre(cell), *_HEX_SIZE)


def _moved_hex(cell: tuple[int, int], move: Move) -> tuple[int, int]:
    x, y = move(_hex_centre(cell))
    r = round(y / _HEX_ROW_PITCH)
    return round(x - r / 2), r
