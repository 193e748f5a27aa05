"""Notices tiles that have the same tag. To the computer they are one tile that is now here and now there."""

from __future__ import annotations

from collections import Counter

from playmat_tiles.packets import Tag
from playmat_tiles.poses import Cell

_MOST_JUMPS = 3  # To one cell. A tile that is really moved jumps once or twice before the cluster is known again.


class Twins:
    def __init__(self) -> None:
        self.warning = ""
        """Empty unless there seem to be some."""
        self._cells: dict[Tag, Cell] = {}
        self._jumps: Counter[tuple[Tag, Cell]] = Counter()

    def answered(self, tag: Tag, cell: Cell, believed: Cell | None) -> None:
        """Notes that a tile answered a call to `cell`. `believed` is where it was thought to lie, if anywhere."""
        if cell != (believed or self._cells.get(tag, cell)):
            self._jumps[tag, cell] += 1
        self._cells[tag] = cell
        if self._jumps[tag, cell] > _MOST_JUMPS:
            self.warning = (
                "Several tiles give the same serial number, so they cannot be told apart. "
                "Tiles with an ATmega328PB may all do so: take all but one of those away"
            )

    def settle(self, all_found: bool) -> None:
        """The cluster is known again, though perhaps with a tile left out."""
        self._jumps.clear()
        if all_found:
            self.warning = ""
