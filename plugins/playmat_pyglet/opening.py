"""Opens pyglet's window at a size that suits the screen, with what each system needs."""

from __future__ import annotations

from typing import Any

import pyglet
from pyglet import gl

from playmat_pyglet.native import NativeWindow

WIDTH, HEIGHT = 1040, 720
"""In points. A window of any size shows about this many, so everything grows and shrinks with it."""

_AZERTY_TOP_ROW = "&é\"'(§è!çà"


def open_native(caption: str, chosen_keys: str) -> NativeWindow:
    screen: Any = pyglet.display.get_display().get_default_screen()
    kind, is_mac = NativeWindow, pyglet.compat_platform == "darwin"
    if not is_mac and pyglet.compat_platform not in ("win32", "cygwin"):
        from playmat_pyglet import x11

        kind, dpi = x11.X11Window, x11.screen_dpi()
        screen.get_dpi = lambda: dpi
    # pyglet multiplies the size by the screen's scale. A Mac measures its screen before that, and the others after.
    dpi_scale = 1 if is_mac else screen.get_scale()
    share = min(1.0, 0.95 * screen.width / (WIDTH * dpi_scale), 0.9 * screen.height / (HEIGHT * dpi_scale))
    config = gl.Config(double_buffer=True, major_version=3, minor_version=3)  # type: ignore[abstract]
    # The host keeps the pace, and waiting for the screen as well would hold up other renderers.
    window = kind(
        round(WIDTH * share), round(HEIGHT * share), caption, resizable=True, vsync=False, config=config, screen=screen
    )
    window.set_minimum_size(WIDTH // 2, HEIGHT // 2)
    window.chosen_keys = chosen_keys
    if is_mac:
        _quit_by_closing()
        if set(chosen_keys).isdisjoint(_AZERTY_TOP_ROW):
            _give_digits_by_place()
    return window


def _give_digits_by_place() -> None:
    """On a Mac pyglet names a key by what it types, and on AZERTY the top row types no digits without Shift."""
    from pyglet.libs.darwin import quartzkey

    quartzkey.keymap.update({getattr(quartzkey, f"QZ_{digit}"): ord(digit) for digit in "0123456789"})


def _quit_by_closing() -> None:
    """pyglet's Cmd-Q ends the process on the spot. Have it close the window, which leaves the match in order."""
    from pyglet.libs.darwin import cocoapy

    cocoa: Any = cocoapy
    menu = pyglet.app.platform_event_loop.NSApp.mainMenu().itemAtIndex_(0).submenu()  # type: ignore[attr-defined]
    for index in range(menu.numberOfItems()):
        item = menu.itemAtIndex_(index)
        if cocoa.cfstring_to_string(item.keyEquivalent()) == "q":
            item.setAction_(cocoa.get_selector("performClose:"))
