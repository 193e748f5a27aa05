"""Where the things of a scene lie, and the view that follows them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from playmat import ui
from playmat.scene import Hand, Pile, Point, Scene, Spot, Square, Tile
from playmat_pyglet.geometry import Rect
from playmat_pyglet.motion import glide, shares

CARD = (1.0, 1.4)
DOCKED_WIDTH = 54
"""Of a tile that waits beside its seat, in points."""
_BADGE = (2.6, 0.46)
_KEY_ROOM = 0.6  # Above and below a hand.
_CLOSEST = 150  # Points to a table unit.


class View(NamedTuple):
    """The table's origin in the window, and the points to a table unit."""

    x: float
    y: float
    zoom: float

    def to_window(self, place: Point) -> Point:
        return self.x + place[0] * self.zoom, self.y + place[1] * self.zoom

    def to_table(self, point: Point) -> Point:
        return (point[0] - self.x) / self.zoom, (point[1] - self.y) / self.zoom


_UNPLACED = View(0, 0, 1)


class Layout:
    def __init__(self) -> None:
        self.scene = Scene()
        self.view = _UNPLACED
        self.places: dict[str, Point] = {}
        """By id, in table units."""
        self.tiles: dict[str, Tile] = {}
        self._sizes: dict[str, Point] = {}
        self._bounds = Rect(0, 0, 1, 1)

    def spread(self, gestures: ui.Gestures) -> None:
        self.scene = scene = gestures.scene
        self.places, self._sizes, self.tiles = dict(gestures.places), dict(_sizes(scene)), gestures.tiles
        hands = [hand.id for hand in gestures.hands if hand.places]
        rects = [Rect.around(self.places[thing], *size) for thing, size in self._sizes.items()]
        rects += [Rect.around(self.places[hand], 1, self._sizes[hand][1] + _KEY_ROOM) for hand in hands]
        rects += [Rect.around(badge.at, *_BADGE) for badge in scene.badges if badge.at]
        if rects:
            left, top = min(rect.left for rect in rects), min(rect.top for rect in rects)
            right, bottom = max(rect.right for rect in rects), max(rect.bottom for rect in rects)
            self._bounds = Rect(left, top, right - left, bottom - top)

    def follow(self, area: Rect, seconds: float) -> None:
        """Move the view on towards one that fits everything into `area`."""
        bounds = self._bounds
        zoom = max(1.0, min(_CLOSEST, area.width / bounds.width, area.height / bounds.height))
        goal = (area.centre[0] - bounds.centre[0] * zoom, area.centre[1] - bounds.centre[1] * zoom, zoom)
        moved = View(*glide(self.view, goal, shares(seconds, (0.11,) * 3)))
        self.view = moved if self.view is not _UNPLACED and math.dist(moved, goal) > 0.2 else View(*goal)

    def dock(self, docks: dict[int, Point]) -> None:
        """Put the tiles that are not on the board yet at their seats' points."""
        beside = dict.fromkeys(docks, 0)
        for tile in self.tiles.values():
            if tile.cell is None:
                seat = tile.seat if tile.seat in docks else min(docks)
                x, y = docks[seat]
                self.places[tile.id] = self.view.to_table((x + beside[seat] * DOCKED_WIDTH, y))
                self._sizes[tile.id] = (DOCKED_WIDTH / self.view.zoom,) * 2
                beside[seat] += 1

    def point(self, thing: str) -> Point:
        return self.view.to_window(self.places[thing])

    def rect(self, thing: str) -> Rect:
        width, height = self._sizes[thing]
        return Rect.around(self.point(thing), width * self.view.zoom, height * self.view.zoom)

    def thing_at(self, point: Point, among: Iterable[str], slack: float = 0) -> str | None:
        """The nearest that lies under the point, or within `slack` table units of it."""
        here = self.view.to_table(point)
        near = [
            thing
            for thing in among
            if thing in self.places and Rect.around(self.places[thing], *self._sizes[thing]).grown(slack).holds(here)
        ]
        return min(near, key=lambda thing: math.dist(here, self.places[thing]), default=None)


def _sizes(scene: Scene) -> Iterator[tuple[str, Point]]:
    """The id and the size of everything on the table."""
    for thing in scene.things:
        if isinstance(thing, Hand) and thing.places:
            xs, ys = zip(*thing.places, strict=True)
            yield thing.id, (max(xs) - min(xs) + CARD[0], max(ys) - min(ys) + CARD[1])
        elif isinstance(thing, Pile | Square):
            yield thing.id, CARD if isinstance(thing, Pile) else (1, 1)
        elif isinstance(thing, Tile | Spot) and thing.cell is not None:
            yield thing.id, (1, 1.12)
    yield from ((card.id, CARD) for card, _ in scene.cards())
