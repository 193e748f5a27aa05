"""Draws a board of hex tiles, with what may be lifted, where it may go and what that would do."""

from __future__ import annotations

import math

from playmat.scene import Mark, Scene, Spot, Tile
from playmat.ui import Selection
from playmat_terminal import styles
from playmat_terminal.board import Board
from playmat_terminal.canvas import Canvas, Position, Rect, cut
from playmat_terminal.cells import CellPainter
from playmat_terminal.hexes import MEDIUM, OVERVIEW, PITCHES, SMALL, draw_sign, draw_tile
from playmat_terminal.signs import colour_of, is_pointed_at
from playmat_terminal.slides import on_the_way
from playmat_terminal.styles import Ink, Rgb
from playmat_terminal.things import ThingsByKind
from playmat_terminal.viewport import Coordinates, Lattice

_SLIDE_MS = 400
_IN_COLOUR = Lattice(PITCHES, SMALL, is_staggered=True, has_border=True)
_WITH_LETTERS = _IN_COLOUR._replace(pitches=[pitch for pitch in PITCHES if pitch != SMALL], least=MEDIUM)
_IN_LINES = _WITH_LETTERS._replace(pitches=(OVERVIEW, MEDIUM))


class TileBoard(Board):
    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._cells: dict[str, Coordinates] = {}
        self._arrived: str | None = None
        self._left: Coordinates | None = None
        self._left_at = 0
        self._was_held = False

    def draw(
        self, canvas: Canvas, area: Rect, shown: Scene, letters: dict[str, str], now: int, all_spots: bool
    ) -> None:
        """Spots with a colour or a face are drawn as cells, and with `all_spots` the rest are too."""
        selection, scene = self._selection, self._selection.gestures.scene
        spots = ThingsByKind(scene).spots
        spot_cells = {spot.id: spot.cell for spot in spots}
        self._notice_moves({tile.id: tile.cell for tile in selection.gestures.tiles.values() if tile.cell}, now)
        drawn = [spot for spot in spots if all_spots or spot.colour or spot.face]
        if not canvas.colour:
            lattice = _IN_LINES
        elif canvas.letters:
            lattice = _WITH_LETTERS
        else:
            lattice = _IN_COLOUR
        self.view.fit([*self._cells.values(), *(spot.cell for spot in drawn)], area, lattice)
        marks = {mark.thing: mark for mark in scene.marks}
        with canvas.within(area):
            self._claim(canvas, spot_cells | self._cells)
            painter = CellPainter(canvas, spots, selection, letters)
            for spot in drawn:
                painter.draw(spot, self.view.place(spot.cell), self.view.pitch, is_changed=False)
            self._draw_empty_spots(canvas, [spot for spot in spots if spot not in drawn], marks)
            tiles = ThingsByKind(shown).tiles
            rims = {tile.id: self._cursor(tile, spot_cells) for tile in tiles}
            # Rims overlap, and the cursor's must come last.
            tiles.sort(key=lambda tile: (bool(rims[tile.id]), tile.id == self._arrived, tile.id in marks))
            for tile in tiles:
                if tile.cell:
                    middle = self._place(tile.id, tile.cell, now)
                    if middle != self.view.place(tile.cell):
                        canvas.is_moving = True
                    self._draw_tile(canvas, middle, tile, letters, rims[tile.id], marks.get(tile.id))
            self._draw_scroll_arrows(canvas)

    def _notice_moves(self, cells: dict[str, Coordinates], now: int) -> None:
        if cells != self._cells:
            moved = [tile for tile, cell in cells.items() if self._cells.get(tile) != cell]
            self._arrived = moved[0] if len(moved) == 1 else None
            self._left, self._cells = self._cells.get(self._arrived or ""), cells
            # A tile that a person carried is there already.
            self._left_at = now - _SLIDE_MS if self._was_held else now
            self._was_held = False
            self.follow(self._arrived)
        if self._selection.held:
            self._was_held = True

    def _place(self, tile: str, cell: Coordinates, now: int) -> Position:
        if tile == self._arrived and self._left and not self._selection.held:
            return on_the_way(self.view.place(self._left), self.view.place(cell), (now - self._left_at) / _SLIDE_MS)
        return self.view.place(cell)

    def _draw_empty_spots(self, canvas: Canvas, spots: list[Spot], marks: dict[str, Mark]) -> None:
        held = self._selection.held
        for spot in spots:
            if held and spot.id == self._selection.focus:
                text, ink = " ✗ ", styles.WRONG  # A preview covers it, unless the move would be refused.
            elif held and spot.id in (held.gesture.targets if held.gesture.hints is None else held.gesture.hints):
                text, ink = "+", Ink(styles.MINT, bold=True)
            elif mark := marks.get(spot.id):
                text, ink = cut(mark.text or "○", self.view.pitch.across), Ink(colour_of(mark), bold=True)
            else:
                text, ink = ("○", styles.PLAIN) if spot.cell == self._left else ("·", styles.FAINT)
            canvas.centre(*self.view.place(spot.cell), text, ink)
        if cell_left := self._cells.get(held.piece if held else ""):
            canvas.centre(*self.view.place(cell_left), "○", styles.HEADING)

    def _cursor(self, tile: Tile, spots: dict[str, Coordinates]) -> Rgb | None:
        """Returns the colour of a tile's rim, if the cursor is on it. Gold would be lost on yellow paint."""
        selection, held = self._selection, self._selection.held
        is_carried = held and (tile.id == held.piece or tile.cell == spots.get(selection.focus or ""))
        if not (is_carried or (not held and is_pointed_at(tile.id, selection))):
            return None
        return (
            styles.WHITE if any(face and math.dist(face.rgb, styles.GOLD) < 80 for face in tile.faces) else styles.GOLD
        )

    def _draw_tile(
        self,
        canvas: Canvas,
        middle: Position,
        tile: Tile,
        letters: dict[str, str],
        cursor: Rgb | None,
        mark: Mark | None,
    ) -> None:
        held, gesture, pitch = self._selection.held, self._selection.gestures.of(tile.id), self.view.pitch
        ring = colour_of(mark) if mark and canvas.colour and not held else None
        draw_tile(canvas, middle, pitch, tile, letters, cursor or ring)
        if held or pitch == OVERVIEW:
            return
        if mark and mark.text:
            draw_sign(canvas, middle, pitch, tile, cut(mark.text, max(3, pitch.across // 2 - 1)), colour_of(mark))
        elif gesture and gesture.hints == frozenset():
            draw_sign(canvas, middle, pitch, tile, "×", styles.CORAL)
        elif mark or tile.id == self._arrived:
            draw_sign(canvas, middle, pitch, tile, "•", styles.WHITE)
