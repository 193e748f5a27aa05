"""The things on a table, and how they look."""

from __future__ import annotations

from typing import Literal

import attrs

Point = tuple[float, float]

HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""The step to the neighbour across each face of a hex tile: east first, then clockwise."""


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


@attrs.frozen
class Card:
    """Face down if `face` is `None`, and then its id says nothing about it."""

    id: str
    face: Face | None = None
    origin: str | None = None
    """The pile from which to slide it when its id is new."""


@attrs.frozen
class Pile:
    id: str
    at: Point
    size: int
    cards: tuple[Card, ...] = ()
    """The top few, topmost last."""
    seat: int | None = None
    """Its owner, or `None` for a pile in the middle."""
    shared_by: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    """The seats that may play on it, where not all may."""


@attrs.frozen
class Hand:
    """A row of slots. A card keeps its slot, and so its key, for as long as it is held."""

    id: str
    seat: int
    places: tuple[Point, ...]
    cards: tuple[Card | None, ...]


@attrs.frozen
class Tile:
    """A hex tile, its faces in the order of `HEX_STEPS`."""

    id: str
    cell: tuple[int, int] | None
    """`None` while it waits beside the board, with `seat`."""
    faces: tuple[Colour | None, ...]
    emblem: Glyph | None = None
    """Marks a special tile."""
    seat: int | None = None


@attrs.frozen
class Spot:
    """A hex cell with no tile on it: one to aim a tile at, or a cell of a board."""

    id: str
    cell: tuple[int, int]
    face: Face | None = attrs.field(default=None, kw_only=True)
    colour: Colour | None = attrs.field(default=None, kw_only=True)
    """Of the cell itself."""


@attrs.frozen
class Square:
    """A cell of a grid, as `(column, row)`."""

    id: str
    cell: tuple[int, int]
    face: Face | None = None
    colour: Colour | None = attrs.field(default=None, kw_only=True)
    """Of the cell itself."""


Thing = Pile | Hand | Tile | Spot | Square
