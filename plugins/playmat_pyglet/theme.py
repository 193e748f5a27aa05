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
PANEL: Tint = (9, 20, 30, 205)
SHEET: Tint = (17, 34, 47, 255)
EDGE: Tint = (255, 255, 255, 30)
BOT: Tint = (178, 186, 216, 255)
PEOPLE: tuple[Tint, ...] = ((255, 184, 108, 255), (132, 208, 255, 255), (236, 160, 255, 255), (190, 235, 120, 255))


def solid(rgb: tuple[int, int, int]) -> Tint:
    return (*rgb, 255)


def faded(tint: Tint, opacity: float) -> Tint:
    return tint[0], tint[1], tint[2], round(tint[3] * max(0.0, min(1.0, opacity)))


def mixed(a: Tint, b: Tint, share: float) -> Tint:
    red, green, blue, opacity = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue, opacity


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
DISC = Glyph("disc", (tuple((math.cos(n * math.tau / 48), math.sin(n * math.tau / 48)) for n in range(48)),), "o")
