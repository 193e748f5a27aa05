"""How things look: colours, symbols, and the faces that are made of them."""

from __future__ import annotations

from typing import Literal

import attrs

from playmat.errors import RuleError
from playmat.scene.geometry import Point
from playmat.support.text import shown


@attrs.frozen
class Colour:
    name: str
    rgb: tuple[int, int, int]
    """On a screen."""
    light: tuple[int, int, int]
    """On LEDs, which have no brown or grey."""
    pattern: int = 0
    """From 0 to 5: a second cue for those who cannot tell the colours apart."""


@attrs.frozen
class Glyph:
    """A symbol, for every kind of renderer."""

    name: str
    outline: tuple[tuple[Point, ...], ...] = attrs.field(repr=False, hash=False)
    """Filled polygons within -1 to 1, y down. They may be concave and overlap, but have no holes."""
    character: str
    """One terminal cell wide."""
    light: Literal["steady", "pulse", "blink", "spin", "sparkle", "sweep"] = "steady"


@attrs.frozen
class Face:
    """`count` copies of a glyph in a colour."""

    glyph: Glyph
    colour: Colour
    count: int = 1
    text: str = attrs.field(default="", kw_only=True)
    """A few characters, such as a card's rank. They are shown large, and with a `count` of 0 alone."""
    name: str = attrs.field(default="", kw_only=True)
    """What it is called, such as "king of hearts", if its colour, glyph and count do not say."""


def not_a_face(given: object) -> RuleError:
    return RuleError(f"the face of a card, a cell or a field must be a playmat.scene.Face, got {shown(given)}")


def spoken_name(face: Face) -> str:
    """What a screen reader says for a face, such as "3 red star"."""
    if not isinstance(face, Face):
        raise not_a_face(face)
    if face.name:
        return face.name
    if face.count < 1:
        return face.text
    look = f"{face.colour.name} {face.glyph.name}"
    if face.count > 1:
        look = f"{face.count} {look}"
    return f"{face.text}, {look}" if face.text else look
