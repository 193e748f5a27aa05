"""Draws what lies on a panel: its fields, with their signs."""

from __future__ import annotations

from rich.cells import cell_len

from playmat.scene import Face, Field
from playmat.ui import Controller
from playmat_terminal import dots, styles
from playmat_terminal.canvas import Canvas, Position, Rect, cut
from playmat_terminal.faces import counted, draw_card, draw_pips
from playmat_terminal.panel_grid import shows_something, text_of
from playmat_terminal.signs import draw_brackets, draw_ring, is_pointed_at, tag_of
from playmat_terminal.styles import Ink, Rgb

_PICTURE_GROUND = (214, 210, 200)
_LEAST_SIDE_FOR_DOTS = 6


class FieldPainter:
    """`letters` has a letter for each colour's name."""

    def __init__(self, canvas: Canvas, controller: Controller, letters: dict[str, str]) -> None:
        self._canvas, self._controller, self._letters = canvas, controller, letters
        self._selection = controller.selection
        self._marks = {mark.thing: mark for mark in controller.scene.marks}
        self._targets = {target for gesture in self._selection.gestures.carries.values() for target in gesture.targets}

    def draw_ground(self, field: Field, part: str, rect: Rect) -> None:
        """Colours a field, and makes it take clicks if it can be used. Others let a click through to what is below."""
        canvas = self._canvas
        if field.colour:
            under = canvas.ground_at(rect.x, rect.y)
            canvas.fill(rect, Ink(ground=field.colour.rgb))
            if field.face and rect.height > 2:
                # The gap between two cards of a grid may be less than a row.
                canvas.fill(rect._replace(height=1), Ink(under, field.colour.rgb), "▔")
        elif field.picture:
            canvas.fill(rect, Ink(ground=_PICTURE_GROUND))
        if self._selection.gestures.of(part) or part in self._targets:
            canvas.claim(rect, part)
            if not (shows_something(field) or (field.colour and canvas.colour)):
                canvas.put(*_text_middle(rect), "·", styles.on(canvas.ground_at(*_text_middle(rect))))
        else:
            canvas.places[part] = rect.middle
        if tint := self._tint(part):
            canvas.tint(rect, tint, 0.6)

    def draw_contents(self, field: Field, rect: Rect) -> None:
        text = text_of(field)
        if field.face and text and rect.height == 1:
            text = f"{self._face_text(field.face)} {text}"
        elif field.face and text:
            self._draw_face(field, field.face, rect._replace(height=rect.height - 1))
            rect = rect.between(rect.bottom - 1, rect.bottom)
        elif field.face:
            self._draw_face(field, field.face, rect)
        if text:
            self._draw_text(cut(text, rect.width), field.align, rect)

    def draw_signs(self, part: str, rect: Rect) -> None:
        """Draws a part's mark, and what its tint says in a form that needs no colour."""
        canvas, (x, y) = self._canvas, _text_middle(rect)
        ink = styles.on(canvas.ground_at(rect.x, y))
        if mark := self._marks.get(part):
            draw_ring(canvas, rect, mark, ground=ink.ground)
            tag, tag_ink = tag_of(mark, rect.width - 2)
            if rect.height > 1:
                canvas.centre(x, rect.bottom - 1, tag, tag_ink)
            else:  # The field's only row holds its text, so the tag goes beside it.
                canvas.write(rect.right, y, tag, tag_ink)
        if part in self._controller.refused:
            canvas.write(rect.right - 1, y, "✗", styles.WRONG)
        elif is_pointed_at(part, self._selection):
            draw_brackets(canvas, rect, ink)
        elif self._is_hinted(part) and canvas.character_at(rect.right - 1, y) == " ":
            canvas.write_over(rect.right - 1, y, "+", ink)

    def _tint(self, part: str) -> Rgb | None:
        if part in self._controller.refused:
            return styles.CORAL
        if is_pointed_at(part, self._selection) or part in self._selection.gestures.picked:
            return styles.GOLD
        return styles.MINT if self._is_hinted(part) else None

    def _is_hinted(self, part: str) -> bool:
        """Returns whether it is a legal target of the piece in hand, or else whether it has a legal move."""
        if held := self._selection.held:
            return not self._selection.is_private(held.gesture) and part in (held.gesture.hints or ())
        gesture = self._selection.gestures.of(part)
        return bool(gesture and gesture.hints)

    def _draw_text(self, text: str, align: str, rect: Rect) -> None:
        spare = rect.width - cell_len(text)
        padding = 1 if spare >= 2 else 0
        x = rect.x + {"left": padding, "centre": spare // 2, "right": spare - padding}[align]
        y = _text_middle(rect)[1]
        self._canvas.write(x, y, text, styles.on(self._canvas.ground_at(x, y))._replace(bold=False))

    def _draw_face(self, field: Field, face: Face, rect: Rect) -> None:
        """Draws it in as much detail as there is room for."""
        canvas, (x, y) = self._canvas, _text_middle(rect)
        ground = canvas.ground_at(x, y)
        ink = Ink(styles.legible(face.colour.rgb, ground), ground, bold=True)
        side = min(rect.width, 2 * rect.height)
        if face.text and face.count and rect.height >= 4 and rect.width >= 5:
            width = min(rect.width, 2 * rect.height - 2)
            card = Rect(rect.x + (rect.width - width) // 2, rect.y, width, rect.height)
            draw_card(canvas, card, face, width)
            canvas.tint(card, styles.GREY, 0.2)  # It would otherwise be lost on the panel's paper.
        elif face.count > 1 and not face.text and rect.height >= 3 and not canvas.letters:
            draw_pips(canvas, rect, face, ink)
        elif face.count == 1 and not face.text and face.glyph.outline and side >= _LEAST_SIDE_FOR_DOTS:
            left, half_row = rect.x + (rect.width - side) // 2, 2 * rect.y + rect.height - side // 2
            dots.paint(canvas, left, half_row, dots.of_glyph(face.glyph, side), ink.text)
            if canvas.letters:
                canvas.write(rect.x, rect.y, self._letters[face.colour.name], ink)
        else:
            # A lone character is easily missed, so it goes on a patch of its colour, unless its field is one.
            text = self._face_text(face)
            text = f" {text} " if cell_len(text) + 2 <= rect.width else cut(text, rect.width)
            canvas.write(
                rect.x + (rect.width - cell_len(text)) // 2,
                y,
                text,
                ink if field.colour else styles.on(face.colour.rgb),
            )

    def _face_text(self, face: Face) -> str:
        text = face.text + counted(face)
        # A face with a name, such as the king of hearts, says its own colour.
        if self._canvas.letters and not face.name:
            text += self._letters[face.colour.name].lower()
        return text


def _text_middle(rect: Rect) -> Position:
    """Of two middle rows, text takes the upper."""
    return rect.middle[0], rect.y + (rect.height - 1) // 2
