"""Fills a glyph's outline into a square of pixels. The edges are hard: shrinking it is what smooths them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from playmat.scene import Glyph, Point

SIDE = 512
_FULL = b"\xff" * SIDE


class Stencil:
    def __init__(self, glyph: Glyph) -> None:
        self._outline = glyph.outline
        self.reach = 1.12 * max([0.1, *(abs(part) for polygon in glyph.outline for xy in polygon for part in xy)])
        """From the middle to the edge, in the glyph's units. It leaves a margin for the smoothing."""

    def pixels(self) -> bytes:
        """Returns one byte for each pixel, top row first."""
        pixels = bytearray(SIDE * SIDE)
        for polygon in self._outline:
            corners = [((x / self.reach + 1) * SIDE / 2, (y / self.reach + 1) * SIDE / 2) for x, y in polygon]
            for row, start, end in _spans(corners):
                pixels[row * SIDE + start : row * SIDE + end] = _FULL[: end - start]
        return bytes(pixels)


@cache
def stencil_of(glyph: Glyph) -> Stencil:
    return Stencil(glyph)


def _spans(corners: list[Point]) -> Iterator[tuple[int, int, int]]:
    crossings: dict[int, list[int]] = defaultdict(list)
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        for row in range(math.ceil(min(y0, y1) - 0.5), math.ceil(max(y0, y1) - 0.5)):
            crossings[row].append(round(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0)))
    for row, columns in crossings.items():
        columns.sort()
        for start, end in zip(columns[::2], columns[1::2], strict=True):
            yield row, start, end
