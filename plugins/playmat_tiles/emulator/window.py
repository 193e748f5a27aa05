"""The window in which virtual tiles are dragged, turned and clicked."""

from __future__ import annotations

import itertools
import math
import time

import pyglet
from pyglet import shapes
from pyglet.window import key, mouse

from playmat.scene import Point
from playmat_tiles.emulator.cluster import VirtualCluster
from playmat_tiles.emulator.socket_port import SocketPort
from playmat_tiles.emulator.tile import glow, on_screen
from playmat_tiles.poses import Cell, Pose, centre

WIDTH, HEIGHT = 900, 700
PITCH = 84
"""Pixels from the middle of a tile to the middle of its neighbour."""

_HELP = "Drag to move  ·  Shift-drag slides all  ·  Wheel or right click turns  ·  Click presses  ·  C pulls the cable"
_DRAG_PIXELS = 8
_UNLIT = (46, 49, 58)


def _corner(x: float, y: float, radius: float, sixths: float) -> Point:
    return x + radius * math.cos(sixths * math.pi / 3), y - radius * math.sin(sixths * math.pi / 3)


class _Drawing:
    """One tile: six wedges round a button. The dot marks its first face, so that a turn can be seen."""

    def __init__(self, batch: pyglet.graphics.Batch, cabled: bool) -> None:
        below, above = pyglet.graphics.Group(0), pyglet.graphics.Group(1)
        self._wedges = [shapes.Triangle(0, 0, 0, 0, 0, 0, batch=batch, group=below) for _ in range(6)]
        colour = (235, 235, 235) if cabled else (22, 24, 30)
        self._button = shapes.Circle(0, 0, PITCH * 0.13, color=colour, batch=batch, group=above)
        self._dot = shapes.Circle(0, 0, PITCH * 0.03, color=(22, 24, 30), batch=batch, group=above)

    def update(self, at: Point, turn: int, colours: list[tuple[int, ...]]) -> None:
        for face, (wedge, colour) in enumerate(zip(self._wedges, colours, strict=True)):
            wedge.position = tip = _corner(*at, PITCH * 0.025, face + turn)
            wedge.x2, wedge.y2 = _corner(*tip, PITCH * 0.52, face + turn - 0.5)
            wedge.x3, wedge.y3 = _corner(*tip, PITCH * 0.52, face + turn + 0.5)
            unlit = 1 - max(colour) / 255
            red, green, blue = (
                light + int(dark * unlit) for light, dark in zip(on_screen(colour), _UNLIT, strict=True)
            )
            wedge.color = red, green, blue
        self._button.position = at
        self._dot.position = _corner(*at, PITCH * 0.22, turn)


class TileWindow:
    def __init__(self, cluster: VirtualCluster, port: SocketPort) -> None:
        self._cluster, self._port = cluster, port
        self._window = pyglet.window.Window(WIDTH, HEIGHT, "playmat tiles", resizable=True)
        self._window.push_handlers(self)
        self._batch = pyglet.graphics.Batch()
        self._drawings = [_Drawing(self._batch, tile == 0) for tile in range(len(cluster.tiles))]
        self._help = pyglet.text.Label(_HELP, 14, 14, font_size=11, color=(160, 165, 178), batch=self._batch)
        self._status = pyglet.text.Label("", 14, 38, font_size=11, batch=self._batch)
        self._started = time.monotonic()
        self._plugged = True
        self._pointer: Point = (0, 0)
        self._grabbed: tuple[int, Point] | None = None
        self._turn_in_hand = 0
        self._slid: Point = (0, 0)

    def run(self) -> None:
        pyglet.clock.schedule_interval(self._pass_time, 1 / 120)
        pyglet.app.run(1 / 30)

    def _pass_time(self, seconds: float) -> None:
        data = self._port.read()
        self._cluster.write(data if self._plugged else b"")
        self._cluster.run(int((time.monotonic() - self._started) * 1000) - self._cluster.now)
        data = self._cluster.read()
        self._port.write(data if self._plugged else b"")

    def _pixel(self, cell: Cell) -> Point:
        (x, y), (right, up) = centre(cell), self._slid
        return self._window.width / 2 + right + x * PITCH, self._window.height / 2 + up - y * PITCH

    def _cells_near(self, at: Point) -> list[Cell]:
        """Returns the cells round a pixel, the nearest first."""
        x, y = self._pixel((0, 0))
        r = round((y - at[1]) / (PITCH * 3**0.5 / 2))
        q = round((at[0] - x) / PITCH - r / 2)
        cells = itertools.product(range(q - 3, q + 4), range(r - 3, r + 4))
        return sorted(cells, key=lambda cell: math.dist(self._pixel(cell), at))

    def _tile_on(self, cell: Cell) -> int | None:
        return next((tile for tile, pose in enumerate(self._cluster.poses) if pose and pose.cell == cell), None)

    def _turn(self, at: Point, sixths: int) -> None:
        tile = self._grabbed[0] if self._grabbed else self._tile_on(self._cells_near(at)[0])
        if tile is not None and (pose := self._cluster.poses[tile]):
            self._cluster.put(tile, Pose(pose.cell, (pose.turn + sixths) % 6))
        elif tile is not None:
            self._turn_in_hand = (self._turn_in_hand + sixths) % 6

    # pyglet's events

    def on_draw(self) -> None:
        pyglet.gl.glClearColor(0.07, 0.075, 0.095, 1)
        self._window.clear()
        for drawing, tile, pose in zip(self._drawings, self._cluster.tiles, self._cluster.poses, strict=True):
            at, turn = (self._pixel(pose.cell), pose.turn) if pose else (self._pointer, self._turn_in_hand)
            drawing.update(at, turn, glow(tile.picture, self._cluster.now))
        state = "connected" if self._port.connected else "waiting for playmat"
        status = f"{self._port.url}: {state if self._plugged else 'cable pulled'}  ·  The white button has the cable"
        if status != self._status.text:
            self._status.text = status
        self._batch.draw()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.RIGHT:
            self._turn((x, y), 1)
        elif button == mouse.LEFT and not modifiers & key.MOD_SHIFT:
            tile = self._tile_on(self._cells_near((x, y))[0])
            self._grabbed = None if tile is None else (tile, (x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._pointer = x, y
        if self._grabbed:
            tile, start = self._grabbed
            if (pose := self._cluster.poses[tile]) and math.dist(start, (x, y)) > _DRAG_PIXELS:
                self._turn_in_hand = pose.turn
                self._cluster.put(tile, None)
        elif modifiers & key.MOD_SHIFT:
            self._slid = self._slid[0] + dx, self._slid[1] + dy

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT and self._grabbed:
            tile, _ = self._grabbed
            self._grabbed = None
            if self._cluster.poses[tile]:
                self._cluster.press(tile)
            else:
                cell = next(cell for cell in self._cells_near((x, y)) if self._tile_on(cell) is None)
                self._cluster.put(tile, Pose(cell, self._turn_in_hand))

    def on_mouse_scroll(self, x: int, y: int, across: float, up: float) -> None:
        if up:
            self._turn((x, y), -1 if up > 0 else 1)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == key.C:
            self._plugged = not self._plugged
