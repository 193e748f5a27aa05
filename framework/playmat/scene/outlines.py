"""Curves from which the stock glyphs are drawn."""

from __future__ import annotations

import math

from playmat.scene.geometry import Point

Outline = tuple[Point, ...]


def arc(radius: float, degrees: range, x: float = 0, y: float = 0) -> Outline:
    """Points round `(x, y)`, clockwise from east."""
    return tuple((x + radius * math.cos(math.radians(d)), y + radius * math.sin(math.radians(d))) for d in degrees)


def circle(radius: float, x: float = 0, y: float = 0) -> Outline:
    return arc(radius, range(0, 360, 10), x, y)


def ring(outer: float, inner: float) -> tuple[Outline, ...]:
    """In two halves, since a polygon may have no hole."""
    return tuple(arc(outer, range(d, d + 181, 6)) + arc(inner, range(d + 180, d - 1, -6)) for d in (0, 180))


def curve(start: Point, pull: Point, end: Point) -> Outline:
    """From `start` to just short of `end`, bent towards `pull`."""
    weights = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (step / 8 for step in range(8))]
    return tuple(
        (a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1]) for a, b, c in weights
    )


def mirrored(*right: Point) -> Outline:
    """The polygon of which these points, in order, are the right half."""
    return (*right, *((-x, y) for x, y in reversed(right) if x))
