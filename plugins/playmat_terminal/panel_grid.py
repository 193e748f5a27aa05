"""Lays a grid over panels, so that their rows and columns come out even in whole characters."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rich.cells import cell_len

from playmat.scene import Box, Field, Panel, Point
from playmat_terminal.canvas import Position, Rect
from playmat_terminal.hexes import Pitch
from playmat_terminal.viewport import Coordinates, Lattice

_MOST_ROWS_PER_CELL = 8
_MOST_CELLS = 200  # Each way. A finer grid than this could not be read even by scrolling.
_LEAST_SQUEEZE = 0.6  # How much narrower than its true shape a panel may be drawn.
_TOLERANCE = 0.01  # For the errors of floats.


def text_of(field: Field) -> str:
    """Returns a field's text, after the text that stands in for its picture."""
    return f"{field.picture.text} {field.text}".strip() if field.picture else field.text


def shows_something(field: Field) -> bool:
    return bool(field.text or field.face or field.picture)


def placed_fields(panel: Panel) -> list[tuple[Field, str, Box]]:
    """Returns each field with its part's id and its box on the table."""
    _, *parts = panel.parts()
    return [(field, part.id, part.box) for field, part in zip(panel.fields, parts, strict=True) if part.box]


class PanelGrid:
    """A cell of the grid is one step of the commonest field. A `Pitch` gives the size of a cell in characters."""

    def __init__(self, panels: Sequence[Panel]) -> None:
        self.bounds = bounds = Box.holding([panel.box for panel in panels])
        placed = [(field, box) for panel in panels for field, _, box in placed_fields(panel)]
        self._boxes = [box for field, box in placed if field.id or shows_something(field)]
        sizes = Counter((box.width, box.height) for box in self._boxes)
        width, height = max(sizes, key=lambda size: (sizes[size], size), default=(1, 1))
        alike = [box for box in self._boxes if (box.width, box.height) == (width, height)]
        self._cell_width = max(_step((box.left for box in alike), width), bounds.width / _MOST_CELLS)
        self._cell_height = max(_step((box.top for box in alike), height), bounds.height / _MOST_CELLS)
        self._columns = math.ceil(bounds.width / self._cell_width - _TOLERANCE) or 1
        self._rows = math.ceil(bounds.height / self._cell_height - _TOLERANCE) or 1
        self.corners = {(0, 0), (self._columns - 1, self._rows - 1)}
        self.text_width = max(
            (math.ceil((cell_len(text_of(field)) + 1) * self._cell_width / box.width) for field, box in placed),
            default=0,
        )
        """The width of a cell, in characters, at which no text is cut."""
        choices = range(1, _MOST_ROWS_PER_CELL + 1)
        self._least_down = next(filter(self._keeps_rows_apart, choices), _MOST_ROWS_PER_CELL)

    @property
    def least_size(self) -> tuple[int, int]:
        """The columns and rows in which everything can be read."""
        return self._columns * max(self.text_width, self._true_width(self._least_down)), self._rows * self._least_down

    def lattice(self, area: Rect) -> Lattice:
        """Returns the sizes to choose from. Panels are stretched for their text, and squeezed a little to fit."""
        room = area.width // self._columns
        pitches = []
        for down in range(self._least_down, _MOST_ROWS_PER_CELL + 1):
            true_width = self._true_width(down)
            across = max(true_width, self.text_width)
            if room >= max(2, _LEAST_SQUEEZE * true_width):
                across = min(across, room)
            pitches.append(Pitch(across, down))
        # Zooming in must be able to show every text in full.
        pitches.append(Pitch(max(self.text_width, pitches[0].across), pitches[0].down))
        return Lattice(sorted(set(pitches)), pitches[0], is_staggered=False)

    def cell_at(self, point: Point) -> Coordinates:
        x, y = self.position(point, Pitch(1, 1))
        return min(x, self._columns - 1), min(y, self._rows - 1)

    def position(self, point: Point, pitch: Pitch) -> Position:
        """Returns the character that holds a point of the table, counted from the grid's top left corner."""
        x, y = self.scaled(point, pitch)
        return math.floor(x + _TOLERANCE), math.floor(y + _TOLERANCE)

    def is_between_rows(self, point: Point, pitch: Pitch) -> bool:
        _, y = self.scaled(point, pitch)
        return (y + _TOLERANCE) % 1 < 0.25

    def rect(self, box: Box, pitch: Pitch) -> Rect:
        """Returns the characters that a box takes, which are at least one."""
        left, top = (_rounded(value) for value in self.scaled((box.left, box.top), pitch))
        right, bottom = (_rounded(value) for value in self.scaled((box.right, box.bottom), pitch))
        x, y = self.position(box.centre, pitch)
        if left == right:
            left, right = x, x + 1
        if top == bottom:
            top, bottom = y, y + 1
        return Rect(left, top, right - left, bottom - top)

    def scaled(self, point: Point, pitch: Pitch) -> Point:
        """Returns the point in characters. The panels lie in the middle of the grid, which may be a cell larger."""
        spare_columns = (self._columns - self.bounds.width / self._cell_width) * pitch.across
        spare_rows = (self._rows - self.bounds.height / self._cell_height) * pitch.down
        x = (point[0] - self.bounds.left) / self._cell_width * pitch.across
        y = (point[1] - self.bounds.top) / self._cell_height * pitch.down
        return x + max(0, spare_columns) // 2, y + max(0, spare_rows) // 2

    def _true_width(self, down: int) -> int:
        """A character is twice as tall as it is wide."""
        return max(2, round(2 * down * self._cell_width / self._cell_height))

    def _keeps_rows_apart(self, down: int) -> bool:
        """Returns whether, at so many rows to a cell, no field covers one that lies above or below it."""
        pitch = Pitch(self._true_width(_MOST_ROWS_PER_CELL), down)
        whole = self.rect(self.bounds, pitch)
        taken: dict[Position, Box] = {}
        for box in self._boxes:
            for position in self.rect(box, pitch).clipped(whole).cells():
                other = taken.get(position, box)
                if min(box.bottom, other.bottom) - max(box.top, other.top) < _TOLERANCE and other is not box:
                    return False
                taken[position] = box
        return True


def _step(starts: Iterable[float], size: float) -> float:
    """Returns the commonest distance between neighbouring fields of one size, or that size if none are neighbours."""
    gaps = (round(second - first, 6) for first, second in pairwise(sorted(set(starts))))
    steps = Counter(gap for gap in gaps if size - _TOLERANCE <= gap < 2 * size)
    return max(steps, key=lambda step: steps[step], default=size)


def _rounded(value: float) -> int:
    """Halves all go the same way, even with a float's error, so that like fields get like sizes."""
    return math.floor(value + 0.499)
