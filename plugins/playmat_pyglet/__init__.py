"""The renderer `pyglet`: a window for keys and mouse."""

import attrs

import playmat
from playmat import ui
from playmat_pyglet.probe import is_usable

__all__: list[str] = []


@attrs.frozen
class _Options:
    keys: tuple[str, ...] = ui.keys_option()
    patterns: bool = playmat.option(False, "Give each colour a pattern too")


def _open(host: playmat.Host, options: _Options) -> playmat.Display:
    try:
        import pyglet

        # pyglet reads these as its parts are imported. "scaled" makes both drawing and clicks count real pixels.
        pyglet.options.shadow_window = False
        pyglet.options.debug_gl = False
        pyglet.options.dpi_scaling = "scaled"
        from playmat_pyglet.window import Window

        return Window(host, options.keys, options.patterns)
    except Exception as error:  # Each platform and driver fails with errors of its own.
        cause = str(error) or type(error).__name__
        raise playmat.SetupError(
            f"the window cannot open: {cause}. It needs a display with OpenGL 3.3; or try --renderer terminal"
        ) from error


_window = playmat.Renderer(
    "pyglet",
    _open,
    options=_Options,
    takes_input=True,
    preference=lambda: 30 if is_usable() else 0,
    help="A window, for keys and mouse",
)
