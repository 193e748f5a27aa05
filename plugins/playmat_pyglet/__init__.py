"""The renderer `pyglet`: a window for keys and mouse."""

from __future__ import annotations

import attrs

import playmat
from playmat import ui
from playmat_pyglet.event_loop import preserving_signal_handlers
from playmat_pyglet.probe import is_usable

__all__: list[str] = []


@attrs.frozen
class _Options:
    keys: tuple[str, ...] = ui.keys_option()
    patterns: bool = playmat.option(False, "Give each colour a pattern too")
    sound: bool = playmat.option(True, "Play short sounds")


def _open(host: playmat.Host, options: _Options) -> playmat.Display:
    try:
        with preserving_signal_handlers():
            import pyglet

            # pyglet reads these as its parts are imported. "scaled" makes both drawing and clicks count real pixels.
            pyglet.options.shadow_window = False
            pyglet.options.debug_gl = False
            pyglet.options.dpi_scaling = "scaled"
            pyglet.options.osx_alt_loop = True  # Cocoa's own loop. pyglet picks it unasked only for an M1.
            from playmat_pyglet.window import Window

            return Window(host, options.keys, options.patterns, options.sound)
    except playmat.PlaymatError:
        raise
    except Exception as error:  # Each platform and driver fails with errors of its own.
        cause, kind = str(error).rstrip(".") or type(error).__name__, type(error)
        is_graphics = kind.__module__.startswith("pyglet.") or '"GL"' in cause
        advice = "It needs a display with OpenGL 3.3; or try" if is_graphics else "Try"
        raise playmat.SetupError(f"the window cannot open: {cause}. {advice} --renderer terminal") from error


_window = playmat.Renderer(
    "pyglet",
    _open,
    options=_Options,
    takes_input=True,
    guided=True,
    preference=lambda: 30 if is_usable() else 0,
    help="A window, for keys and mouse",
)
