"""Draws one card, face up or face down, whole or as the strip that shows in a fan."""

from __future__ import annotations

from rich.cells import cell_len

from playmat.scene import Face
from playmat_terminal import dots, styles
from playmat_terminal.canvas import Canvas, Rect, cut
from playmat_terminal.styles import Ink

_BACK = Ink((104, 98, 204), (48, 44, 92))
_PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def draw_card(canvas: Canvas, rect: Rect, face: Face | None, showing: int, *, in_fan: bool = False) -> None:
    """`showing` is the number of its columns that the next card leaves in sight."""
    if face is None:
        canvas.fill(rect, _BACK, "░")
        if in_fan:
            canvas.fill(rect._replace(width=1), _BACK, "│")
        return
    on_paper = Ink(styles.legible(face.colour.rgb, styles.PAPER), styles.PAPER, bold=True)
    ink = on_paper if face.text else styles.on(styles.legible(face.colour.rgb, styles.FELT))
    canvas.fill(rect, ink)
    is_outlined = not canvas.colour and rect.height > 2
    if is_outlined:
        canvas.outline(rect, styles.PLAIN)
    elif in_fan:
        canvas.fill(rect._replace(width=1), Ink(styles.blend(ink.ground, styles.FELT, 0.6), ink.ground), "▏")
    if face.text:
        _draw_rank(canvas, rect, face, ink, showing)
    elif showing < rect.width:
        colour = _colour_name(face, showing - 1) if canvas.letters else ""
        _draw_index(canvas, rect, [str(face.count), face.glyph.character, colour], ink)
    else:
        _draw_named_pips(canvas, rect, face, ink)


def counted(face: Face) -> str:
    """Its glyphs in as few characters as can be."""
    return {0: "", 1: face.glyph.character}.get(face.count, f"{face.count}{face.glyph.character}")


def draw_pips(canvas: Canvas, rect: Rect, face: Face, ink: Ink) -> None:
    """Draws the pips as on a die if there is room, else in a row, else as a number."""
    (x, y), pip = rect.middle, face.glyph.character
    if face.count not in _PIPS or rect.height < 5:
        canvas.centre(x, y, pip * face.count if rect.width >= max(7, face.count + 2) else f"{face.count}{pip}", ink)
    else:
        apart = (rect.height - 1) // 4 if rect.height > 7 else 1
        for across, down in _PIPS[face.count]:
            canvas.write(
                x + across * ((rect.width + 1) // 4), (2 * rect.y + rect.height - 1) // 2 + down * apart, pip, ink
            )


def draw_large_text(canvas: Canvas, rect: Rect, text: str, ink: Ink) -> None:
    """Draws text in large letters made of dots, if they fit and the font has them."""
    scale = min((rect.width + 1) // (4 * max(1, len(text))), 2 * rect.height // dots.LETTER_HEIGHT)
    if scale and (shape := dots.of_text(text, scale)):
        left = rect.x + (rect.width - scale * (4 * len(text) - 1) + 1) // 2
        dots.paint(canvas, left, 2 * rect.y + rect.height - (scale * dots.LETTER_HEIGHT + 1) // 2, shape, ink.text)
    else:
        canvas.centre(rect.middle[0], rect.y + (rect.height - 1) // 2, cut(text, rect.width), ink)


def _draw_named_pips(canvas: Canvas, rect: Rect, face: Face, ink: Ink) -> None:
    x, room = rect.middle[0], rect.width if canvas.colour or rect.width < 7 else rect.width - 2
    canvas.centre(x, rect.y, _colour_name(face, room), ink._replace(bold=not canvas.colour))
    draw_pips(canvas, rect, face, ink)
    if rect.height >= 5 and room >= 9:
        canvas.centre(x, rect.bottom - 1, cut(face.glyph.name, room), ink._replace(bold=False))


def _draw_rank(canvas: Canvas, rect: Rect, face: Face, ink: Ink, showing: int) -> None:
    """Draws a face like a playing card: an index in two corners, and the text large between them."""
    pip = counted(face)
    # A suit has a name, and says its own colour.
    colour = _colour_name(face, min(showing, rect.width - 1) - 1) if canvas.letters and not (pip and face.name) else ""
    _draw_index(canvas, rect, [cut(face.text, max(2, min(showing, rect.width) - 1)), *filter(None, (pip, colour))], ink)
    right_margin = 1 if showing < rect.width else 3  # In a fan, the next card covers the second index.
    middle = Rect(rect.x + 3, rect.y + 1, showing - 3 - right_margin, rect.height - 2)
    if middle.width >= 7 and middle.height >= 4:
        top = middle.y + (middle.height - 4) // 2
        draw_large_text(canvas, middle.between(top, top + 3), face.text, ink)
        canvas.centre(middle.middle[0], top + 3, pip, ink)
    elif showing == rect.width >= 7 and rect.height >= 5 and not colour:
        canvas.centre(*rect.middle, pip, ink)
    if showing < rect.width or rect.height < 4:
        return
    corner = face.text + pip
    if cell_len(corner) <= rect.width - 2 and (canvas.colour or rect.height >= 5):
        row = rect.bottom - 1 if canvas.colour else rect.bottom - 2  # Without colour, the last row is the border.
        canvas.write(rect.right - 1 - cell_len(corner), row, corner, ink)


def _draw_index(canvas: Canvas, rect: Rect, lines: list[str], ink: Ink) -> None:
    top = rect.y
    if not canvas.colour and rect.height > len(lines):
        top += 1  # Without colour, the first row is the border.
    for row, line in zip(range(top, rect.bottom), lines, strict=False):
        canvas.write(rect.x + 1, row, line, ink)


def _colour_name(face: Face, width: int) -> str:
    return styles.short_name(face.colour.name, width)
