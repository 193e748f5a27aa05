"""Discs, pawns and dice, and a colour for each seat."""

from __future__ import annotations

from collections.abc import Iterable

from playmat.scene.looks import Colour, Face, Glyph
from playmat.scene.outlines import circle, curve, mirrored, ring
from playmat.support.text import listed

SEAT_COLOURS = (
    Colour("red", (235, 87, 70), (255, 0, 0), 0),
    Colour("blue", (64, 150, 240), (0, 0, 255), 1),
    Colour("yellow", (245, 200, 60), (255, 200, 0), 2),
    Colour("green", (50, 180, 140), (0, 255, 0), 3),
    Colour("purple", (190, 120, 245), (255, 0, 200), 4),
    Colour("white", (236, 238, 242), (200, 255, 255), 5),
)
IVORY = Colour("ivory", (246, 242, 230), (255, 255, 255))
FELT = Colour("green", (30, 96, 72), (0, 80, 0))

_DISC = Glyph("disc", (circle(0.68), *ring(0.95, 0.76)), "●")
_CROWN = mirrored((0, -0.52), (0.2, -0.06), (0.52, -0.36), (0.38, 0.4))
_KING = Glyph("king", (_CROWN, *ring(0.95, 0.76)), "♛", "pulse")
_COLLAR = mirrored((0.2, -0.3), (0.42, -0.2), (0.42, -0.1))
_BODY = mirrored(*curve((0.17, -0.3), (0.17, 0.4), (0.56, 0.62)), (0.56, 0.62), (0.66, 0.74), (0.66, 0.95))
_PAWN = Glyph("pawn", (circle(0.36, 0, -0.6), _COLLAR, _BODY), "♟")

_INK = Colour("black", (30, 34, 46), (255, 255, 255))
_GREY = Colour("grey", (150, 156, 170), (255, 255, 255))
_PIP_PLACES = ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))
"""In opposite pairs. An odd number has a pip in the middle too."""


def disc(seat: int, *, crowned: bool = False) -> Face:
    """A disc in the seat's colour, for up to six seats."""
    return Face(_KING if crowned else _DISC, seat_colour(seat))


def pawn(seat: int) -> Face:
    """A pawn in the seat's colour, for up to six seats."""
    return Face(_PAWN, seat_colour(seat))


def pawns(seats: Iterable[int]) -> Face:
    """The pawns of all those seats on one cell. A face has one colour, so several are grey."""
    colours = [seat_colour(seat) for seat in seats]
    if len(set(colours)) == 1:
        return Face(_PAWN, colours[0], len(colours))
    names = listed(colour.name for colour in colours) if colours else "no"
    return Face(_PAWN, _GREY, len(colours), name=f"{names} pawns")


def label(text: str, ground: Colour | None) -> Face:
    """Only text, in an ink that shows on a cell of that colour."""
    is_light = ground is not None and sum(ground.rgb) > 3 * 128
    return Face(Glyph("label", (), " "), _INK if is_light else _GREY, count=0, text=text, name=text)


def seat_colour(seat: int) -> Colour:
    if seat not in range(len(SEAT_COLOURS)):
        raise ValueError(f"the stock pieces are for seats 0 to {len(SEAT_COLOURS) - 1}, got {seat!r}")
    return SEAT_COLOURS[seat]


def die(number: int) -> Face:
    """From 1 to 6 it has pips; any other number is written out."""
    if not 1 <= number <= 6:
        return Face(Glyph("die", (), " "), _INK, count=0, text=str(number), name=f"die showing {number}")
    places = _PIP_PLACES[:number] if number % 2 == 0 else (*_PIP_PLACES[: number - 1], (0, 0))
    pips = tuple(circle(0.23, 0.66 * x, 0.66 * y) for x, y in places)
    return Face(Glyph(f"die-{number}", pips, str(number)), _INK, name=f"die showing {number}")
