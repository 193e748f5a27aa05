"""pyglet's own window. It keeps its events until they are asked for, and gives each key a name."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any

import pyglet.window
from pyglet.event import EventDispatcher
from pyglet.window import key

_WORDS = "space enter escape tab backspace delete left right up down pageup pagedown home end"
_NAMES = {
    **{code: chr(code).lower() for code in (*range(0x21, 0x7F), *range(0xA1, 0x100))},
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{getattr(key, name.upper()): name for name in (*_WORDS.split(), *(f"f{number}" for number in range(1, 13)))},
    key.NUM_ENTER: "enter",
}


def key_name(symbol: int, modifiers: int) -> str:
    """Returns the name that `ui.Keyboard` has for a key's symbol without Shift, or "" if it has none."""
    if modifiers & (key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND):
        return ""
    name = _NAMES.get(symbol, "")
    if modifiers & key.MOD_SHIFT:
        return {"tab": "shift+tab", "/": "?"}.get(name) or (name.upper() if len(name) == 1 else name)
    return name


class NativeWindow(pyglet.window.Window):  # type: ignore[misc]
    """It adds the events `on_key_down(key, name)`, once however long a key is held, and `on_key_up(key)`."""

    def __init__(self, width: int, height: int, caption: str, **settings: Any) -> None:
        self._events: deque[tuple[Any, ...]] = deque()
        self.each_frame: Callable[[], None] = lambda: None
        self.chosen_keys = ""
        """The characters that the people have asked for as their keys."""
        super().__init__(width, height, caption, **settings)

    def dispatch_event(self, *event: Any) -> None:
        """Windows and macOS call this from C, where an error in a handler would be printed and lost."""
        self._events.append(event)

    def deliver(self) -> None:
        while self._events:
            EventDispatcher.dispatch_event(self, *self._events.popleft())

    def draw(self, dt: float) -> None:
        """pyglet's loop calls this for each frame, and on Windows also while the window is dragged."""
        self.each_frame()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        EventDispatcher.dispatch_event(self, "on_key_down", symbol, key_name(symbol, modifiers))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        EventDispatcher.dispatch_event(self, "on_key_up", symbol)


NativeWindow.register_event_type("on_key_down")
NativeWindow.register_event_type("on_key_up")
