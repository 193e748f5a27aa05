"""The window itself: turns pyglet's events into points and key names, and shows a frame when it has changed."""

from __future__ import annotations

import gc
import math
import time
from collections.abc import Callable, Sequence

import pyglet.app
from pyglet import gl
from pyglet.window import mouse

import playmat
from playmat import ui
from playmat.scene import Point
from playmat_pyglet import event_loop, theme
from playmat_pyglet.fonts import Fonts, TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.opening import HEIGHT, WIDTH, open_native
from playmat_pyglet.painter import Painter
from playmat_pyglet.screens import Screens
from playmat_pyglet.shapes import Shape, box, hexagon, outline, symbol
from playmat_pyglet.speaker import Speaker
from playmat_pyglet.state import WindowState

_LONGEST_FRAME_SECONDS = 0.1
_DRAG_POINTS = 12  # A click made in a hurry slips a little.
_ROWS_A_NOTCH = 2
_REPEAT_AFTER_MS, _REPEAT_EVERY_MS = 400, 70


class Window(playmat.Display):
    needs_loop = False

    def __init__(self, host: playmat.Host, keys: Sequence[str], patterns: bool, sound: bool) -> None:
        self._host = host
        self.clock: Callable[[], float] = time.perf_counter
        self._native = open_native(f"{host.title} - playmat", "".join(keys))
        try:
            self._painter = Painter()
            self._pixels = (0, 0)
            self._fonts = Fonts(_scale(*self._native.get_framebuffer_size()))
            self._fit()
            self._warm_up()
        except Exception:
            self._native.close()
            raise
        self.state = WindowState(host, keys, patterns, sound)
        self._speaker, self._showing = Speaker(), host.showing
        self._mouse, self._keyboard, self._screens = ui.Mouse(self.state), ui.Keyboard(self.state), Screens()
        self.shown: list[list[Shape]] = []
        self._seconds = 0.0
        self._pointer: Point | None = None
        self._pressed_at: Point = (0, 0)
        self._repeating: tuple[int, str, int] | None = None
        """The key that is held down, its name, and when it next counts."""
        self._owns_loop = False
        self._native.push_handlers(self)
        host.bus.subscribe(playmat.GameStarted, lambda _: self._reset_screens())
        # A full collection would otherwise walk all that has been imported, and drop two frames in mid-game.
        gc.freeze()

    def run(self) -> None:
        self._owns_loop = True
        event_loop.run(self._host, self._native)

    def poll(self) -> None:
        now = self.clock()
        self._seconds = max(0, min(now - self.state.seconds, _LONGEST_FRAME_SECONDS))
        self.state.update(round(now * 1000))
        self._native.switch_to()
        if not self._owns_loop:
            self._native.dispatch_events()
            pyglet.app.platform_event_loop.dispatch_posted_events()
        self._native.deliver()
        self._repeat()
        self._mouse.settle()
        if not self.state.selection.by_keys and self._pointer:  # Things move under a pointer that lies still.
            self._mouse.move(self.state.thing_at(self._pointer), self._pointer)

    def show(self) -> None:
        self._fit()
        self.state.update()
        if self._host.showing != self._showing:
            self._reset_screens()
        if not self.state.sounds.muted:
            self._speaker.start()
        self._speaker.play(self.state.sounds.take())
        scale = self._fonts.scale
        # Some window managers ignore the least size. What does not fit is then cut off.
        area = Rect(0, 0, max(WIDTH * 0.9, self._pixels[0] / scale), max(HEIGHT * 0.9, self._pixels[1] / scale))
        frame = Frame(area, self._fonts)
        self._screens.draw(frame, self.state, self._seconds)
        self.state.clickable = frame.buttons
        if frame.layers != self.shown:
            self.shown = frame.layers
            self._painter.paint(frame.layers)
            self._native.flip()

    def close(self) -> None:
        gc.unfreeze()
        self.state.close()
        self._speaker.close()
        self._native.close()

    # pyglet calls these by name.

    def on_key_down(self, key: int, name: str) -> None:
        self._repeating = (key, name, self.state.now + _REPEAT_AFTER_MS) if name else None
        if name:
            self._keyboard.press(name)

    def on_key_up(self, key: int) -> None:
        if self._repeating and self._repeating[0] == key:
            self._repeating = None

    def on_text(self, text: str) -> None:
        self._keyboard.type(text)

    def on_deactivate(self) -> None:
        self._repeating = None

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
        if self.state.menu:  # It has two lists, and the one under the pointer is meant.
            self._screens.start_screen.scroll(self._point(x, y), -_ROWS_A_NOTCH * up)
        else:
            self._mouse.wheel(-up)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._pointer = self.state.selection.focus = None

    def on_expose(self) -> None:
        self.shown = []
        self._painter.forget()

    def on_close(self) -> bool:
        self._host.control("quit")
        return True

    def _repeat(self) -> None:
        if self._repeating and self.state.now >= self._repeating[2]:
            key, name, _ = self._repeating
            self._repeating = None
            if self._keyboard.may_repeat(name):
                self._repeating = key, name, self.state.now + _REPEAT_EVERY_MS
                self._keyboard.press(name)

    def _move(self, x: float, y: float) -> str | None:
        """Returns the thing under the pointer."""
        self._pointer = self._point(x, y)
        if math.dist(self._pointer, self._pressed_at) > _DRAG_POINTS:
            self._mouse.drag()
        thing = self.state.thing_at(self._pointer)
        self._mouse.move(thing, self._pointer)
        return thing

    def _point(self, x: float, y: float) -> Point:
        """Returns the point of the layout at a pixel. pyglet counts pixels from the bottom."""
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
        shapes = [box(Rect(0, 0, 9, 9), 0, theme.CLEAR), *self._fonts.line("a", TextStyle.BODY, (9, 9), theme.CLEAR)]
        shapes.append(outline((9, 9), 9, theme.CLEAR))
        for patterned in (False, True):
            shapes.append(hexagon((9, 9), 9, 0, (), rim=0, hub=0, patterned=patterned))
            shapes.append(symbol(theme.DISC, (9, 9), 9, theme.CLEAR, pattern=patterned))
        self._painter.paint([shapes])
        gl.glFinish()

    def _reset_screens(self) -> None:
        """Nothing glides from one game or screen to the next."""
        self._screens, self._showing = Screens(), self._host.showing
        self.state.layout.reset_view()
        self._native.set_caption(f"{self._host.title} - playmat")


def _scale(width: int, height: int) -> float:
    """Pixels to a point. It goes in steps, so that the fonts last while the window's edge is dragged."""
    return max(0.5, math.floor(min(width / WIDTH, height / HEIGHT) * 8 + 0.2) / 8)
