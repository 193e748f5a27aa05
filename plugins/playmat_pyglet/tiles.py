"""Draws hex tiles: lit, turned, lifted, and with the paint that a move would leave."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from playmat.scene import Colour, Point, Scene, Tile
from playmat_pyglet import theme
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import DOCKED_WIDTH, View
from playmat_pyglet.motion import Pose, glide, glide_shares
from playmat_pyglet.shapes import Shape, box, hexagon, outline, symbol
from playmat_pyglet.state import WindowState
from playmat_pyglet.things import ThingsByKind

T = TypeVar("T")
Faces = tuple[Colour | None, ...]

# A tile's pose: x, y, width, turn in sixths, lift, rim, emblem, and then red, green and blue for each face.
_LAGS = (0.06, 0.06, 0.06, 0.07, 0.06, 0.06, 0.09, *(0.06,) * 18)
_SLOW_LAGS = (0.15, 0.15, 0.15, 0.15, *_LAGS[4:])  # For a move that the people have to follow.
_TRAIL_SECONDS = 2.5
_TURN, _LIFT, _LIGHTS = 3, 4, 7  # Indexes into a pose.
_UNLIT = (0.2, 0.245, 0.31)
_WIDTH = 0.965


def turned(faces: Sequence[T], sixths: int) -> tuple[T, ...]:
    """Returns the faces after a turn clockwise."""
    return tuple(faces[(face - sixths) % 6] for face in range(6))


def turn_between(before: Faces, after: Faces, near: float) -> int:
    """Returns the turn that best explains a tile's new faces, and of those the one nearest to `near`."""

    def misfit(sixths: int) -> tuple[int, float]:
        pairs = zip(turned(before, sixths), after, strict=True)
        return sum(2 if old else 1 for old, new in pairs if old != new), abs(sixths - near)

    return min(range(round(near) - 3, round(near) + 3), key=misfit)


class Tiles:
    def __init__(self) -> None:
        self._poses: dict[str, Pose] = {}
        self._tiles: dict[str, Tile] = {}
        self._resting: dict[str, Pose] = {}
        self._shapes: dict[str, tuple[object, Shape, tuple[Shape, ...]]] = {}
        self._moved: tuple[str, Point | None, float] = ("", None, 0.0)
        """The last tile to move, from where, and when."""
        self._preview: tuple[Scene | None, dict[str, Tile]] = (None, {})

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> list[Shape]:
        """Returns the shapes of the tiles that wait or are in the air, which must lie over the badges."""
        layout, shares = state.layout, glide_shares(seconds, _LAGS if state.selection.held else _SLOW_LAGS)
        if layout.things.tiles is not self._tiles:
            self._on_new_scene(state)
        changes = self._previewed_tiles(state)
        bodies: list[Shape] = []
        lifted_shapes: list[Shape] = []
        for name, tile in layout.things.tiles.items():
            shown = changes.get(name, tile)
            goal = self._goal(state, tile, shown)
            pose = self._poses.get(name, goal)
            if pose is not goal:
                pose = glide(pose, goal, shares)
            self._poses[name] = pose
            flight = 0.0 if pose is goal else min(1.0, math.dist(pose[:2], goal[:2]))
            glow, body = self._shapes_of(shown, pose, flight, layout.view, state.patterns)
            if tile.cell is None or flight > 0.05 or pose[_LIFT] > 0.05:
                lifted_shapes += (glow, *body)
            else:
                # A dark tile's shadow hardly shows, and a hundred of them take long to paint.
                if any(shown.faces):
                    frame.add(glow)
                bodies += body
        _draw_spots(frame, state)
        frame.add(*bodies, *self._trail(state))
        return lifted_shapes

    def _trail(self, state: WindowState) -> list[Shape]:
        """Returns fading rings where the last tile came from and, unless the game marks that, where it went."""
        layout, zoom = state.layout, state.layout.view.zoom
        name, source, moved_at = self._moved
        seconds_left = moved_at + _TRAIL_SECONDS - state.seconds
        if seconds_left <= 0 or name not in self._tiles or self._tiles[name].cell is None:
            return []
        rings = []
        if source:
            tint = theme.faded(theme.GOLD, min(seconds_left, 0.5))
            rings.append(outline(layout.view.to_window(source), zoom * 0.88, tint))
        if all(mark.thing != name for mark in state.scene.marks):
            rings.append(outline(layout.point(name), zoom * 1.05, theme.faded(theme.GOLD, seconds_left)))
        return rings

    def _on_new_scene(self, state: WindowState) -> None:
        tiles, places = state.layout.things.tiles, state.layout.places
        self._poses = {name: pose for name, pose in self._poses.items() if name in tiles}
        for name, pose in self._poses.items():
            before, after = self._tiles[name], tiles[name]
            if before.cell != after.cell:
                x, y = self._resting[name][:2]
                source = None if before.cell is None else (x, y)
                self._moved = name, source, state.seconds
                self._poses[name] = _renumbered(pose, turn_between(before.faces, after.faces, pose[_TURN]))
        added = tiles.keys() - self._tiles.keys()
        if len(added) == 1:
            self._moved = added.pop(), None, state.seconds
        self._tiles, self._resting = tiles, {}
        liftable = {gesture.pick for gesture in state.scene.gestures if gesture.targets and gesture.hints}
        for name, tile in tiles.items():
            rim = 0.75 if name in liftable else 0
            emblem = 1 if tile.emblem else 0
            self._resting[name] = (*places[name], _WIDTH, 0, 0, rim, emblem, *_lights(tile.faces))

    def _previewed_tiles(self, state: WindowState) -> dict[str, Tile]:
        """Returns the tiles that the move in hand would change. The one in hand is turned back to how it lay."""
        preview, held = state.selection.preview(), state.selection.held
        if not (held and isinstance(preview, Scene)):
            return {}
        if preview is not self._preview[0]:
            after = {name: tile for name, tile in ThingsByKind(preview).tiles.items() if name in self._tiles}
            if lifted := after.get(held.piece):
                after[lifted.id] = Tile(lifted.id, lifted.cell, turned(lifted.faces, -held.turn), lifted.emblem)
            changed = {name: tile for name, tile in after.items() if tile.faces != self._tiles[name].faces}
            self._preview = preview, changed
        return self._preview[1]

    def _goal(self, state: WindowState, tile: Tile, shown: Tile) -> Pose:
        """Returns the pose towards which the tile glides. `shown` is the tile as the move in hand would leave it."""
        layout, selection, held = state.layout, state.selection, state.selection.held
        resting = self._resting[tile.id]
        in_hand = state.visibly_held if held and held.piece == tile.id else None
        is_pointed_at = (
            not held
            and selection.focus == tile.id
            and not selection.is_private(selection.gestures.presses.get(tile.id))
        )
        if shown is tile and tile.cell is not None and not (in_hand or is_pointed_at):
            return resting
        place, lights = layout.places[tile.id], resting[_LIGHTS:]
        width, turn, lift, rim, emblem = resting[2:_LIGHTS]
        if in_hand:
            turn, lift, rim = in_hand.turn, 1, 1
            if in_hand.target:
                place, lift = layout.places[in_hand.target], 0.45
            elif in_hand.point:
                place = layout.view.to_table(in_hand.point)
        elif tile.cell is None:
            width = DOCKED_WIDTH / layout.view.zoom
        if is_pointed_at:
            lift = 0.7 if selection.by_keys else 0.2
            rim = 1
        if shown is not tile:
            pulse = 0.66 + 0.24 * math.sin(state.seconds * 7)
            strengths = [1 if old == new else pulse for old, new in zip(tile.faces, shown.faces, strict=True)]
            lights = _lights(shown.faces, strengths)
            emblem = pulse if shown.emblem else 0
        return (*place, width, turn, lift, rim, emblem, *lights)

    def _shapes_of(
        self, tile: Tile, pose: Pose, flight: float, view: View, patterns: bool
    ) -> tuple[Shape, tuple[Shape, ...]]:
        key = (pose, flight, view, patterns)
        known = self._shapes.get(tile.id)
        if known is None or known[0] != key:
            known = self._shapes[tile.id] = (key, *_tile(tile, pose, flight, view, patterns))
        return known[1], known[2]


def _lights(faces: Faces, strengths: Sequence[float] = (1,) * 6) -> Pose:
    lights: list[float] = []
    for face, strength in zip(faces, strengths, strict=True):
        lights += _light(face.rgb, strength) if face else _UNLIT
    return tuple(lights)


@lru_cache(64)
def _light(rgb: tuple[int, int, int], strength: float) -> Pose:
    return tuple(dark + (lit / 255 - dark) * strength for dark, lit in zip(_UNLIT, rgb, strict=True))


def _renumbered(pose: Pose, sixths: int) -> Pose:
    """Returns a pose that looks the same, for a tile whose faces have been turned by so many sixths."""
    lights = turned([pose[_LIGHTS + 3 * face :][:3] for face in range(6)], sixths)
    return (*pose[:_TURN], pose[_TURN] - sixths, *pose[_LIFT:_LIGHTS], *(part for light in lights for part in light))


@lru_cache(512)
def _tints(lights: Pose, patterns: tuple[int, ...]) -> tuple[tuple[int, ...], theme.Tint]:
    """Returns the faces as the shader takes them, and the glow that they throw on the mat."""
    faces = [[round(255 * part) for part in lights[3 * face : 3 * face + 3]] for face in range(6)]
    shine = [max(0.0, sum(lights[part::3]) / 6 - _UNLIT[part] * 0.9) for part in range(3)]
    strength = max(*shine, 0.001)
    red, green, blue = (round(255 * part / strength * min(1.0, strength * 5)) for part in shine)
    tints = tuple(part for face, pattern in zip(faces, patterns, strict=True) for part in (*face, pattern))
    return tints, (red, green, blue, round(min(255, 80 + 130 * strength)))


def _tile(tile: Tile, pose: Pose, flight: float, view: View, patterns: bool) -> tuple[Shape, tuple[Shape, ...]]:
    x, y, width, turn, lift, rim, emblem = pose[:_LIGHTS]
    lift = max(lift, flight)
    centre, size, angle = view.to_window((x, y)), view.zoom * width * (1 + 0.13 * lift), turn * math.pi / 3
    numbers = tuple([face.pattern % 6 if face and patterns else 0 for face in tile.faces])
    faces, shine = _tints(pose[_LIGHTS:], numbers)
    glow = box(Rect.around((centre[0], centre[1] + size * 0.1 * lift), size, size), size, shine, blur=size * 0.3)
    body = hexagon(centre, size, angle, faces, rim=rim, hub=emblem, patterned=patterns)
    if not tile.emblem:
        return glow, (body,)
    return glow, (body, symbol(tile.emblem, centre, size * 0.185 * emblem, theme.WHITE))


def _draw_spots(frame: Frame, state: WindowState) -> None:
    """Draws where a tile may go: the one in hand, the only one that can move, or the one that is pointed at."""
    layout, selection, held = state.layout, state.selection, state.selection.held
    carries = [gesture for gesture in state.scene.gestures if gesture.targets]
    gesture = selection.gestures.carries.get(selection.focus or "")
    if held:
        gesture = held.gesture
    elif len(carries) == 1:
        gesture = carries[0]
    if not gesture or selection.is_private(gesture):
        return
    targets = gesture.targets if gesture.hints is None else gesture.hints
    tint = theme.faded(theme.QUIET if gesture.hints is None else theme.HINT, 0.7 if held else 0.35)
    for spot in layout.things.spots:
        if spot.id in targets:
            frame.add(outline(layout.point(spot.id), layout.view.zoom * 0.88, tint))
    if held and held.piece in layout.things.tiles and layout.things.tiles[held.piece].cell is not None:
        frame.add(outline(layout.point(held.piece), layout.view.zoom * 0.88, theme.EDGE))
