"""Paintbrush's tiles, and where they lie."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from playmat_paintbrush.cluster import Cluster
from playmat_paintbrush.hexes import Cell

BLANK = "."
CANVAS = BLANK * 6
MOST_SEATS = 6
"""There are six colours. The published game is for up to four, but a variant may seat more."""
MOST_TILES = 100

# Every move makes a board, and this takes half as long as calling `Board(...)`.
_new_tuple = tuple.__new__


def brush_faces(seat: int) -> str:
    return str(seat) * 6


BRUSHES = {brush_faces(seat): seat for seat in range(MOST_SEATS)}
"""The owner of each brush, by its faces."""


def turned(faces: str, turn: int) -> str:
    """Returns the faces of a tile that has been turned that many sixths clockwise."""
    return faces[-turn:] + faces[:-turn] if turn else faces


def with_face(faces: str, side: int, colour: str) -> str:
    return faces[:side] + colour + faces[side + 1 :]


class Board(NamedTuple):
    """The tiles on the table. It is immutable: each `with_` method returns a new board. Read its fields by name."""

    tiles: Mapping[Cell, str]
    """Each tile's faces in direction order: "." for blank, or the digit of a seat."""
    colours: tuple[str, ...]
    """The name of each seat's colour."""
    brushes: tuple[int, ...]
    """How many brushes each seat has. A first brush counts even before it is placed."""
    reached: tuple[int, ...]
    """When each seat came to its number of brushes, as a number that only grows. It breaks ties."""
    order: tuple[Cell, ...]
    """The cell of each tile, in an order that moving does not change."""
    cluster: Cluster
    last_moved: Cell | None = None
    """Where the tile of the latest move now lies."""
    wet: tuple[Cell, ...] = ()
    """Repainted tiles whose paint has yet to spread."""

    @staticmethod
    def of(tiles: Mapping[Cell, str], colours: tuple[str, ...], brushes: tuple[int, ...]) -> Board:
        return Board(tiles, colours, brushes, (0,) * len(colours), tuple(tiles), Cluster.of(tiles))

    def brush_at(self, cell: Cell) -> int | None:
        """Returns the seat whose brush lies there, or `None` for a canvas or an empty cell."""
        return BRUSHES.get(self.tiles.get(cell, CANVAS))

    def faces_of(self, seat: int) -> int:
        """Returns how many faces have the seat's colour, on brushes and canvases."""
        return "".join(self.tiles.values()).count(str(seat))

    def shore(self) -> list[Cell]:
        """Returns the empty cells that touch a tile."""
        return list(self.cluster.frame.cells(self.cluster.shore))

    def with_faces(self, changes: Mapping[Cell, str], *, _wet: bool = True) -> Board:
        """Repaints some tiles. Any brushes that this makes, removes or hands over count as changing together."""
        tiles, colours, brushes, reached, order, cluster, last_moved, wet = self
        for cell, faces in changes.items():
            if len(faces) != 6:
                raise ValueError(f"a tile has six faces; got {faces!r} for {cell}")
            old_owner = BRUSHES.get(tiles[cell])
            new_owner = BRUSHES.get(faces)
            if old_owner != new_owner:
                brushes = _with_brush_handed_over(brushes, old_owner, new_owner)
        if brushes != self.brushes:
            now = max(reached) + 1
            reached = tuple(time if brushes[seat] == self.brushes[seat] else now for seat, time in enumerate(reached))
        if _wet:
            wet = (*wet, *changes)
        return _new_tuple(Board, ({**tiles, **changes}, colours, brushes, reached, order, cluster, last_moved, wet))

    def with_tile_moved(self, source: Cell, target: Cell, turn: int) -> Board:
        old_tiles, colours, brushes, reached, order, cluster, _, wet = self
        tiles = {**old_tiles}
        tiles[target] = turned(tiles.pop(source), turn)
        cells = list(order)
        cells[order.index(source)] = target
        cluster = cluster.moved(source, target, cells)
        return _new_tuple(Board, (tiles, colours, brushes, reached, tuple(cells), cluster, target, wet))

    def with_brush_placed(self, seat: int, cell: Cell) -> Board:
        return self._replace(
            tiles={**self.tiles, cell: brush_faces(seat)},
            order=(*self.order, cell),
            cluster=Cluster.of([*self.order, cell]),
        )


def _with_brush_handed_over(brushes: tuple[int, ...], old_owner: int | None, new_owner: int | None) -> tuple[int, ...]:
    """Returns each seat's number of brushes after one tile has changed. An owner of `None` stands for a canvas."""
    counts = list(brushes)
    for seat in range(len(counts)):
        if seat == old_owner:
            counts[seat] -= 1
        elif seat == new_owner:
            counts[seat] += 1
    return tuple(counts)
