"""Which part of a hex board is on screen, and how large."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from playmat_terminal.canvas import Box, Position
from playmat_terminal.hexes import MEDIUM, OVERVIEW, PITCHES, SMALL, Pitch

Cell = tuple[int, int]


class Viewport:
    """It shows the whole board if it can, and otherwise scrolls. It moves no more than it must."""

    def __init__(self) -> None:
        self.pitch = MEDIUM
        self.area = Box(0, 0, 0, 0)
        self._origin = (0, 0)
        self._zoom: Pitch | None = None
        self._pitches: Sequence[Pitch] = PITCHES
        self._cells: Collection[Cell] = ()

    def frame(self, cells: Collection[Cell], area: Box, pitches: Sequence[Pitch]) -> None:
        """Take in the tiles at `cells`, and the empty cells around them."""
        self._cells, self._pitches = cells, pitches
        pitch = self._zoom or self._largest(area, grown=area == self.area)
        if (pitch, area) != (self.pitch, self.area):
            self.pitch, self.area = pitch, area
            (x, y), (left, top) = area.middle, self._extent(pitch).middle
            self._origin = x - left, y - top
        self.scroll(0, 0)

    def place(self, cell: Cell) -> Position:
        x, y = _offset(cell, self.pitch)
        return self._origin[0] + x, self._origin[1] + y

    def zoom(self, steps: int) -> None:
        if self.pitch in self._pitches:
            index = self._pitches.index(self.pitch) + steps
            self._zoom = self._pitches[max(0, min(index, len(self._pitches) - 1))]
            if self._zoom == self._largest(self.area, grown=False):
                self._zoom = None

    def scroll(self, columns: int, rows: int) -> None:
        area, extent = self.area, self._extent(self.pitch)
        self._origin = (
            _between(self._origin[0] - columns, area.x - extent.x, area.right - extent.right),
            _between(self._origin[1] - rows, area.y - extent.y, area.bottom - extent.bottom),
        )

    def reveal(self, cell: Cell) -> None:
        (x, y), (across, down) = self.place(cell), self.pitch
        wanted = Box(x - across, y - down, 2 * across + 1, 2 * down + 1)
        shown = wanted.moved_into(self.area)
        self.scroll(wanted.x - shown.x, wanted.y - shown.y)

    def hidden_sides(self) -> list[str]:
        area, extent = self.area, self._extent(self.pitch)
        board = extent._replace(x=extent.x + self._origin[0], y=extent.y + self._origin[1])
        sides = {
            "left": board.x < area.x,
            "right": board.right > area.right,
            "up": board.y < area.y,
            "down": board.bottom > area.bottom,
        }
        return [side for side, hidden in sides.items() if hidden]

    def _largest(self, area: Box, grown: bool) -> Pitch:
        """Tiles grow again only when there is a row to spare, or they would change size with every move."""
        readable = [pitch for pitch in self._pitches if pitch != OVERVIEW]
        for pitch in reversed(readable):
            extent, spare = self._extent(pitch), grown and pitch > self.pitch
            if extent.width + spare * pitch.across <= area.width and extent.height + spare * pitch.down <= area.height:
                return pitch
        return SMALL if SMALL in readable else readable[0]

    def _extent(self, pitch: Pitch) -> Box:
        xs, ys = zip(*(_offset(cell, pitch) for cell in self._cells or [(0, 0)]), strict=True)
        side = pitch.across + 1
        return Box(
            min(xs) - side,
            min(ys) - pitch.down,
            max(xs) - min(xs) + 2 * side + 1,
            max(ys) - min(ys) + 2 * pitch.down + 1,
        )


def _offset(cell: Cell, pitch: Pitch) -> Position:
    return (2 * cell[0] + cell[1]) * pitch.across // 2, cell[1] * pitch.down


def _between(value: int, one: int, other: int) -> int:
    return max(min(one, other), min(value, max(one, other)))
