"""Which part of a board is on screen, and how large."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from playmat_terminal.canvas import Position, Rect
from playmat_terminal.hexes import MEDIUM, Pitch

Coordinates = tuple[int, int]

_MOVES_BEFORE_GROWING = 6


class Lattice(NamedTuple):
    """How the cells of one kind of board lie."""

    pitches: Sequence[Pitch]
    """Smallest first."""
    least: Pitch
    """A board that does not fit at this size scrolls. Only zooming out makes it smaller."""
    is_staggered: bool
    has_border: bool = False
    """The empty cells round the edge must show too."""


class Viewport:
    """It shows the whole board if it can, and otherwise scrolls. It moves no more than it must."""

    def __init__(self) -> None:
        self.pitch = MEDIUM
        self.area = Rect(0, 0, 0, 0)
        self._origin = (0, 0)
        self._zoom: Pitch | None = None
        self._lattice = Lattice((), MEDIUM, True)
        self._cells: Collection[Coordinates] = ()
        self._moves_with_room = 0

    def fit(self, cells: Collection[Coordinates], area: Rect, lattice: Lattice) -> None:
        # A row more or less for the keys is no reason to move the board.
        is_new = lattice != self._lattice or any(abs(a - b) > 2 for a, b in zip(area, self.area, strict=True))
        has_moved, self._cells, self._lattice, self.area = cells != self._cells, cells, lattice, area
        self._zoom = self._zoom if self._zoom in lattice.pitches else None
        pitch = self._zoom or self._best()
        # A board that grew whenever it could would change its size with every other move.
        if pitch <= self.pitch:
            self._moves_with_room = 0
        elif has_moved:
            self._moves_with_room += 1
        is_outgrown = pitch < self.pitch and not self._fits(self.pitch)
        if (
            is_new
            or is_outgrown
            or self._moves_with_room >= _MOVES_BEFORE_GROWING
            or (has_moved and not lattice.has_border)
        ):
            self._centre(pitch)
        self.scroll(0, 0)

    def place(self, cell: Coordinates) -> Position:
        x, y = self._offset(cell, self.pitch)
        return self._origin[0] + x, self._origin[1] + y

    def zoom(self, steps: int) -> None:
        pitches = self._lattice.pitches
        if self.pitch in pitches:
            pitch = pitches[_between(pitches.index(self.pitch) + steps, 0, len(pitches) - 1)]
            self._zoom = None if pitch == self._best() else pitch
            self._centre(pitch)

    def scroll(self, columns: int, rows: int) -> None:
        area, extent = self.area, self._extent(self.pitch)
        self._origin = (
            _between(self._origin[0] - columns, area.x - extent.x, area.right - extent.right),
            _between(self._origin[1] - rows, area.y - extent.y, area.bottom - extent.bottom),
        )

    def reveal(self, cell: Coordinates) -> None:
        if self.hidden_sides():
            wanted = Rect(*self.place(cell), 1, 1).grown(*self.pitch)
            shown = wanted.moved_into(self.area)
            self.scroll(wanted.x - shown.x, wanted.y - shown.y)

    def hidden_sides(self) -> list[str]:
        area, board = self.area, self._extent(self.pitch).moved(*self._origin)
        sides = {
            "left": board.x < area.x,
            "right": board.right > area.right,
            "up": board.y < area.y,
            "down": board.bottom > area.bottom,
        }
        return [side for side, hidden in sides.items() if hidden]

    def _centre(self, pitch: Pitch) -> None:
        (x, y), (left, top) = self.area.middle, self._extent(pitch).middle
        self.pitch, self._origin, self._moves_with_room = pitch, (x - left, y - top), 0

    def _best(self) -> Pitch:
        """Returns the largest pitch that fits. Tiles move, so they are larger than usual only with room to spare."""
        best = self._lattice.least
        for pitch in self._lattice.pitches:
            spare = 2 if self._lattice.has_border and pitch > MEDIUM else 0
            if self._fits(pitch, spare):
                best = max(best, pitch)
        return best

    def _fits(self, pitch: Pitch, spare: int = 0) -> bool:
        _, _, width, height = self._extent(pitch)
        return width + spare * pitch.across <= self.area.width and height + spare * pitch.down <= self.area.height

    def _extent(self, pitch: Pitch) -> Rect:
        xs, ys = zip(*(self._offset(cell, pitch) for cell in self._cells or [(0, 0)]), strict=True)
        middles = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        if self._lattice.has_border:
            return middles.grown(pitch.across + 1, pitch.down)
        first = pitch.rect(middles[:2])
        return first._replace(width=middles.width - 1 + pitch.across, height=middles.height - 1 + pitch.down)

    def _offset(self, cell: Coordinates, pitch: Pitch) -> Position:
        column, row = cell
        half_steps = 2 * column + row if self._lattice.is_staggered else 2 * column
        return half_steps * pitch.across // 2, row * pitch.down


def _between(value: int, *ends: int) -> int:
    """Returns the value, kept between two ends that may come in either order."""
    return max(min(ends), min(value, max(ends)))
