"""Glyphs and large letters, made of the square dots that half blocks give."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from playmat.scene import Glyph, Point
from playmat_terminal.canvas import Canvas, Position
from playmat_terminal.styles import Ink, Rgb

_CHARACTERS = "0123456789AJQK"
_FONT = (
    "###  #  ### ### # # ### ### ### ### ###  #    # ### # #",
    "# # ##    #   # # # #   #     # # # # # # #   # # # # #",
    "# #  #  ###  ## ### ### ###   # ### ### ###   # # # ## ",
    "# #  #  #     #   #   # # #   # # #   # # # # # ##  # #",
    "### ### ### ###   # ### ###   # ### ### # # ###  ## # #",
)
LETTER_HEIGHT = len(_FONT)
_SAMPLES = ((0.5, 0.5), (0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8))


def paint(canvas: Canvas, x: int, half_row: int, dots: Iterable[Position], rgb: Rgb) -> None:
    for across, down in dots:
        canvas.dot(x + across, half_row + down, rgb)


def paint_disc(canvas: Canvas, x: int, half_row: int, side: int, ink: Ink) -> None:
    if side == 4:  # So few dots would make a cross.
        for y, row in enumerate(("▗▄▄▖", "████", "▝▀▀▘") if half_row % 2 else ("▟██▙", "▜██▛"), half_row // 2):
            canvas.write(x, y, row, ink)
    else:
        paint(canvas, x, half_row, _of_disc(side), ink.text)


def of_text(text: str, scale: int = 1) -> list[Position]:
    """Returns the dots of a text, or none if the font lacks a character. Each is four dots wide, with its gap."""
    if not set(text) <= set(_CHARACTERS):
        return []
    return [
        (4 * scale * index + x, y)
        for index, character in enumerate(text)
        for x in range(3 * scale)
        for y in range(LETTER_HEIGHT * scale)
        if _FONT[y // scale][4 * _CHARACTERS.index(character) + x // scale] == "#"
    ]


@functools.lru_cache(maxsize=256)
def of_glyph(glyph: Glyph, side: int) -> list[Position]:
    """Returns the dots of a square that are mostly within the glyph."""
    if glyph.outline and all(map(_is_pip, glyph.outline)):
        return [dot for pip in glyph.outline for dot in _of_pip(pip, side)]

    def is_covered(x: int, y: int) -> bool:
        samples = [(2 * (x + u) / side - 1, 2 * (y + v) / side - 1) for u, v in _SAMPLES]
        hits = [point for point in samples if _is_on(glyph, point)]
        return len(hits) > len(samples) / 2

    return [(x, y) for x in range(side) for y in range(side) if is_covered(x, y)]


def _of_disc(side: int) -> list[Position]:
    middle = (side - 1) / 2
    return [(x, y) for x in range(side) for y in range(side) if math.hypot(x - middle, y - middle) < side / 2 - 0.05]


@functools.lru_cache(maxsize=64)
def is_disc(glyph: Glyph) -> bool:
    """Returns whether the glyph covers points all round three circles, and leaves a corner of its square empty."""
    angles = range(13)  # In radians, so they go round twice.
    points = [(radius * math.cos(angle), radius * math.sin(angle)) for radius in (0.1, 0.55, 0.85) for angle in angles]
    return all(_is_on(glyph, point) for point in points) and not _is_on(glyph, (0.8, 0.8))


def _is_pip(polygon: Sequence[Point]) -> bool:
    reaches = [math.dist(point, _middle(polygon)) for point in polygon]
    return len(polygon) > 8 and max(reaches) < min(0.3, 1.05 * min(reaches))


def _of_pip(pip: Sequence[Point], side: int) -> list[Position]:
    """Returns the dots of a pip, moved onto the grid so that the pips of a die all come out alike."""
    size = math.ceil(side * math.dist(pip[0], _middle(pip)))
    if size == 4:
        size = 3  # A small square looks rounder than a cross.
    left, top = (round((at + 1) * side / 2 - size / 2) for at in _middle(pip))
    return [(left + x, top + y) for x, y in _of_disc(size)]


def _middle(polygon: Sequence[Point]) -> Point:
    return fmean(x for x, _ in polygon), fmean(y for _, y in polygon)


def _is_on(glyph: Glyph, point: Point) -> bool:
    return any(_is_inside(point, polygon) for polygon in glyph.outline)


def _is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    """A ray from a point inside crosses the edge an odd number of times."""
    x, y = point
    edges = zip(polygon, (*polygon[1:], *polygon[:1]), strict=True)
    crossings = 0
    for (ax, ay), (bx, by) in edges:
        spans_the_row = (ay > y) != (by > y)
        if spans_the_row and x < ax + (y - ay) * (bx - ax) / (by - ay):
            crossings += 1
    return crossings % 2 == 1
