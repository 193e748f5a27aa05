"""The textual app: it passes keys and clicks to the screen, ticks the host and shows the canvas."""

from __future__ import annotations

import contextlib
import functools
import io
import time
from collections.abc import Callable, Iterator
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

import playmat
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas
from playmat_terminal.interface import Interface
from playmat_terminal.styles import Ink

_LEFT, _RIGHT = 1, 3
_MOST_PRINTED = 2_000_000


def _now() -> int:
    """Returns the time in milliseconds."""
    return int(time.perf_counter() * 1000)


class _Printed(io.StringIO):
    """What rules and other renderers print in play, up to a limit, since one may print for ever."""

    def write(self, text: str) -> int:
        room = _MOST_PRINTED - self.tell()
        if room > 0:
            super().write(text if len(text) < room else f"{text[:room]}\n(more was printed, and is left out)\n")
        return len(text)


class CanvasWidget(Widget):
    """Shows a canvas, sending the terminal only the rows that changed."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if canvas.area != old.area:
            self.refresh()
        elif canvas is not old:
            for y, row in enumerate(canvas.rows):
                if row != old.rows[y]:
                    self.refresh(Region(0, y, len(row), 1))

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        runs = groupby(canvas.rows[y] if y < len(canvas.rows) else [], key=lambda cell: cell[1])
        system = self.app.console.color_system if canvas.colour else None
        return Strip(Segment("".join(cell[0] for cell in run), _style(ink, system)) for ink, run in runs)


class TerminalApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    CSS = "CanvasWidget { width: 100%; height: 100%; }"

    def __init__(
        self,
        host: playmat.Host,
        screen: Interface,
        tick: Callable[[], None],
        driver: type[Driver] | None = None,
    ) -> None:
        # With `ansi_color`, NO_COLOR leaves the terminal its own two colours; without, textual paints in greys.
        super().__init__(driver, ansi_color=True)
        self._host, self._interface, self._tick = host, screen, tick
        self.frames = 0
        self.printed = _Printed()
        self.widget = CanvasWidget()
        self.failure: BaseException | None = None
        """What to raise once the terminal is restored."""

    def compose(self) -> ComposeResult:
        yield self.widget

    def on_mount(self) -> None:
        self.set_interval(1 / 60, self._frame)
        self.app_resume_signal.subscribe(self, lambda _: self.widget.refresh())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            with self._guarded():
                self._on_key_event(event)
        elif isinstance(event, events.Paste):
            self._interface.paste(event.text.strip())
        else:
            await super().on_event(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        with self._guarded():
            self._interface.point(*event.screen_offset)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        with self._guarded():
            if event.button == _LEFT:
                self._interface.press(*event.screen_offset)
            elif event.button == _RIGHT:
                self._interface.turn()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        with self._guarded():
            if event.button == _LEFT:
                self._interface.release(*event.screen_offset, _now())

    def on_mouse_scroll_down(self) -> None:
        with self._guarded():
            self._interface.wheel(1)

    def on_mouse_scroll_up(self) -> None:
        with self._guarded():
            self._interface.wheel(-1)

    def _on_key_event(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        self._interface.key(typed or event.key, _now())

    def _frame(self) -> None:
        self.frames += 1
        if self.failure or self._host.closed:
            self.exit()
            return
        with self._guarded():
            self._interface.flush_input(_now())
            self._tick()
            # Sixteen colours are too few to tell every hue apart.
            few = self.console.color_system not in ("256", "truecolor")
            self.widget.show(self._interface.draw(*self.size, _now(), colour=not self.no_color, letters=few))

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Keeps what a rule prints or raises, which textual would swallow."""
        try:
            with contextlib.redirect_stdout(self.printed), contextlib.redirect_stderr(self.printed):
                yield
        except BaseException as failure:
            self.failure = self.failure or failure


@functools.lru_cache(maxsize=1024)
def _style(ink: Ink, colour_system: str | None) -> Style:
    if colour_system is None:
        return Style(bold=ink.bold, reverse=ink.marked, dim=ink.text == styles.SLATE)
    text, ground = (_colour(rgb, colour_system) for rgb in (ink.text, ink.ground))
    # Among 16 colours, bold makes black grey.
    return Style(color=text, bgcolor=ground, bold=ink.bold and text.number != 0)


def _colour(rgb: styles.Rgb, system: str) -> Color:
    if system == "truecolor":
        return Color.from_rgb(*rgb)
    return Color.from_ansi(styles.among_256(rgb) if system == "256" else styles.among_16(rgb))
