"""What pyglet gets wrong on X11: which keys are down, what they are called, and a dpi that is not a whole number."""

from __future__ import annotations

import ctypes
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key

from playmat_pyglet.native import NativeWindow, key_name

_USUAL_DPI, _LEAST_DPI, _MOST_DPI = 96, 24, 960


def screen_dpi() -> int:
    """Returns the desktop's `Xft.dpi`, which may be written as 115.2 or 96.0."""
    display = xlib.XOpenDisplay(None)
    if not display:
        return _USUAL_DPI
    try:
        dpi = float(xlib.XGetDefault(display, b"Xft", b"dpi") or _USUAL_DPI)
    except ValueError:
        dpi = _USUAL_DPI
    finally:
        xlib.XCloseDisplay(display)
    return round(dpi) if _LEAST_DPI <= dpi <= _MOST_DPI else _USUAL_DPI


class X11Window(NativeWindow):
    """It knows keys by their codes. pyglet knows them by their symbols, which Shift changes while they are down."""

    def __init__(self, width: int, height: int, caption: str, **settings: Any) -> None:
        self._down: set[int] = set()
        super().__init__(width, height, caption, **settings)

    def dispatch_platform_event(self, event: Any) -> None:
        self._follow_keys(event)
        super().dispatch_platform_event(event)

    def dispatch_platform_event_view(self, event: Any) -> None:
        self._follow_keys(event)
        super().dispatch_platform_event_view(event)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        """`_follow_keys` has seen it already."""

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Likewise."""

    def _follow_keys(self, event: Any) -> None:
        code = event.xkey.keycode
        if event.type == xlib.KeyPress and code and code not in self._down:
            self._down.add(code)
            self.dispatch_event("on_key_down", code, self._name(event.xkey))
        elif event.type == xlib.KeyRelease:
            self._down.discard(code)
            self.dispatch_event("on_key_up", code)
        elif event.type == xlib.FocusOut:  # Their release will go to another window.
            self._down.clear()

    def _name(self, press: Any) -> str:
        state = press.state & ~(xlib.ShiftMask | xlib.LockMask)
        plain, shifted = _symbol(press, state), _symbol(press, state | xlib.ShiftMask)
        modifiers = sum(
            modifier
            for mask, modifier in (
                (xlib.ShiftMask, key.MOD_SHIFT),
                (xlib.ControlMask, key.MOD_CTRL),
                (xlib.Mod1Mask, key.MOD_ALT),
                (xlib.Mod4Mask, key.MOD_COMMAND),
            )
            if press.state & mask
        )
        name, other = key_name(plain, modifiers), key_name(shifted, modifiers)
        # On AZERTY the digits of the top row need Shift, and on the number pad they need Num Lock.
        is_digit = other.isascii() and other.isdigit() and not (name and name in self.chosen_keys)
        return other if is_digit or (other == "?" and modifiers == key.MOD_SHIFT) else name


def _symbol(press: Any, state: int) -> int:
    """Returns what the key would be with these modifiers, in the layout that is in use."""
    imagined, symbol = xlib.XKeyEvent.from_buffer_copy(press), xlib.KeySym()
    imagined.state = state
    xlib.XLookupString(imagined, None, 0, ctypes.byref(symbol), None)
    return int(symbol.value)
