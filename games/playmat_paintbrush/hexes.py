"""The geometry of hex cells."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection
from typing import NamedTuple

from playmat.scene import HEX_STEPS

OPPOSITE = (3, 4, 5, 0, 1, 2)
"""For each side of a cell, the side of the neighbour that it touches."""


class Cell(NamedTuple):
    """A place for a tile, in axial coordinates."""

    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"

    @staticmethod
    def parse(text: str) -> Cell:
        found = re.fullmatch(r"\s*([+-]?[0-9]{1,9})\s*,\s*([+-]?[0-9]{1,9})\s*", text)
        if not found:
            raise ValueError(f"{text[:40]!r} is not a cell such as 2,-1")
        return Cell(int(found[1]), int(found[2]))

    @property
    def neighbours(self) -> tuple[Cell, ...]:
        """The cell across each face."""
        return around(self)


@functools.lru_cache(maxsize=4096)
def around(cell: Cell) -> tuple[Cell, ...]:
    """Returns the six neighbours of a cell, clockwise from the east."""
    return tuple(Cell(cell.q + q, cell.r + r) for q, r in HEX_STEPS)


def is_one_piece(cells: Collection[Cell]) -> bool:
    unreached = set(cells)
    to_visit = [unreached.pop()] if unreached else []
    while to_visit:
        for neighbour in around(to_visit.pop()):
            if neighbour in unreached:
                unreached.remove(neighbour)
                to_visit.append(neighbour)
    return not unreached


@functools.cache
def compact(count: int) -> tuple[Cell, ...]:
    """Returns that many cells in a spiral, each touching as many of the others as it can."""
    cells = [Cell(0, 0)]
    ring = 1
    while len(cells) < count:
        cell = Cell(ring, -ring)
        for direction in (1, 2, 3, 4, 5, 0):
            for _ in range(ring):
                cell = around(cell)[direction]
                cells.append(cell)
        ring += 1
    return tuple(cells[:count])
