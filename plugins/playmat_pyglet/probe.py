"""Finds out whether a window could open, without importing pyglet."""

import os
import sys


def is_usable() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY")) and _x_offers_opengl()


def _x_offers_opengl() -> bool:
    """DISPLAY often outlives its server, as in an old tmux session, so ask the server itself."""
    import ctypes.util

    library = ctypes.util.find_library("X11")
    if not (library and ctypes.util.find_library("GL")):
        return False
    try:
        xlib = ctypes.CDLL(library)
    except OSError:
        return False
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return False
    found = xlib.XQueryExtension(display, b"GLX", *(ctypes.byref(ctypes.c_int()) for _ in range(3)))
    xlib.XCloseDisplay(display)
    return bool(found)
