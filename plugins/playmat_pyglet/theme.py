"""The window's own colours and symbols. A game's come with its scenes."""

import math

from playmat.scene import Glyph, Point

Tint = tuple[int, int, int, int]
"""Red, green, blue and opacity."""

CLEAR: Tint = (0, 0, 0, 0)
BLACK: Tint = (0, 0, 0, 255)
WHITE: Tint = (255, 255, 255, 255)
PAPER: Tint = (255, 253, 247, 255)
INK: Tint = (24, 32, 44, 255)
TEXT: Tint = (236, 242, 246, 255)
QUIET: Tint = (156, 178, 190, 255)
GOLD: Tint = (255, 208, 96, 255)
HINT: Tint = (130, 255, 196, 255)
ALARM: Tint = (255, 134, 116, 255)
PLATE: Tint = (9, 20, 30, 205)
SHEET: Tint = (17, 34, 47, 255)
EDGE: Tint = (255, 255, 255, 30)
BOTS: tuple[Tint, ...] = ((178, 186, 216, 255), (150, 204, 176, 255), (216, 170, 170, 255), (206, 198, 150, 255))
TEAMS: tuple[Tint, ...] = ((120, 226, 206, 255), (255, 170, 200, 255), (226, 214, 150, 255))
PEOPLE: tuple[Tint, ...] = (
    (255, 184, 108, 255),
    (132, 208, 255, 255),
    (236, 160, 255, 255),
    (190, 235, 120, 255),
    (255, 150, 170, 255),
    (240, 240, 225, 255),
)


def solid(rgb: tuple[int, int, int]) -> Tint:
    return (*rgb, 255)


def faded(tint: Tint, opacity: float) -> Tint:
    return tint[0], tint[1], tint[2], round(tint[3] * max(0.0, min(1.0, opacity)))


def mixed(a: Tint, b: Tint, share: float) -> Tint:
    red, green, blue, opacity = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue, opacity


def legible(tint: Tint, ground: Tint) -> Tint:
    """Returns the tint, made darker or lighter if text in it would not stand out from the ground."""
    if abs(_lightness(tint) - _lightness(ground)) > 105:
        return tint
    return mixed(tint, BLACK if _lightness(ground) > 128 else WHITE, 0.38)


def text_on(ground: Tint) -> Tint:
    """Returns whichever of dark and light text reads better on the ground."""
    return INK if _lightness(ground) > 140 else WHITE


def _lightness(tint: Tint) -> float:
    red, green, blue, _ = tint
    return 0.3 * red + 0.6 * green + 0.1 * blue


def _arc(radius: float, degrees: range, x: float = 0, y: float = 0) -> tuple[Point, ...]:
    """Returns the points at those angles of a circle round (x, y)."""
    return tuple((x + radius * math.cos(math.radians(d)), y + radius * math.sin(math.radians(d))) for d in degrees)


def _petal(degrees: float, start: float, end: float, width: float) -> tuple[Point, ...]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    middle = start + (end - start) * 0.6
    corners = ((start, 0), (middle, width), (end, 0), (middle, -width))
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in corners)


ROSETTE = Glyph(
    "rosette",
    tuple(_petal(d, 0.1, 1, 0.19) if d % 90 == 0 else _petal(d, 0.22, 0.72, 0.11) for d in range(0, 360, 45)),
    "*",
)
CROWN = Glyph(
    "crown",
    (
        ((-0.95, -0.5), (-0.45, -0.05), (0, -0.8), (0.45, -0.05), (0.95, -0.5), (0.72, 0.42), (-0.72, 0.42)),
        ((-0.72, 0.56), (0.72, 0.56), (0.72, 0.78), (-0.72, 0.78)),
    ),
    "^",
)
POINTER = Glyph("pointer", (((-0.6, -0.85), (0.85, 0), (-0.6, 0.85)),), ">")
DISC = Glyph("disc", (_arc(1, range(0, 360, 8)),), "o")
HEXAGON = Glyph("hexagon", (_arc(1, range(30, 390, 60)),), "o")
TICK = Glyph("tick", (((-0.95, 0.1), (-0.62, -0.22), (-0.26, 0.16), (0.62, -0.76), (0.95, -0.44), (-0.26, 0.8)),), "v")
_SHACKLE = (*_arc(0.55, range(180, 361, 15), y=-0.42), (0.55, 0), (0.3, 0), *_arc(0.3, range(360, 179, -15), y=-0.42))
PADLOCK = Glyph(
    "padlock", (((-0.75, -0.12), (0.75, -0.12), (0.75, 0.92), (-0.75, 0.92)), (*_SHACKLE, (-0.3, 0), (-0.55, 0))), "#"
)
_BAND = CROWN.outline[1]
_CAP = Glyph("cap", (_arc(0.72, range(180, 361, 12), y=0.42), _BAND, _petal(-50, 0.2, 1.25, 0.2)), "n")
_TIARA = Glyph(
    "tiara",
    (
        ((-0.85, -0.15), (-0.35, 0.15), (0, -0.45), (0.35, 0.15), (0.85, -0.15), (0.72, 0.42), (-0.72, 0.42)),
        *(_arc(0.17, range(0, 360, 20), x, y) for x, y in ((-0.86, -0.32), (0, -0.62), (0.86, -0.32))),
        _BAND,
    ),
    "w",
)
COURT = (_CAP, _TIARA, CROWN)
"""The hats of a jack, a queen and a king."""
