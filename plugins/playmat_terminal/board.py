"""What every board does: it fits its area or scrolls, and follows the cursor."""

from __future__ import annotations

from playmat_terminal import styles
from playmat_terminal.canvas import Box, Canvas, Key
from playmat_terminal.viewport import Cell, Viewport


class Board:
    def __init__(self) -> None:
        self.view = Viewport()
        self._follow: str | None = None

    def follow(self, thing: str | None) -> None:
        """Scroll to a thing when the board is next drawn."""
        self._follow = thing

    def _claim(self, canvas: Canvas, cells: dict[str, Cell]) -> None:
        if cell := cells.get(self._follow or ""):
            self.view.reveal(cell)
        self._follow = None
        for thing, cell in cells.items():
            canvas.claim(self.view.pitch.box(self.view.place(cell)), thing)

    def _draw_scroll_arrows(self, canvas: Canvas) -> None:
        area = self.view.area
        x, y = area.middle
        arrows = {
            "left": (area.x, y, "◀"),
            "right": (area.right - 3, y, "▶"),
            "up": (x - 1, area.y, "▲"),
            "down": (x - 1, area.bottom - 1, "▼"),
        }
        for side in self.view.hidden_sides():
            left, row, arrow = arrows[side]
            canvas.write(left, row, f" {arrow} ", styles.KEY)
            canvas.claim(Box(left, row, 3, 1), Key(f"shift+{side}"))
