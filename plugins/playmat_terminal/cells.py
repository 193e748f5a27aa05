"""Draws one cell of a board, square or six-sided, with the piece on it."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len

from playmat.scene import Face, Mark, Spot, Square
from playmat.ui import Selection
from playmat_terminal import dots, styles
from playmat_terminal.canvas import Canvas, Position, Rect, cut
from playmat_terminal.faces import counted, draw_large_text, draw_pips
from playmat_terminal.hexes import MEDIUM, SMALL, Pitch, draw_hexagon
from playmat_terminal.signs import colour_of, draw_brackets, draw_ring, is_pointed_at, tag_of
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
        self._are_dice = len(cells) <= 12 and self._is_chequered and len({cell.colour for cell in cells}) == 1
        """A few cells of one colour are drawn apart from each other."""
        badges = selection.gestures.scene.badges
        self._seat_signs = {badge.text for badge in badges}
        """Such as X and O, which say whose they are without their colour."""
        colours = [*(badge.colour for badge in badges), *(cell.face.colour for cell in cells if cell.face)]
        self._piece_colours = list(dict.fromkeys(colour.name for colour in colours if colour))

    def draw(self, cell: Cell, middle: Position, pitch: Pitch, is_changed: bool) -> None:
        held, rect = self._selection.held, pitch.rect(middle)
        pointed_at, mark = is_pointed_at(cell.id, self._selection), self._marks.get(cell.id)
        ground, face = self._ground(cell, pointed_at, is_changed), cell.face
        if held and pointed_at and held.piece in self._faces and held.target:
            face = self._faces[held.piece] if cell.id == held.target else None
        if isinstance(cell, Spot) and pitch >= SMALL and self._canvas.colour:
            rim = colour_of(mark) if mark else None
            if pointed_at:
                rim = styles.GOLD
            self._draw_hexagon(middle, pitch, face, ground, rim)
            if mark:
                self._canvas.centre(*middle, *tag_of(mark, rect.width - 2))
        else:
            if self._are_dice and rect.height > 2:
                rect = Rect(rect.x + 1, rect.y, rect.width - 2, rect.height - 1)
            elif self._are_dice and rect.width > 3:
                rect = rect._replace(width=rect.width - 1)
            self._draw_square(rect, face, ground)
            self._draw_signs(rect, cell, mark, pointed_at)
        if not face:
            self._draw_empty(rect, cell, ground)

    def _ground(self, cell: Cell, pointed_at: bool, is_changed: bool) -> Rgb:
        x, y = cell.cell
        ground = _GROUNDS[(x + y) % 2 if isinstance(cell, Square) else (x - y) % 3]
        if cell.colour:
            # A goal edge must not look like a row of stones.
            ground = cell.colour.rgb if self._is_chequered else styles.blend(cell.colour.rgb, styles.FELT, 0.45)
        if pointed_at or cell.id in self._selection.gestures.picked:
            return styles.blend(ground, styles.GOLD, 0.45)
        return styles.blend(ground, styles.MINT, 0.22) if is_changed and not self._are_dice else ground

    def _draw_hexagon(self, middle: Position, pitch: Pitch, face: Face | None, ground: Rgb, rim: Rgb | None) -> None:
        """A stone fills a small one, which has no room for a disc within it."""
        if face and pitch <= MEDIUM and face.count == 1:
            draw_hexagon(self._canvas, middle, pitch, face.colour.rgb, rim)
            self._write_on_token(Rect(middle[0] - 1, middle[1], 3, 1), face, face.colour.rgb)
            return
        draw_hexagon(self._canvas, middle, pitch, ground, rim)
        if face:
            margin = 1 if pitch > MEDIUM else 0
            self._draw_face(pitch.rect(middle).moved(1, 0).grown(-2, -margin), face, ground)

    def _draw_square(self, rect: Rect, face: Face | None, ground: Rgb) -> None:
        canvas = self._canvas
        if not canvas.colour and self._is_chequered and styles.is_light(ground) and not face:
            canvas.fill(rect, styles.FAINT, "░")
            return
        canvas.fill(rect, Ink(ground=ground))
        if not canvas.colour and rect.height > 2:
            canvas.outline(rect, styles.FAINT)
        if face:
            self._draw_face(rect, face, ground)

    def _draw_empty(self, rect: Rect, cell: Cell, ground: Rgb) -> None:
        canvas, held, (x, y) = self._canvas, self._selection.held, rect.middle
        gesture = held.gesture if held else self._selection.gestures.of(cell.id)
        if gesture and cell.id in (gesture.hints or ()):
            canvas.write(x, y, "+", Ink(styles.legible(styles.MINT, ground), ground, bold=True))
        elif cell.colour and canvas.letters and not self._is_chequered:
            canvas.write(x, y, self._letters[cell.colour.name].lower(), styles.on(ground)._replace(bold=False))
        elif not cell.colour and rect.height <= 2 and (rect.height == 1 or not canvas.colour):
            canvas.write(x, y, "·", Ink(styles.GREY, ground))

    def _draw_face(self, rect: Rect, face: Face, ground: Rgb) -> None:
        """Draws a face in as much detail as there is room for."""
        canvas, ink = self._canvas, Ink(styles.distinct(face.colour.rgb, ground), ground, bold=True)
        side = max(4, min(rect.width, 2 * rect.height) - 2)
        left, half_row = rect.x + (rect.width - side) // 2, 2 * rect.y + rect.height - side // 2
        # A lone character is easily missed, so it goes on a disc of its colour.
        is_token = canvas.colour and face.count == 1 and not self._are_dice and cell_len(face.text) <= side - 2
        if face.text and not face.count:
            margin = 1 if rect.height > 4 else 0
            draw_large_text(canvas, rect.grown(-1, -margin), face.text, ink)
        elif side >= 8 and face.count == 1 and face.glyph.outline and not face.text:
            dots.paint(canvas, left, half_row, dots.of_glyph(face.glyph, side), ink.text)
            if canvas.letters and not self._are_dice:
                canvas.write(rect.x, rect.y, self._letters[face.colour.name], ink)
        elif is_token and rect.height == 1:
            canvas.fill(rect, styles.on(ink.text))
            self._write_face(rect, face, styles.on(ink.text))
        elif is_token:
            dots.paint_disc(canvas, left, half_row, side, ink)
            self._write_on_token(Rect(left + 1, rect.middle[1], side - 2, 1), face, ink.text)
        elif face.count > 1 and rect.height >= 3 and not face.text:
            draw_pips(canvas, rect, face, ink)
        else:
            self._write_face(rect.between(rect.middle[1], rect.middle[1] + 1), face, ink)

    def _write_on_token(self, row: Rect, face: Face, rgb: Rgb) -> None:
        """A special piece, such as a king, gets a band that can be seen from across the room."""
        ink = styles.on(rgb)
        if not _is_plain(face) and face.glyph.character not in self._seat_signs:
            ink = styles.on(ink.text)
            self._canvas.fill(row, ink)
        if self._canvas.letters or not _is_plain(face):
            self._write_face(row, face, ink)

    def _write_face(self, row: Rect, face: Face, ink: Ink) -> None:
        """Writes a face as characters. Without colour, every second colour is in reverse video, to tell them apart."""
        canvas, letter = self._canvas, self._letters[face.colour.name]
        text = face.text or counted(face)
        if canvas.letters and not self._are_dice and text not in self._seat_signs:
            text = letter if _is_plain(face) else text + letter.lower()
        if not canvas.colour:
            text = f" {text} " if len(text) + 2 <= row.width else text
            ink = ink._replace(marked=self._piece_colours.index(face.colour.name) % 2 == 1)
        canvas.centre(*row.middle, cut(text, row.width), ink)

    def _draw_signs(self, rect: Rect, cell: Cell, mark: Mark | None, pointed_at: bool) -> None:
        carry = self._selection.gestures.carries.get(cell.id)
        if mark:
            draw_ring(self._canvas, rect, mark)
            self._canvas.centre(rect.middle[0], rect.bottom - 1, *tag_of(mark, rect.width - 2))
        if pointed_at:
            draw_brackets(self._canvas, rect, styles.STRONG)
        if carry and carry.hints and not self._selection.held:
            self._canvas.write_over(rect.right - 1, rect.y, "•", Ink(styles.MINT, bold=True))


def _is_plain(face: Face) -> bool:
    return face.count == 1 and not face.text and dots.is_disc(face.glyph)
