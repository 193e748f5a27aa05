"""Decodes the PNG file of a scene's picture."""

from __future__ import annotations

import itertools
from functools import lru_cache
from typing import Any

import attrs
import pyglet.extlibs.png

MOST_BITMAPS = 256
"""How many pictures are kept decoded."""


@attrs.frozen(eq=False)
class Bitmap:
    width: int
    height: int
    pixels: bytes
    """A byte each for red, green, blue and opacity, top row first."""


@lru_cache(MOST_BITMAPS)
def bitmap_of(png: bytes) -> Bitmap | None:
    """Returns `None` if the file is broken."""
    # pyglet.image.load picks a decoder by what is installed, and they differ in the layout of their pixels.
    decoder: Any = pyglet.extlibs.png
    try:
        width, height, rows, _ = decoder.Reader(bytes=png).asRGBA8()
        pixels = b"".join(bytes(row) for row in itertools.islice(rows, height))
    except Exception:  # The decoder raises errors of many kinds for a damaged file.
        return None
    if not pixels or len(pixels) != 4 * width * height:
        return None
    return Bitmap(width, height, pixels)
