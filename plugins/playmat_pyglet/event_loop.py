"""Runs a host under pyglet's own loop, which macOS needs, without losing an error or a signal in it."""

from __future__ import annotations

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import TYPE_CHECKING, Any

import playmat

if TYPE_CHECKING:
    from playmat_pyglet.native import NativeWindow

_FRAME_SECONDS = 1 / 60


@contextlib.contextmanager
def preserving_signal_handlers() -> Iterator[dict[signal.Signals, Any]]:
    """Gives the handlers of SIGINT and SIGTERM, and puts them back. On macOS, importing pyglet replaces them."""
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {number: handler for number in numbers if (handler := signal.getsignal(number)) is not None}
    try:
        yield before
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextlib.contextmanager
def _calling_each_frame(frame: Callable[[], None], native: NativeWindow) -> Iterator[None]:
    """On macOS pyglet looks at its schedule only from a timer, which has the same interval as the frames.

    A frame is then often not quite due, and a third of them are lost. So there, every tick of the timer is a frame.
    """
    import pyglet.app
    import pyglet.clock

    def on_tick(seconds: float) -> None:
        frame()

    if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop":
        pyglet.clock.schedule(on_tick)
    else:
        native.each_frame = frame
    try:
        yield
    finally:
        pyglet.clock.unschedule(on_tick)


def run(host: playmat.Host, native: NativeWindow) -> None:
    """On macOS each frame is called from C, which swallows exceptions. So they are kept, and raised afterwards."""
    import pyglet.app

    failures: list[BaseException] = []

    def frame() -> None:
        try:
            if not failures:
                host.tick()
        except BaseException as error:
            failures.append(error)
        if failures or host.closed:
            pyglet.app.exit()

    def noting(handler: Callable[[int, FrameType | None], object]) -> Callable[[int, FrameType | None], None]:
        def handle(number: int, where: FrameType | None) -> None:
            try:
                handler(number, where)
            except BaseException as error:
                failures.append(error)
                raise

        return handle

    with preserving_signal_handlers() as handlers, _calling_each_frame(frame, native):
        for number, handler in handlers.items():
            if callable(handler):
                signal.signal(number, noting(handler))
        pyglet.app.run(_FRAME_SECONDS)
    if failures:
        raise failures[-1]
