"""Draws what is on a face: glyphs, text, and the pips and corners of a playing card."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from playmat.scene import DECK, Face, Glyph, Point
from playmat_pyglet import theme
from playmat_pyglet.fonts import Fonts
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import Shape, box, symbol
from playmat_pyglet.theme import Tint

# For each count: the radius of a pip, and the places of them all.
_PIPS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.33, ((0, 0),)),
    2: (0.245, ((0, -0.29), (0, 0.29))),
    3: (0.19, ((-0.19, -0.41), (0, 0), (0.19, 0.41))),
    4: (0.18, ((-0.21, -0.28), (0.21, -0.28), (-0.21, 0.28), (0.21, 0.28))),
    5: (0.165, ((-0.235, -0.4), (0.235, -0.4), (0, 0), (-0.235, 0.4), (0.235, 0.4))),
}
_RANKS = {card.face: card.rank for card in DECK}
# For each number of the deck: how far down the pips of the two side columns are, and those of the middle one.
_COLUMNS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_LONGEST_INDEX = 3
_LEAST_DISTANCE = 90
"""Between the colours of a piece and its ground, as points of red, green and blue, for it to stand out."""


class Surface(NamedTuple):
    """What a face is drawn on. Places on it are measured from its centre, in parts of its width `size`."""

    fonts: Fonts
    centre: Point
    size: float
    angle: float = 0
    squeeze: float = 1
    """How much of its width shows while it turns over."""

    def point(self, at: Point) -> Point:
        x, y = at[0] * self.squeeze * self.size, at[1] * self.size
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.centre[0] + x * cos - y * sin, self.centre[1] + x * sin + y * cos

    def upside_down(self) -> Surface:
        return self._replace(angle=self.angle + math.pi)

    def glyph(self, glyph: Glyph, at: Point, radius: float, tint: Tint, pattern: int = 0) -> Shape:
        at, radius = self.point(at), radius * self.size
        return symbol(glyph, at, radius, tint, angle=self.angle, squeeze=self.squeeze, pattern=pattern)

    def text(self, text: str, at: Point, height: float, room: float, tint: Tint) -> Iterator[Shape]:
        size = self.size
        return self.fonts.fitted(text, self.point(at), height * size, room * size, tint, self.angle, self.squeeze)


def is_playing_card(face: Face) -> bool:
    return face in _RANKS


def card_front(face: Face, card: Surface, patterns: bool) -> Iterator[Shape]:
    if not face.text:
        yield from _glyphs(face, card, patterns, 0.86 if patterns and face.count > 1 else 1)
        return
    ink = theme.legible(theme.solid(face.colour.rgb), theme.PAPER)
    if len(face.text) <= _LONGEST_INDEX:
        for corner in (card, card.upside_down()):
            yield from corner.text(face.text, (-0.345, -0.53), 0.27, 0.27, ink)
            if face.count:
                yield corner.glyph(face.glyph, (-0.355, -0.31), 0.088, ink)
    if is_playing_card(face):
        yield from _deck_picture(face, _RANKS[face], card, ink)
    else:
        yield from _text_over_glyphs(face, card, ink, patterns)


def piece(face: Face, cell: Surface, ground: Tint, patterns: bool) -> Iterator[Shape]:
    """Yields a face that lies straight on a cell, whose colour is `ground`. One of much that colour gets a plate."""
    if face.count and math.dist(face.colour.rgb, ground[:3]) < _LEAST_DISTANCE:
        ground = theme.mixed(ground, theme.text_on(ground), 0.6)
        yield box(Rect.around(cell.centre, 0.82 * cell.size, 0.82 * cell.size), 0.41 * cell.size, ground)
    if face.text:
        ink = theme.legible(theme.solid(face.colour.rgb), ground)
        yield from _text_over_glyphs(face, cell._replace(size=cell.size * (0.85 if face.count else 1)), ink, patterns)
    else:
        yield from _glyphs(face, cell._replace(size=cell.size * (1.18 if face.count == 1 else 0.68)), patterns)


def _glyphs(face: Face, surface: Surface, patterns: bool, shrink: float = 1) -> Iterator[Shape]:
    """Each glyph lies over a darker copy that gives it an edge. `shrink` leaves room above for the colour's name."""
    radius, pips = _PIPS.get(face.count) or _many_pips(face.count)
    radius *= (shrink + 1) / 2
    places = [(x, y * shrink + (1 - shrink) * 0.6) for x, y in pips]
    tint = theme.solid(face.colour.rgb)
    for x, y in places:
        yield surface.glyph(face.glyph, (x + 0.007, y + 0.014), radius, theme.mixed(tint, theme.BLACK, 0.42))
    for place in places:
        yield surface.glyph(face.glyph, place, radius, tint, face.colour.pattern if patterns else 0)


def _many_pips(count: int) -> tuple[float, tuple[Point, ...]]:
    columns = max(1, math.ceil(math.sqrt(max(0, count) / 1.5)))
    rows = max(1, math.ceil(count / columns))
    pitch = min(0.84 / columns, 1.14 / rows)
    cells = (divmod(number, columns) for number in range(count))
    return pitch * 0.43, tuple(((x - (columns - 1) / 2) * pitch, (y - (rows - 1) / 2) * pitch) for y, x in cells)


def _text_over_glyphs(face: Face, surface: Surface, ink: Tint, patterns: bool) -> Iterator[Shape]:
    room = 0.84 if len(face.text) > _LONGEST_INDEX else 0.66
    yield from surface.text(face.text, (0, -0.17 if face.count else 0), 0.46 if face.count else 0.62, room, ink)
    size = surface.size * (0.62 if face.count == 1 else 0.42)
    yield from _glyphs(face, surface._replace(centre=surface.point((0, 0.28)), size=size), patterns)


def _deck_picture(face: Face, rank: int, card: Surface, ink: Tint) -> Iterator[Shape]:
    if rank == 1:
        yield card.glyph(face.glyph, (0, 0), 0.25, ink)
    elif rank in _COLUMNS:
        sides, middle = _COLUMNS[rank]
        for across, down in (*((x, y) for x in (-0.125, 0.125) for y in sides), *((0, y) for y in middle)):
            half = card.upside_down() if down > 0 else card
            yield half.glyph(face.glyph, (across, -0.42 * abs(down)), 0.092 if sides else 0.125, ink)
    else:
        portrait = Rect.around(card.centre, card.size * 0.46 * card.squeeze, card.size * 1.04)
        yield box(
            portrait, card.size * 0.05, (250, 232, 184, 255), foot=(238, 208, 140, 255), rim=ink, angle=card.angle
        )
        yield card.glyph(theme.COURT[rank - 11], (0, -0.32), 0.17, ink)
        yield from card.text(face.text, (0, 0), 0.36, 0.38, ink)
        yield card.glyph(face.glyph, (0, 0.33), 0.125, ink)
