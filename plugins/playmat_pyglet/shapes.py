"""What gets drawn: pictures, boxes, hexes, outlines, symbols and letters. Each is one quad, measured in points."""

from __future__ import annotations

import enum
import math
import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache

from playmat.scene import Glyph, Point
from playmat_pyglet.bitmap import Bitmap
from playmat_pyglet.geometry import Rect, between
from playmat_pyglet.stencil import Stencil, stencil_of
from playmat_pyglet.theme import CLEAR, Tint


class Kind(enum.IntEnum):
    """The kinds of shape, in the order in which they are drawn within a layer."""

    PICTURE = enum.auto()
    BOX = enum.auto()
    HEX = enum.auto()
    PATTERNED_HEX = enum.auto()
    OUTLINE = enum.auto()
    SYMBOL = enum.auto()
    PATTERNED_SYMBOL = enum.auto()
    LETTER = enum.auto()


Batch = tuple[Kind, Stencil | Bitmap | int | None, int]
"""What shapes must share to be drawn in one call: their kind, their texture, and a symbol's width in half octaves."""
Shape = tuple[Batch, bytes]
"""A batch, and the six vertices of a quad."""

VERTEX = struct.Struct("12f24B")
"""Three vectors (centre and half size; angle and margin; the kind's own) and six tints."""

_PLACE = struct.Struct("6f")
_NO_TINTS = (0,) * 24
_NO_RIM = -9  # A width at which not even the smoothed edge of a rim shows.


def _quad(numbers: Sequence[float], tints: tuple[int, ...] = ()) -> bytes:
    # The shader tells the six corners of the two triangles apart by their number.
    return VERTEX.pack(*numbers, *tints, *_NO_TINTS[len(tints) :]) * 6


def box(
    rect: Rect,
    radius: float,
    fill: Tint,
    *,
    foot: Tint | None = None,
    rim: Tint = CLEAR,
    rim_width: float = 1,
    blur: float = 0,
    angle: float = 0,
) -> Shape:
    """Returns a rounded box that shades from `fill` down to `foot`. With `blur` it is a shadow or a glow."""
    across, down = rect.width / 2, rect.height / 2
    shape = (min(radius, across, down), blur, rim_width if rim[3] else _NO_RIM, 0)
    numbers = (rect.left + across, rect.top + down, across, down, angle, blur + 1, 0, 0, *shape)
    return (Kind.BOX, None, 0), _quad(numbers, fill + (foot or fill) + rim)


def stroke(start: Point, end: Point, width: float, tint: Tint) -> Shape:
    """Returns a straight line with round ends."""
    rect = Rect.around(between(start, end, 0.5), math.dist(start, end) + width, width)
    return box(rect, width / 2, tint, angle=math.atan2(end[1] - start[1], end[0] - start[0]))


def image(bitmap: Bitmap, rect: Rect) -> Shape:
    numbers = (*rect.centre, rect.width / 2, rect.height / 2, 0, 0, 0, 0, 0, 0, 0, 0)
    return (Kind.PICTURE, bitmap, 0), _quad(numbers)


def hexagon(
    centre: Point, width: float, angle: float, faces: tuple[int, ...], *, rim: float, hub: float, patterned: bool
) -> Shape:
    """Returns a lit tile. `faces` holds red, green, blue and a pattern's number, six times."""
    numbers = (*centre, width / 2, width * 0.57, angle, 1, 0, 0, rim, hub, 0, 0)
    return (Kind.PATTERNED_HEX if patterned else Kind.HEX, None, 0), _quad(numbers, faces)


def outline(centre: Point, width: float, tint: Tint, *, thickness: float = 2.2, fill: float = 0.08) -> Shape:
    """Returns the edge of a hex."""
    numbers = (*centre, width / 2, width * 0.57, 0, 1, 0, 0, thickness / 2, fill, 0, 0)
    return (Kind.OUTLINE, None, 0), _quad(numbers, tint)


def symbol(
    glyph: Glyph, centre: Point, radius: float, tint: Tint, *, angle: float = 0, squeeze: float = 1, pattern: int = 0
) -> Shape:
    stencil = stencil_of(glyph)
    reach = radius * stencil.reach
    numbers = (*centre, reach * squeeze, reach, angle, 0, 0, 0, pattern, 0, 0, 0)
    kind = Kind.PATTERNED_SYMBOL if pattern else Kind.SYMBOL
    return (kind, stencil, round(2 * math.log2(max(1, 2 * reach)))), _quad(numbers, tint)


def letter(texture: int, rect: Rect, region: tuple[float, float, float, float], tint: Tint, angle: float = 0) -> Shape:
    """`region` is the texture's coordinates at the top left and at the bottom right."""
    numbers = (*rect.centre, rect.width / 2, rect.height / 2, angle, 0, 0, 0, *region)
    return (Kind.LETTER, texture, 0), _quad(numbers, tint)


@lru_cache(2048)
def _edges(quad: bytes) -> tuple[float, float, float, float]:
    x, y, across, down, angle, margin = _PLACE.unpack_from(quad)
    if angle:
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        across, down, margin = across * cos + down * sin, across * sin + down * cos, margin * (cos + sin)
    return x - across - margin, y - down - margin, x + across + margin, y + down + margin


def extent(shapes: Iterable[Shape]) -> Rect:
    """Returns a rectangle that holds them all. There must be at least one."""
    lefts, tops, rights, bottoms = zip(*[_edges(quad) for _, quad in shapes], strict=True)
    left, top = min(lefts), min(tops)
    return Rect(left, top, max(rights) - left, max(bottoms) - top)


def touching(shapes: Iterable[Shape], rect: Rect) -> list[Shape]:
    """Returns the shapes that reach into the rectangle."""
    left, top, right, bottom = rect.left, rect.top, rect.right, rect.bottom
    found = []
    for shape in shapes:
        shape_left, shape_top, shape_right, shape_bottom = _edges(shape[1])
        if shape_left < right and shape_top < bottom and shape_right > left and shape_bottom > top:
            found.append(shape)
    return found
