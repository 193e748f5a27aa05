"""Where the parts of a scene lie, and the view that follows them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from typing import NamedTuple

from playmat.scene import Box, Hand, Point, Scene
from playmat_pyglet.geometry import Rect
from playmat_pyglet.motion import glide, glide_shares
from playmat_pyglet.things import ThingsByKind

CARD = (1.0, 1.4)
"""The width and the height of a card, in table units."""
DOCKED_WIDTH = 54
"""The width of a tile that waits beside its seat, in points."""
_BADGE = (2.6, 0.56)
_KEY_ROOM = 0.35  # Above and below a hand, in table units.
_SEAT_POINTS, _SEAT_UNITS = 60, 0.78  # From a hand's edge to the far edge of its badge.
_GREATEST_ZOOM = 150
# These two are shares of the greatest zoom at which everything fits.
_ZOOM_FOR_TILES = 0.88  # Tiles move about, so they get room to spare.
_LEAST_ZOOM = 0.66  # Below this the view zooms in again.
_VIEW_LAGS = (0.14, 0.14, 0.14)


class View(NamedTuple):
    """Where the table's origin is in the window, and how many points a table unit has."""

    x: float
    y: float
    zoom: float

    def to_window(self, place: Point) -> Point:
        return self.x + place[0] * self.zoom, self.y + place[1] * self.zoom

    def to_table(self, point: Point) -> Point:
        return (point[0] - self.x) / self.zoom, (point[1] - self.y) / self.zoom

    def rect_of(self, box: Box) -> Rect:
        """Returns where a box on the table is in the window."""
        return Rect(*self.to_window((box.left, box.top)), box.width * self.zoom, box.height * self.zoom)


_NO_VIEW = View(0, 0, 1)


class Layout:
    def __init__(self) -> None:
        self.scene = Scene()
        self.things = ThingsByKind(self.scene)
        self.view = _NO_VIEW
        self.places: dict[str, Point] = {}
        """The centre of each part, in table units."""
        self.fanned: dict[str, int] = {}
        """The slot of each card in a hand whose cards overlap. A later one lies on top."""
        self._boxes: dict[str, Box] = {}
        self._heights: dict[str, int] = {}
        """For each part that lies on another, a number that is greater the nearer it is to the top."""
        self._bounds = Rect(0, 0, 1, 1)
        self._area = Rect(0, 0, 0, 0)
        self._goal = _NO_VIEW

    def set_scene(self, scene: Scene) -> None:
        self.scene, self.things = scene, ThingsByKind(scene)
        parts = list(scene.parts())
        self._boxes = {part.id: part.box for part in parts if part.box}
        self._heights = {part.id: number for number, part in enumerate(parts) if part.within}
        self.places = {part: box.centre for part, box in self._boxes.items()}
        fans = filter(is_fan, self.things.hands)
        self.fanned = {card.id: slot for hand in fans for slot, card in enumerate(hand.cards) if card}

        boxes = list(self._boxes.values())
        boxes += [Box.around(badge.at, *_BADGE) for badge in scene.badges if badge.at]
        for hand in self.things.hands:
            if hand.places:
                row = self._boxes[hand.id]
                boxes.append(Box.around(row.centre, row.width, row.height + 2 * _KEY_ROOM))
        if boxes:
            self._bounds = Rect.holding(boxes)

    def reset_view(self) -> None:
        """Makes the view jump to its next goal, where it would otherwise glide."""
        self.view = self._goal = _NO_VIEW

    @property
    def aspect(self) -> float:
        """How many times wider than tall all the things are together."""
        return self._bounds.width / self._bounds.height

    def follow(self, area: Rect, seconds: float, has_moving_tiles: bool) -> None:
        """Keeps everything within `area`. The view stays still for as long as it can, so that moves can be followed."""
        fitting_zoom = self._fitting_zoom(area)
        has_goal = area == self._area and self._goal is not _NO_VIEW and self._goal.zoom >= fitting_zoom * _LEAST_ZOOM
        if not (has_goal and self._goal_shows_all(area, has_moving_tiles)):
            if has_goal and self._goal.zoom <= fitting_zoom:
                zoom = self._goal.zoom
            elif has_moving_tiles:
                zoom = fitting_zoom * _ZOOM_FOR_TILES
            else:
                zoom = fitting_zoom
            x, y = self._bounds.centre
            self._area, self._goal = area, View(area.centre[0] - x * zoom, area.centre[1] - y * zoom, zoom)
        moved = View(*glide(self.view, self._goal, glide_shares(seconds, _VIEW_LAGS)))
        has_arrived = self.view is _NO_VIEW or math.dist(moved, self._goal) <= 0.2
        self.view = self._goal if has_arrived else moved

    def _fitting_zoom(self, area: Rect) -> float:
        """Returns the greatest zoom at which everything fits in the area."""
        bounds = self._bounds
        zoom = min(_GREATEST_ZOOM, area.width / bounds.width, area.height / bounds.height)
        if any(badge.at for badge in self.scene.badges):
            # Keys and badges do not shrink with the table, so at a small zoom they need more than their share of it.
            zoom = min(zoom, (area.height - 2 * _SEAT_POINTS) / max(CARD[1], bounds.height - 2 * _SEAT_UNITS))
        return max(1.0, zoom)

    def _goal_shows_all(self, area: Rect, has_moving_tiles: bool) -> bool:
        if has_moving_tiles:
            # Round the tiles lies a ring of empty cells, which may reach a little beyond the area.
            needed = self._goal.rect_of(self._bounds.grown(-0.4))
        elif math.dist(self._goal.to_table(area.centre), self._bounds.centre) < 0.3:
            needed = self._goal.rect_of(self._bounds)
        else:
            return False
        room = area.grown(1)
        return room.contains((needed.left, needed.top)) and room.contains((needed.right, needed.bottom))

    def dock(self, docks: dict[int, Point]) -> None:
        """Puts the tiles that are not on the board yet in a row at their seats' points."""
        docked = dict.fromkeys(docks, 0)
        width = DOCKED_WIDTH / self.view.zoom
        for tile in self.things.tiles.values():
            if tile.cell is None:
                seat = tile.seat if tile.seat in docks else min(docks)
                x, y = docks[seat]
                self.places[tile.id] = self.view.to_table((x + docked[seat] * DOCKED_WIDTH, y))
                self._boxes[tile.id] = Box.around(self.places[tile.id], width, width)
                docked[seat] += 1

    def point(self, part: str) -> Point:
        """Returns the centre of a part in the window."""
        return self.view.to_window(self.places[part])

    def rect(self, part: str) -> Rect:
        return self.view.rect_of(self._boxes[part])

    def reaches(self, rect: Rect) -> bool:
        """Returns whether the rectangle overlaps the room that the things take."""
        return rect.overlaps(self.view.rect_of(self._bounds))

    def part_at(self, point: Point, among: Iterable[str], slack: float = 0) -> str | None:
        """Returns the topmost or else the nearest part under the point, or within `slack` table units of it."""
        place = self.view.to_table(point)
        fanned_here = [card for card in self.fanned if self._is_at(card, place)]
        top_of_fan = max(fanned_here, key=lambda card: self.fanned[card], default=None)
        near = [
            part
            for part in among
            if part in self._boxes
            and self._is_at(part, place, slack)
            and (part not in self.fanned or part == top_of_fan)
        ]
        stacked = [part for part in near if part in self._heights and self._is_at(part, place)]
        if stacked:
            return max(stacked, key=lambda part: self._heights[part])
        return min(near, key=lambda part: math.dist(place, self.places[part]), default=None)

    def _is_at(self, part: str, place: Point, slack: float = 0) -> bool:
        left, top, width, height = self._boxes[part]
        x, y = place
        return left - slack <= x <= left + width + slack and top - slack <= y <= top + height + slack


def is_fan(hand: Hand) -> bool:
    """Returns whether its cards overlap."""
    return any(abs(a[0] - b[0]) < CARD[0] and abs(a[1] - b[1]) < CARD[1] for a, b in itertools.pairwise(hand.places))
