"""Blink's six shapes and six colours."""

import math
from collections.abc import Iterator

from playmat.scene import Colour, Glyph, Point

Outline = tuple[Point, ...]

# The screen colours differ in lightness as well as hue, and each has a pattern of its own.
COLOURS = {
    colour.name: colour
    for colour in (
        Colour("red", (226, 52, 56), (255, 0, 0), 0),
        Colour("yellow", (248, 190, 20), (255, 190, 0), 1),
        Colour("green", (16, 168, 124), (0, 255, 0), 2),
        Colour("blue", (32, 104, 222), (0, 40, 255), 3),
        Colour("grey", (150, 156, 170), (200, 255, 255), 4),
        Colour("brown", (108, 62, 32), (255, 0, 200), 5),
    )
}


def _polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Returns the point at that distance and angle from (x, y)."""
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def _arc(radius: float, start: float, end: float, x: float = 0, y: float = 0) -> Outline:
    """Returns points on a circle round (x, y), from the angle `start` to the angle `end`."""
    return tuple(_polar(radius, start + (end - start) * step / 36, x, y) for step in range(37))


def _turned(outline: Outline, degrees: float) -> Outline:
    cos, sin = _polar(1, degrees)
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in outline)


def _rounded(corners: Outline, cut: float) -> Outline:
    """Returns the polygon with each corner replaced by a curve that starts `cut` before it."""

    def towards(a: Point, b: Point, share: float) -> Point:
        return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share

    def curve(before: Point, corner: Point, after: Point) -> Iterator[Point]:
        start = towards(corner, before, min(0.45, cut / math.dist(corner, before)))
        end = towards(corner, after, min(0.45, cut / math.dist(corner, after)))
        for step in range(7):
            yield towards(towards(start, corner, step / 6), towards(corner, end, step / 6), step / 6)

    points: list[Point] = []
    for index, corner in enumerate(corners):
        points += curve(corners[index - 1], corner, corners[(index + 1) % len(corners)])
    return tuple(points)


def _crescent() -> Outline:
    """Returns a disc with a smaller disc cut out of its right side, tilted a little."""
    tip_x, tip_y = _polar(0.95, 52)
    inner_angle = math.degrees(math.atan2(tip_y, tip_x - 0.48))
    inner = _arc(math.hypot(tip_x - 0.48, tip_y), 360 - inner_angle, inner_angle, x=0.48)
    return _turned(tuple((x + 0.1, y) for x, y in _arc(0.95, 52, 308) + inner[1:-1]), -20)


def _flower() -> tuple[Outline, ...]:
    """Returns five pointed leaves and the small disc at their centre."""
    side = [(0.29 * math.sin(math.pi * (step / 16) ** 1.3), -0.16 - 0.84 * step / 16) for step in range(17)]
    leaf = (*side, *((-x, y) for x, y in side[-2:0:-1]))
    leaves = [_turned(leaf, degrees) for degrees in range(0, 360, 72)]
    return (*leaves, _arc(0.24, 0, 350))


_STAR = tuple(_polar(0.5 if n % 2 else 1.1, 36 * n - 90, y=0.08) for n in range(10))
_TRIANGLE = tuple(_polar(1.2, 120 * n - 90, y=0.24) for n in range(3))
_LIGHTNING = (
    (-0.12, -0.98),
    (0.58, -0.98),
    (0.2, -0.26),
    (0.76, -0.26),
    (-0.4, 1.08),
    (-0.12, 0.16),
    (-0.68, 0.16),
)
_DROP = (*_arc(0.66, -30, 210, y=0.32), (-0.05, -0.93), (0, -0.97), (0.05, -0.93))

SPECIAL = Glyph("special", (_rounded(tuple(_polar(1.1, 90 * n) for n in range(4)), 0.2),), "◆", "blink")
"""The diamond on a special card that no `face` rule gives a look."""

GLYPHS = {
    glyph.name: glyph
    for glyph in (
        Glyph("crescent", (_crescent(),), "☾", "sweep"),
        Glyph("star", (_rounded(_STAR, 0.16),), "★", "sparkle"),
        Glyph("triangle", (_rounded(_TRIANGLE, 0.28),), "▲", "steady"),
        Glyph("lightning", (_rounded(_LIGHTNING, 0.1),), "ϟ", "blink"),
        Glyph("drop", (_DROP,), "●", "pulse"),
        Glyph("flower", _flower(), "✿", "spin"),
    )
}
