"""Where the things of a scene lie, and the view that follows them."""

from __future__ import annotations

import itertools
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
_BADGE = (2.6, 0.56)
_KEY_ROOM = 0.7  # Above and below a hand.
_SEAT_POINTS, _SEAT_UNITS = 60, 0.78  # From a hand's edge to the far edge of its badge.
_CLOSEST = 150  # Points to a table unit.
_ROOM_TO_WANDER = 0.88  # Of the closest zoom, for tiles.
_LOOSEST = 0.66  # Likewise: below it the view closes in.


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
        self._area, self._goal = Rect(0, 0, 0, 0), _UNPLACED
        self.fanned: dict[str, int] = {}
        """The slot of each card in a hand whose cards overlap. A later one lies on top."""

    def spread(self, gestures: ui.Gestures) -> None:
        self.scene = scene = gestures.scene
        self.places, self._sizes, self.tiles = dict(gestures.places), dict(_sizes(scene)), gestures.tiles
        fans = filter(is_fan, gestures.hands)
        self.fanned = {card.id: slot for hand in fans for slot, card in enumerate(hand.cards) if card}
        hands = [hand.id for hand in gestures.hands if hand.places]
        rects = [Rect.around(self.places[thing], *size) for thing, size in self._sizes.items()]
        rects += [Rect.around(self.places[hand], 1, self._sizes[hand][1] + _KEY_ROOM) for hand in hands]
        rects += [Rect.around(badge.at, *_BADGE) for badge in scene.badges if badge.at]
        if rects:
            self._bounds = Rect.holding(rects)

    def start_afresh(self) -> None:
        """Have the view jump to the best one, and not glide there."""
        self.view = self._goal = _UNPLACED

    @property
    def aspect(self) -> float:
        """How many times wider than tall all the things are together."""
        return self._bounds.width / self._bounds.height

    def follow(self, area: Rect, seconds: float, may_wander: bool) -> None:
        """Keep everything within `area`. The view stays still for as long as it can, so that moves can be followed."""
        bounds, goal = self._bounds, self._goal
        closest = min(_CLOSEST, area.width / bounds.width, area.height / bounds.height)
        if any(badge.at for badge in self.scene.badges):
            # Keys and badges do not shrink with the table, so far out they need more than their share of it.
            closest = min(closest, (area.height - 2 * _SEAT_POINTS) / max(CARD[1], bounds.height - 2 * _SEAT_UNITS))
        closest = max(1.0, closest)
        # Round tiles lies a ring of empty cells, which may reach a little beyond the area.
        needed = bounds.grown(-0.4 * may_wander)
        fits = all(area.grown(1).holds(goal.to_window(one)) for one in (needed[:2], (needed.right, needed.bottom)))
        fits = fits and (may_wander or math.dist(goal.to_table(area.centre), bounds.centre) < 0.3)
        is_settled = area == self._area and goal is not _UNPLACED and goal.zoom >= closest * _LOOSEST
        if not (fits and is_settled):
            zoom = (
                goal.zoom if is_settled and goal.zoom <= closest else closest * (_ROOM_TO_WANDER if may_wander else 1)
            )
            goal = View(area.centre[0] - bounds.centre[0] * zoom, area.centre[1] - bounds.centre[1] * zoom, zoom)
            self._area, self._goal = area, goal
        moved = View(*glide(self.view, goal, shares(seconds, (0.14,) * 3)))
        self.view = moved if self.view is not _UNPLACED and math.dist(moved, goal) > 0.2 else goal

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

    def reaches(self, rect: Rect) -> bool:
        """Whether the part of the window that the things take meets the rectangle."""
        bounds, zoom = self._bounds, self.view.zoom
        return rect.meets(Rect(*self.view.to_window(bounds[:2]), bounds.width * zoom, bounds.height * zoom))

    def thing_at(self, point: Point, among: Iterable[str], slack: float = 0) -> str | None:
        """The nearest that lies under the point, or within `slack` table units of it."""
        here = self.view.to_table(point)
        near = [
            thing
            for thing in among
            if thing in self.places and Rect.around(self.places[thing], *self._sizes[thing]).grown(slack).holds(here)
        ]
        top = self._top_of_fan(here)
        near = [thing for thing in near if thing == top or thing not in self.fanned]
        return min(near, key=lambda thing: math.dist(here, self.places[thing]), default=None)

    def _top_of_fan(self, place: Point) -> str | None:
        under = (card for card in self.fanned if Rect.around(self.places[card], *CARD).holds(place))
        return max(under, key=self.fanned.__getitem__, default=None)


def is_fan(hand: Hand) -> bool:
    return any(abs(a[0] - b[0]) < CARD[0] and abs(a[1] - b[1]) < CARD[1] for a, b in itertools.pairwise(hand.places))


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
