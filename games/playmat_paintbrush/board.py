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
    removed: tuple[int, ...] = ()
    """The numbers of the tiles that house rules have taken away, lowest first."""

    @staticmethod
    def of(tiles: Mapping[Cell, str], colours: tuple[str, ...], brushes: tuple[int, ...]) -> Board:
        return Board(tiles, colours, brushes, (0,) * len(colours), tuple(tiles), Cluster.of(tiles))

    def brush_at(self, cell: Cell) -> int | None:
        """Returns the seat whose brush lies there, or `None` for a canvas or an empty cell."""
        return BRUSHES.get(self.tiles.get(cell, CANVAS))

    def faces_of(self, seat: int) -> int:
        """Returns how many faces have the seat's colour, on brushes and canvases."""
        return "".join(self.tiles.values()).count(str(seat))

    def number_of(self, cell: Cell) -> int:
        """Returns the number of the tile that lies there. A tile keeps its number wherever it goes."""
        number = self.order.index(cell)
        for gone in self.removed:
            if gone <= number:
                number += 1
        return number

    def cell_of(self, number: int) -> Cell | None:
        """Returns where the tile of that number lies, or `None` if it has been taken away."""
        return next((cell for cell in self.order if self.number_of(cell) == number), None)

    def yet_to_place(self) -> list[int]:
        """Returns the seats that have no brush on the table."""
        faces = self.tiles.values()
        return [seat for seat in range(len(self.colours)) if brush_faces(seat) not in faces]

    def is_untouched(self) -> bool:
        """Returns whether no brush is down yet."""
        return len(self.yet_to_place()) == len(self.colours)

    def shore(self) -> list[Cell]:
        """Returns the empty cells that touch a tile."""
        return list(self.cluster.frame.cells(self.cluster.shore))

    def with_faces(self, changes: Mapping[Cell, str], *, _wet: bool = True) -> Board:
        """Repaints some tiles. Any brushes that this makes, removes or hands over count as changing together."""
        tiles, colours, brushes, reached, order, cluster, last_moved, wet, removed = self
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
        tiles = {**tiles, **changes}
        return _new_tuple(Board, (tiles, colours, brushes, reached, order, cluster, last_moved, wet, removed))

    def with_tile_moved(self, source: Cell, target: Cell, turn: int) -> Board:
        old_tiles, colours, brushes, reached, order, cluster, _, wet, removed = self
        tiles = {**old_tiles}
        tiles[target] = turned(tiles.pop(source), turn)
        cells = list(order)
        cells[order.index(source)] = target
        cluster = cluster.moved(source, target, cells)
        return _new_tuple(Board, (tiles, colours, brushes, reached, tuple(cells), cluster, target, wet, removed))

    def with_brush_placed(self, seat: int, cell: Cell) -> Board:
        return self._with_new_tile(cell, brush_faces(seat))

    def with_canvas_added(self, cell: Cell) -> Board:
        """Adds a blank tile on a cell of the shore."""
        if cell not in self.shore() or len(self.tiles) >= MOST_TILES:
            raise ValueError(f"no tile can be added at {cell}")
        return self._with_new_tile(cell, CANVAS)._replace(wet=(*self.wet, cell))

    def can_remove(self, cell: Cell) -> bool:
        """Returns whether at least two tiles would be left without that one, and in one piece."""
        return cell in self.tiles and len(self.tiles) > 2 and not self.cluster.would_split(cell)

    def without_tile(self, cell: Cell) -> Board:
        """Takes a tile away. If it is a brush, its owner has one fewer."""
        if not self.can_remove(cell):
            raise ValueError(f"the tile at {cell} cannot be taken away; ask `can_remove` first")
        board = self.with_faces({cell: CANVAS})
        order = tuple(other for other in self.order if other != cell)
        return board._replace(
            tiles={other: faces for other, faces in self.tiles.items() if other != cell},
            order=order,
            cluster=Cluster.of(order),
            last_moved=None if self.last_moved == cell else self.last_moved,
            wet=tuple(other for other in self.wet if other != cell),
            removed=tuple(sorted((*self.removed, self.number_of(cell)))),
        )

    def _with_new_tile(self, cell: Cell, faces: str) -> Board:
        order = (*self.order, cell)
        return self._replace(tiles={**self.tiles, cell: faces}, order=order, cluster=Cluster.of(order))


def _with_brush_handed_over(brushes: tuple[int, ...], old_owner: int | None, new_owner: int | None) -> tuple[int, ...]:
    """Returns each seat's number of brushes after one tile has changed. An owner of `None` stands for a canvas."""
    counts = list(brushes)
    for seat in range(len(counts)):
        if seat == old_owner:
            counts[seat] -= 1
        elif seat == new_owner:
            counts[seat] += 1
    return tuple(counts)
