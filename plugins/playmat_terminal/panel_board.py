"""Draws the panels of a scene together, so that they zoom and scroll as a board does."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playmat.scene import Line, Panel
from playmat.ui import Controller
from playmat_terminal import styles
from playmat_terminal.board import Board
from playmat_terminal.canvas import Canvas, Rect
from playmat_terminal.fields import FieldPainter
from playmat_terminal.lines import draw_dotted, draw_ruling
from playmat_terminal.panel_grid import PanelGrid, placed_fields
from playmat_terminal.styles import Ink

_SHORTEST_RULING = 0.5  # In table units. A shorter line is part of a drawing, such as a rung.


class PanelBoard(Board):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._panels: Sequence[Panel] = ()
        self._grid: PanelGrid | None = None

    def grid_for(self, panels: Sequence[Panel]) -> PanelGrid:
        """Returns the grid. It changes as little as it can, so that the panels keep their size in play."""
        if self._grid and panels == self._panels:
            return self._grid
        grid, before = PanelGrid(panels), self._grid
        if before and before.bounds == grid.bounds:
            if not any(panel.fields for panel in panels):
                grid = before
            elif before.corners == grid.corners:
                grid.text_width = max(grid.text_width, before.text_width)
        self._panels, self._grid = panels, grid
        return grid

    def draw(self, canvas: Canvas, area: Rect, panels: Sequence[Panel], letters: dict[str, str]) -> None:
        grid = self.grid_for(panels)
        self.view.fit(grid.corners, area, grid.lattice(area))
        parts = (part for panel in panels for part in panel.parts())
        self._scroll_to_followed({part.id: grid.cell_at(part.box.centre) for part in parts if part.box})
        painter = FieldPainter(canvas, self._controller, letters)
        with canvas.within(area):
            for panel in panels:
                self._draw_panel(canvas, grid, panel, painter)
            self._draw_scroll_arrows(canvas)

    def _draw_panel(self, canvas: Canvas, grid: PanelGrid, panel: Panel, painter: FieldPainter) -> None:
        pitch = self.view.pitch
        sheet = self._on_canvas(grid.rect(panel.box, pitch))
        fields = [(field, part, self._on_canvas(grid.rect(box, pitch))) for field, part, box in placed_fields(panel)]
        canvas.fill(sheet, Ink(ground=styles.PAPER))
        if not canvas.colour:
            canvas.outline(sheet.grown(1, 1), styles.FAINT)
        canvas.claim(sheet, panel.id)
        for field, part, rect in fields:
            painter.draw_ground(field, part, rect)
        for line in panel.lines:
            self._draw_line(canvas, grid, panel, line)
        for field, _, rect in fields:
            painter.draw_contents(field, rect)
        for _, part, rect in fields:
            painter.draw_signs(part, rect)
        painter.draw_signs(panel.id, sheet)

    def _draw_line(self, canvas: Canvas, grid: PanelGrid, panel: Panel, line: Line) -> None:
        pitch = self.view.pitch
        points = [(panel.box.left + x, panel.box.top + y) for x, y in (line.start, line.end)]
        sheet, ink = grid.rect(panel.box, pitch), Ink(line.colour.rgb if line.colour else styles.GREY)
        is_slanted = line.start[0] != line.end[0] and line.start[1] != line.end[1]
        if is_slanted or math.dist(line.start, line.end) < _SHORTEST_RULING:
            corner = self._on_canvas(Rect(0, 0, 1, 1))
            first, last = ((corner.x + x, corner.y + y) for x, y in (grid.scaled(point, pitch) for point in points))
            with canvas.within(self._on_canvas(sheet)):
                draw_dotted(canvas, first, last, ink._replace(bold=True))
            return
        # An end on the panel's edge is kept within the panel.
        start, end = (self._on_canvas(Rect(*grid.position(point, pitch), 1, 1).moved_into(sheet)) for point in points)
        draw_ruling(canvas, start.middle, end.middle, ink, is_between_rows=grid.is_between_rows(points[0], pitch))

    def _on_canvas(self, rect: Rect) -> Rect:
        """Returns where a rect of the grid lies, as far as the view has been scrolled."""
        first_cell = self.view.pitch.rect(self.view.place((0, 0)))
        return rect.moved(first_cell.x, first_cell.y)
