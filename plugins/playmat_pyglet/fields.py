"""Makes the shapes of what one field of a panel shows: its picture, its face and its text."""

from __future__ import annotations

from typing import NamedTuple

from playmat.scene import Face, Field
from playmat_pyglet import faces, theme
from playmat_pyglet.bitmap import Bitmap, bitmap_of
from playmat_pyglet.fonts import Fonts
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import CARD
from playmat_pyglet.shapes import Shape, box, image
from playmat_pyglet.theme import Tint

_TEXT_HEIGHT = 0.58  # As a share of the field's height.
_CAPTION_HEIGHT = 0.36  # The same for text that lies over a picture or a face.


class Contents(NamedTuple):
    """Two layers of shapes."""

    artwork: list[Shape]
    lettering: list[Shape]


def field_contents(field: Field, rect: Rect, ground: Tint, fonts: Fonts, patterns: bool) -> Contents:
    """`ground` is the colour that lies under the field's contents."""
    artwork: list[Shape] = []
    text = field.text
    if field.picture:
        bitmap = bitmap_of(field.picture.png)
        if bitmap:
            artwork.append(_picture(bitmap, rect))
        else:
            text = f"{field.picture.text} {text}".strip()
    if field.face:
        artwork += _face(field.face, rect, ground, fonts, patterns)
    if not text:
        return Contents(artwork, [])
    return Contents(artwork, _text(text, field.align, rect, ground, fonts, is_over_artwork=bool(artwork)))


def _picture(bitmap: Bitmap, rect: Rect) -> Shape:
    """Returns the picture as large as fits, in its own proportions."""
    scale = min(rect.width / bitmap.width, rect.height / bitmap.height)
    return image(bitmap, Rect.around(rect.centre, bitmap.width * scale, bitmap.height * scale))


def _face(face: Face, rect: Rect, ground: Tint, fonts: Fonts, patterns: bool) -> list[Shape]:
    """A playing card is drawn whole, and any other face as a piece."""
    if faces.is_playing_card(face):
        width = min(rect.width / CARD[0], rect.height / CARD[1])
        card = Rect.around(rect.centre, width * CARD[0], width * CARD[1])
        return [
            box(card.moved(0, 0.03 * width), 0.1 * width, theme.faded(theme.BLACK, 0.35), blur=0.05 * width),
            box(card, 0.1 * width, theme.WHITE, rim=theme.faded(theme.BLACK, 0.3)),
            *faces.card_front(face, faces.Surface(fonts, rect.centre, width), patterns),
        ]
    surface = faces.Surface(fonts, rect.centre, min(rect.width, rect.height))
    return list(faces.piece(face, surface, ground, patterns))


def _text(text: str, align: str, rect: Rect, ground: Tint, fonts: Fonts, *, is_over_artwork: bool) -> list[Shape]:
    height = rect.height * (_CAPTION_HEIGHT if is_over_artwork else _TEXT_HEIGHT)
    padding = min(0.2 * rect.height, 0.06 * rect.width)
    room = rect.width - 2 * padding
    width = min(room, fonts.bold_width(text, height))
    x, y = rect.centre
    if align == "left":
        x = rect.left + padding + width / 2
    elif align == "right":
        x = rect.right - padding - width / 2
    letters = list(fonts.fitted(text, (x, y), height, room, theme.text_on(ground)))
    if not is_over_artwork:
        return letters
    # The artwork may have any colour, so the text gets a plate of the ground's.
    plate = Rect.around((x, y), width + 2 * padding, 1.25 * height)
    return [box(plate, 0.3 * height, theme.faded(ground, 0.88)), *letters]
