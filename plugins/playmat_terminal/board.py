"""Draws a board of hex tiles, with what may be lifted, where it may go and what that would do."""

from __future__ import annotations

from playmat.scene import Scene, Spot, Tile
from playmat.ui import Selection
from playmat_terminal import styles
from playmat_terminal.canvas import Box, Canvas, Key
from playmat_terminal.hexes import MEDIUM, OVERVIEW, PITCHES, SMALL, draw_mark, draw_tile
from playmat_terminal.styles import Ink, Rgb
from playmat_terminal.viewport import Cell, Viewport


class Board:
    def __init__(self) -> None:
        self.view = Viewport()
        self._cells: dict[str, Cell] = {}
        self._arrived: str | None = None
        self._left: Cell | None = None
        self._follow: str | None = None

    def follow(self, thing: str | None) -> None:
        """Scroll to a thing when the board is next drawn."""
        self._follow = thing

    def draw(
        self, canvas: Canvas, area: Box, selection: Selection, preview: Scene | None, letters: dict[str, str]
    ) -> None:
        scene = selection.gestures.scene
        spots = {spot.id: spot.cell for spot in scene.things if isinstance(spot, Spot)}
        self._notice_moves({tile.id: tile.cell for tile in selection.gestures.tiles.values() if tile.cell})
        self._frame(canvas, area, spots)
        with canvas.within(area):
            for thing, cell in (spots | self._cells).items():
                canvas.claim(self.view.pitch.box(self.view.place(cell)), thing)
            self._draw_spots(canvas, spots, selection)
            tiles = [tile for tile in (preview or scene).things if isinstance(tile, Tile)]
            # Rims overlap, and the cursor's must come last.
            for tile in sorted(tiles, key=lambda tile: self._rim(tile, selection, spots) or (0, 0, 0)):
                self._draw_tile(canvas, tile, selection, letters, self._rim(tile, selection, spots))
            self._draw_scroll_arrows(canvas, area)

    def _notice_moves(self, cells: dict[str, Cell]) -> None:
        if cells != self._cells:
            moved = [tile for tile, cell in cells.items() if self._cells.get(tile) != cell]
            self._arrived = self._follow = moved[0] if len(moved) == 1 else None
            self._left, self._cells = self._cells.get(self._arrived or ""), cells

    def _frame(self, canvas: Canvas, area: Box, spots: dict[str, Cell]) -> None:
        pitches = [pitch for pitch in PITCHES if pitch != SMALL] if canvas.letters else PITCHES
        self.view.frame(list((self._cells or spots).values()), area, pitches if canvas.colour else (OVERVIEW, MEDIUM))
        if cell := (spots | self._cells).get(self._follow or ""):
            self.view.reveal(cell)
        self._follow = None

    def _draw_spots(self, canvas: Canvas, spots: dict[str, Cell], selection: Selection) -> None:
        carry = selection.held and selection.held.gesture
        for spot, cell in spots.items():
            if carry and spot == selection.focus:
                text, ink = " ✗ ", styles.WRONG  # A preview covers it, unless the move would be refused.
            elif carry and spot in (carry.hints or ()):
                text, ink = "+", Ink(styles.MINT, bold=True)
            else:
                text, ink = ("○", styles.QUIET) if cell == self._left else ("·", styles.FAINT)
            canvas.centre(*self.view.place(cell), text, ink)
        if cell_left := self._cells.get(selection.held.piece if selection.held else ""):
            canvas.centre(*self.view.place(cell_left), "○", Ink(styles.GOLD, bold=True))

    def _rim(self, tile: Tile, selection: Selection, spots: dict[str, Cell]) -> Rgb | None:
        if selection.held:
            return (
                styles.GOLD
                if tile.id == selection.held.piece or tile.cell == spots.get(selection.focus or "")
                else None
            )
        if tile.id == selection.focus and selection.gestures.of(tile.id):
            return styles.WHITE
        return None

    def _draw_tile(
        self, canvas: Canvas, tile: Tile, selection: Selection, letters: dict[str, str], rim: Rgb | None
    ) -> None:
        if tile.cell is None:
            return
        middle, gesture = self.view.place(tile.cell), selection.gestures.of(tile.id)
        draw_tile(canvas, middle, self.view.pitch, tile, letters, rim)
        if selection.held or self.view.pitch == OVERVIEW:
            return
        if gesture and gesture.hints == frozenset():
            draw_mark(canvas, middle, tile, "×", styles.CORAL)
        elif tile.id == self._arrived:
            draw_mark(canvas, middle, tile, "•", styles.WHITE)

    def _draw_scroll_arrows(self, canvas: Canvas, area: Box) -> None:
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
