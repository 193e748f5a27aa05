"""Draws a board of squares or of six-sided cells, and tints those that the last move changed."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.scene import Face, Spot
from playmat.ui import Selection
from playmat_terminal.board import Board
from playmat_terminal.canvas import Canvas, Rect
from playmat_terminal.cells import Cell, CellPainter
from playmat_terminal.hexes import PITCHES, Pitch
from playmat_terminal.signs import is_pointed_at
from playmat_terminal.viewport import Lattice

_TINY = Pitch(2, 1)
_SQUARES = (_TINY, Pitch(3, 1), Pitch(4, 2), Pitch(6, 2), *(Pitch(2 * down, down) for down in range(3, 11)))
_OF_SQUARES = Lattice(_SQUARES, _TINY, is_staggered=False)
_OF_SPOTS = Lattice(sorted((_TINY, Pitch(3, 1), Pitch(4, 2), *PITCHES)), _TINY, is_staggered=True)


class CellBoard(Board):
    def __init__(self) -> None:
        super().__init__()
        self._faces: dict[str, Face | None] = {}
        self._changed: list[str] = []

    def draw(
        self, canvas: Canvas, area: Rect, cells: Sequence[Cell], selection: Selection, letters: dict[str, str]
    ) -> None:
        self._notice_moves({cell.id: cell.face for cell in cells})
        self.view.fit({cell.cell for cell in cells}, area, _OF_SPOTS if isinstance(cells[0], Spot) else _OF_SQUARES)
        painter, marked = (
            CellPainter(canvas, cells, selection, letters),
            {mark.thing for mark in selection.gestures.scene.marks},
        )
        with canvas.within(area):
            self._claim(canvas, {cell.id: cell.cell for cell in cells})
            # Rims overlap, and the cursor's must come last.
            for cell in sorted(cells, key=lambda cell: (is_pointed_at(cell.id, selection), cell.id in marked)):
                painter.draw(cell, self.view.place(cell.cell), self.view.pitch, cell.id in self._changed)
            self._draw_scroll_arrows(canvas)

    def _notice_moves(self, faces: dict[str, Face | None]) -> None:
        if faces != self._faces:
            changed = [cell for cell, face in faces.items() if self._faces and self._faces.get(cell) != face]
            self._faces, self._changed = faces, changed if 3 * len(changed) <= len(faces) else []
            self.follow(next((cell for cell in self._changed if faces[cell]), None))
