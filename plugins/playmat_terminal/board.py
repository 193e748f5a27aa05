"""What every board does: it fits its area or scrolls, and follows the cursor."""

from __future__ import annotations

from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Key, Rect
from playmat_terminal.viewport import Coordinates, Viewport


class Board:
    def __init__(self) -> None:
        self.view = Viewport()
        self._follow: str | None = None

    def follow(self, thing: str | None) -> None:
        """Scrolls to a thing when the board is next drawn."""
        self._follow = thing

    def _scroll_to_followed(self, cells: dict[str, Coordinates]) -> None:
        if cell := cells.get(self._follow or ""):
            self.view.reveal(cell)
        self._follow = None

    def _claim(self, canvas: Canvas, cells: dict[str, Coordinates]) -> None:
        self._scroll_to_followed(cells)
        for thing, cell in cells.items():
            canvas.claim(self.view.pitch.rect(self.view.place(cell)), thing)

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
            canvas.claim(Rect(left, row, 3, 1), Key(f"shift+{side}"))
