"""Paintbrush's tiles, and where they lie."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from playmat_paintbrush.cluster import Cluster
from playmat_paintbrush.hexes import Cell

BLANK = "."
CANVAS = BLANK * 6
BRUSHES = {str(seat) * 6: seat for seat in range(4)}
"""The faces of each seat's brush."""
MOST_TILES = 100

_new = tuple.__new__  # half the cost of `Board(...)`, on the path of every move


def turned(faces: str, turn: int) -> str:
    return faces[-turn:] + faces[:-turn] if turn else faces


class Board(NamedTuple):
    """Immutable: each `with_` method returns a new board. Read its fields by name."""

    tiles: Mapping[Cell, str]
    """Each tile's faces in direction order: "." for blank, or the digit of a seat."""
    colours: tuple[str, ...]
    brushes: tuple[int, ...]
    """How many each seat has, with a first brush that is still to be placed."""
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
        """The seat whose brush lies there, or `None` for a canvas or an empty cell."""
        return BRUSHES.get(self.tiles.get(cell, CANVAS))

    def faces_of(self, seat: int) -> int:
        """How many faces have the seat's colour, on brushes and canvases."""
        return "".join(self.tiles.values()).count(str(seat))

    def shore(self) -> list[Cell]:
        """The empty cells that touch a tile."""
        return list(self.cluster.frame.cells(self.cluster.shore))

    def with_faces(self, changes: Mapping[Cell, str], *, _wet: bool = True) -> Board:
        """Repaint some tiles at once. Brushes are made, lost or change hands, all at the same moment."""
        tiles, colours, brushes, reached, order, cluster, last_moved, wet = self
        for cell, faces in changes.items():
            if len(faces) != 6:
                raise ValueError(f"a tile has six faces; got {faces!r} for {cell}")
            lost, made = BRUSHES.get(tiles[cell]), BRUSHES.get(faces)
            if lost != made:
                brushes = tuple(count + (seat == made) - (seat == lost) for seat, count in enumerate(brushes))
        if brushes is not self.brushes:
            moment = max(reached) + 1
            reached = tuple(at if a == b else moment for at, a, b in zip(reached, brushes, self.brushes, strict=True))
        wet = (*wet, *changes) if _wet else wet
        return _new(Board, ({**tiles, **changes}, colours, brushes, reached, order, cluster, last_moved, wet))

    def with_tile_moved(self, source: Cell, target: Cell, turn: int) -> Board:
        before, colours, brushes, reached, order, cluster, _, wet = self
        tiles = {**before}
        tiles[target] = turned(tiles.pop(source), turn)
        cells = list(order)
        cells[order.index(source)] = target
        cluster = cluster.moved(source, target, cells)
        return _new(Board, (tiles, colours, brushes, reached, tuple(cells), cluster, target, wet))

    def with_brush_placed(self, seat: int, cell: Cell) -> Board:
        return self._replace(
            tiles={**self.tiles, cell: str(seat) * 6},
            order=(*self.order, cell),
            cluster=Cluster.of([*self.order, cell]),
        )
