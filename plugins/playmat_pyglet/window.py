"""The window itself: turns pyglet's events into points and key names, and shows a frame when it has changed."""

from __future__ import annotations

import gc
import math
import time
from collections.abc import Callable, Sequence

import pyglet.window
from pyglet import gl
from pyglet.window import key, mouse

import playmat
from playmat import ui
from playmat.scene import Point
from playmat_pyglet import theme
from playmat_pyglet.fonts import Fonts, Style
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.painter import Painter
from playmat_pyglet.picture import Picture
from playmat_pyglet.shapes import Mark, box, hexagon, outline, symbol
from playmat_pyglet.state import WindowState

WIDTH, HEIGHT = 1040, 720
"""In points. A window of any size shows about this many, so everything grows and shrinks with it."""

_LONGEST_FRAME_SECONDS = 0.1
_DRAG_POINTS = 12  # A click made in a hurry slips a little.
_KEY_NAMES = {
    **{code: chr(code) for code in range(ord("!"), ord("~") + 1)},
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{getattr(key, name.upper()): name for name in ("space", "enter", "escape", "tab", "backspace", "delete")},
    **{getattr(key, name.upper()): name for name in ("left", "right", "up", "down", "pageup", "pagedown", "f1", "f2")},
    key.NUM_ENTER: "enter",
    key.user_key(23): "tab",  # What X11 makes of Shift+Tab.
}


class Window(playmat.Display):
    def __init__(self, host: playmat.Host, keys: Sequence[str], patterns: bool) -> None:
        self._host = host
        self.clock: Callable[[], float] = time.perf_counter
        self._native = _open(f"{host.title} - playmat")
        try:
            self._painter = Painter()
            self._pixels = (0, 0)
            self._fonts = Fonts(_scale(*self._native.get_framebuffer_size()))
            self._fit()
            self._warm_up()
        except Exception:
            self._native.close()
            raise
        self.state = WindowState(host, keys, patterns)
        self._mouse, self._keyboard, self._picture = ui.Mouse(self.state), ui.Keyboard(self.state), Picture()
        self.shown: list[list[Mark]] = []
        self._seconds = 0.0
        self._pointer: Point | None = None
        self._pressed_at: Point = (0, 0)
        self._native.push_handlers(self)
        host.bus.subscribe(playmat.GameStarted, self._clear_table)
        # A full collection would otherwise walk all that has been imported, and drop two frames in mid-game.
        gc.freeze()

    def poll(self) -> None:
        now = self.clock()
        self._seconds = max(0, min(now - self.state.seconds, _LONGEST_FRAME_SECONDS))
        self.state.update(round(now * 1000))
        self._native.switch_to()
        self._native.dispatch_events()
        self._mouse.settle()
        if not self.state.selection.by_keys and self._pointer:  # Things move under a pointer that lies still.
            self._mouse.move(self.state.thing_at(self._pointer), self._pointer)

    def show(self) -> None:
        self._fit()
        self.state.update()
        scale = self._fonts.scale
        # Some window managers ignore the least size. What does not fit is then cut off.
        area = Rect(0, 0, max(WIDTH * 0.9, self._pixels[0] / scale), max(HEIGHT * 0.9, self._pixels[1] / scale))
        frame = Frame(area, self._fonts)
        self._picture.draw(frame, self.state, self._seconds)
        self.state.clickable = frame.buttons
        if frame.layers != self.shown:
            self.shown = frame.layers
            self._painter.paint(frame.layers)
            self._native.flip()

    def close(self) -> None:
        gc.unfreeze()
        self._native.close()

    # pyglet calls these by name.

    def on_key_press(self, code: int, modifiers: int) -> bool:
        """pyglet sends this once, however long the key is held."""
        if code in _KEY_NAMES and not modifiers & (key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND):
            name = _KEY_NAMES[code]
            if modifiers & key.MOD_SHIFT:
                name = name.upper() if len(name) == 1 else "shift+tab" if name == "tab" else name
            self._keyboard.press(name)
        return True  # Or else Escape would close the window.

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._move(x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._move(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._pressed_at = self._point(x, y)
            self._mouse.press(self._move(x, y))
        elif button == mouse.RIGHT:
            self.state.selection.turn(1)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._mouse.release(self._move(x, y), self._pointer)

    def on_mouse_scroll(self, x: int, y: int, across: float, up: float) -> None:
        self._mouse.wheel(-up)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._pointer = self.state.selection.focus = None

    def on_expose(self) -> None:
        self.shown = []
        self._painter.forget()

    def on_close(self) -> bool:
        self._host.control("quit")
        return True

    def _move(self, x: float, y: float) -> str | None:
        """Returns the thing under the pointer."""
        self._pointer = self._point(x, y)
        if math.dist(self._pointer, self._pressed_at) > _DRAG_POINTS:
            self._mouse.drag()
        thing = self.state.thing_at(self._pointer)
        self._mouse.move(thing, self._pointer)
        return thing

    def _point(self, x: float, y: float) -> Point:
        """The inverse of what the painter does. pyglet counts pixels from the bottom."""
        return x / self._fonts.scale, (self._pixels[1] - y) / self._fonts.scale

    def _fit(self) -> None:
        width, height = (max(1, side) for side in self._native.get_framebuffer_size())
        if (width, height) != self._pixels:
            self._pixels, self.shown = (width, height), []
            if _scale(width, height) != self._fonts.scale:
                self._fonts = Fonts(_scale(width, height))
            self._painter.fit(width, height, self._fonts.scale)

    def _warm_up(self) -> None:
        """A driver compiles each program when it is first used, which would stall a frame of the game."""
        self._fonts.warm_up()
        marks = [box(Rect(0, 0, 9, 9), 0, theme.CLEAR), *self._fonts.line("a", Style.BODY, (9, 9), theme.CLEAR)]
        marks.append(outline((9, 9), 9, theme.CLEAR))
        for patterned in (False, True):
            marks.append(hexagon((9, 9), 9, 0, (), rim=0, hub=0, patterned=patterned))
            marks.append(symbol(theme.DISC, (9, 9), 9, theme.CLEAR, pattern=patterned))
        self._painter.paint([marks])
        gl.glFinish()

    def _clear_table(self, event: playmat.GameStarted) -> None:
        self._picture = Picture()


def _scale(width: int, height: int) -> float:
    """Pixels to a point. It goes in steps, so that the fonts last while the window's edge is dragged."""
    return max(0.5, math.floor(min(width / WIDTH, height / HEIGHT) * 8 + 0.2) / 8)


def _open(caption: str) -> pyglet.window.BaseWindow:
    screen = pyglet.display.get_display().get_default_screen()
    # pyglet multiplies the size by the screen's scale. A Mac measures its screen before that, and the others after.
    dpi_scale = 1 if pyglet.compat_platform == "darwin" else screen.get_scale()
    share = min(1.0, 0.95 * screen.width / (WIDTH * dpi_scale), 0.9 * screen.height / (HEIGHT * dpi_scale))
    config = gl.Config(double_buffer=True, major_version=3, minor_version=3)  # type: ignore[abstract]
    # The host keeps the pace, and waiting for the screen as well would hold up other renderers.
    window: pyglet.window.BaseWindow = pyglet.window.Window(
        round(WIDTH * share), round(HEIGHT * share), caption, resizable=True, vsync=False, config=config
    )
    window.set_minimum_size(WIDTH // 2, HEIGHT // 2)
    return window
