"""Draws one cell of a board, square or six-sided, with the piece on it."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.scene import Face, Mark, Spot, Square
from playmat.ui import Selection
from playmat_terminal import dots, styles
from playmat_terminal.canvas import Box, Canvas, Position, cut
from playmat_terminal.faces import draw_large_text, draw_pips
from playmat_terminal.hexes import SMALL, Pitch, draw_hexagon
from playmat_terminal.signs import colour_of, draw_brackets, draw_ring, is_pointed_at
from playmat_terminal.styles import Ink, Rgb

Cell = Square | Spot

_GROUNDS = ((58, 64, 80), (44, 48, 62), (72, 78, 96))  # No two neighbours get the same.


class CellPainter:
    """`letters` has a letter for each colour's name."""

    def __init__(self, canvas: Canvas, cells: Sequence[Cell], selection: Selection, letters: dict[str, str]) -> None:
        self._canvas, self._selection, self._letters = canvas, selection, letters
        self._faces = {cell.id: cell.face for cell in cells}
        self._marks = {mark.thing: mark for mark in selection.gestures.scene.marks}
        self._is_chequered = all(cell.colour for cell in cells)

    def draw(self, cell: Cell, middle: Position, pitch: Pitch, is_changed: bool) -> None:
        canvas, held, box = self._canvas, self._selection.held, pitch.box(middle)
        pointed_at, mark = is_pointed_at(cell.id, self._selection), self._marks.get(cell.id)
        ground, face = self._ground(cell, pointed_at, is_changed), cell.face
        if held and pointed_at and cell.id == held.target and not face:
            face = self._faces.get(held.piece)
        is_hexagon = isinstance(cell, Spot) and pitch >= SMALL and canvas.colour
        if is_hexagon:
            # A plain stone fills a small hexagon, which has no room for a disc within it.
            is_filled = face is not None and pitch.down <= 3 and face.count == 1 and dots.is_round(face.glyph)
            rim = styles.GOLD if pointed_at else mark and colour_of(mark)
            draw_hexagon(canvas, middle, pitch, face.colour.rgb if face and is_filled else ground, rim)
            if face and is_filled:
                self._write_face(Box(middle[0] - 1, middle[1], 3, 1), face, styles.on(face.colour.rgb))
            elif face:
                self._draw_face(box.grown(-pitch.across // 8, 0), face, ground, margin=2)
        else:
            self._draw_ground(box, cell, ground)
            if face:
                self._draw_face(box, face, ground, margin=1)
        if not face:
            self._draw_empty(box, cell, ground)
        self._draw_signs(box, cell, mark, pointed_at, is_hexagon)

    def _ground(self, cell: Cell, pointed_at: bool, is_changed: bool) -> Rgb:
        x, y = cell.cell
        ground = _GROUNDS[(x + y) % 2 if isinstance(cell, Square) else (x - y) % 3]
        if cell.colour:
            # A goal edge must not look like a row of stones.
            ground = cell.colour.rgb if self._is_chequered else styles.blend(cell.colour.rgb, styles.FELT, 0.45)
        if pointed_at:
            return styles.blend(ground, styles.GOLD, 0.45)
        return styles.blend(ground, styles.MINT, 0.22) if is_changed and len(self._faces) > 6 else ground

    def _draw_ground(self, box: Box, cell: Cell, ground: Rgb) -> None:
        canvas = self._canvas
        if self._is_chequered and box.height > 2 and len(self._faces) <= 12:
            box = box._replace(width=box.width - 2, height=box.height - 1).moved(1, 0)  # Dice lie apart.
        is_shaded = not canvas.colour and self._is_chequered and styles.is_light(ground) and not cell.face
        canvas.fill(box, styles.FAINT if is_shaded else Ink(ground=ground), "░" if is_shaded else " ")
        if not canvas.colour and box.height > 2 and not is_shaded:
            canvas.outline(box, styles.FAINT)

    def _draw_empty(self, box: Box, cell: Cell, ground: Rgb) -> None:
        canvas, held, (x, y) = self._canvas, self._selection.held, box.middle
        gesture = held.gesture if held else self._selection.gestures.of(cell.id)
        if gesture and cell.id in (gesture.hints or ()):
            canvas.write(x, y, "+", Ink(styles.legible(styles.MINT, ground), ground, bold=True))
        elif cell.colour and canvas.letters and not self._is_chequered:
            canvas.write(x, y, self._letters[cell.colour.name].lower(), styles.on(ground)._replace(bold=False))
        elif not cell.colour and box.height <= 2 and (box.height == 1 or not canvas.colour):
            canvas.write(x, y, "·", Ink(styles.GREY, ground))

    def _draw_face(self, box: Box, face: Face, ground: Rgb, margin: int) -> None:
        canvas, rgb = self._canvas, face.colour.rgb
        ink = Ink(styles.legible(rgb, ground), ground, bold=True)
        if self._is_chequered and box.height > 2 and len(self._faces) <= 12:
            box = box._replace(width=box.width - 2, height=box.height - 1).moved(1, 0)
        side = max(4, min(box.width, 2 * box.height) - 2 * margin)
        corner = box.x + (box.width - side + 1) // 2, 2 * box.y + box.height - side // 2
        has_dots = box.height >= 2 and face.count == 1 and bool(face.glyph.outline)
        if face.text and not face.count:
            draw_large_text(canvas, box.grown(-1, -(box.height > 4)), face.text, ink)
        elif has_dots and side >= 10 and not face.text:
            dots.paint(canvas, *corner, dots.of_glyph(face.glyph, side), ink.text)
            if canvas.letters and not self._is_chequered:
                canvas.write(box.x + 1, box.y, self._letters[face.colour.name], ink)
        elif has_dots and canvas.colour and dots.is_round(face.glyph):
            dots.paint(canvas, *corner, dots.of_disc(side), ink.text)
            if face.text or canvas.letters or not dots.is_plain_disc(face.glyph):
                self._write_face(
                    Box(corner[0] + 1, (corner[1] + side // 2) // 2, side - 2, 1), face, styles.on(ink.text)
                )
        elif face.count > 1 and box.height >= 3 and not face.text:
            draw_pips(canvas, box, face, ink)
        elif box.height == 1 and canvas.colour and face.count == 1 and dots.is_round(face.glyph):
            self._write_face(box, face, styles.on(ink.text))
        else:
            self._write_face(Box(box.x, box.middle[1], box.width, 1), face, ink)

    def _write_face(self, row: Box, face: Face, ink: Ink) -> None:
        """In characters. Without colour, every other colour is in reverse video, to be told apart at a glance."""
        canvas, letter = self._canvas, self._letters[face.colour.name]
        is_plain = face.count == 1 and not face.text and dots.is_plain_disc(face.glyph)
        text = face.text or f"{face.count if face.count > 1 else ''}{face.glyph.character}"
        if canvas.letters:
            text = letter if is_plain or row.width < 2 else text + letter.lower()
        if not canvas.colour:
            text = f" {text} " if len(text) + 2 <= row.width else text
            ink = ink._replace(marked=list(self._letters).index(face.colour.name) % 2 == 0)
        elif ink.ground != canvas.rows[0][0][1].ground and row.height == 1 and ink == styles.on(ink.ground):
            canvas.fill(row, ink)
        canvas.centre(*row.middle, cut(text, row.width), ink)

    def _draw_signs(self, box: Box, cell: Cell, mark: Mark | None, pointed_at: bool, is_hexagon: bool) -> None:
        canvas, selection = self._canvas, self._selection
        carry = selection.gestures.carries.get(cell.id)
        if mark and is_hexagon:
            canvas.centre(*box.middle, cut(mark.text, box.width - 2), styles.on(colour_of(mark)))
        elif mark:
            draw_ring(canvas, box, mark)
        if is_hexagon:
            return
        if pointed_at:
            draw_brackets(canvas, box, Ink(styles.WHITE, bold=True))
        elif carry and carry.hints and not selection.held:
            canvas.write_over(box.right - 1, box.y, "•", Ink(styles.MINT, bold=True))
