"""What pyglet does on macOS, acted out: it takes the signals, and calls each frame from C."""

import ctypes
import random
import signal
import time

import pytest

import playmat
from pyglet_window.desk import RENDERER, host_of


@pytest.fixture
def cocoa(monkeypatch):
    """A loop that, like Cocoa's, never sees an exception. Whatever is put in the list happens between frames."""
    import pyglet.app

    between = []

    def run(interval):
        def step():
            while between:
                between.pop()()
            for window in pyglet.app.windows:
                window.draw(interval)

        pyglet.app.event_loop.has_exit = False
        for _ in range(5):
            ctypes.CFUNCTYPE(None)(step)()
            if pyglet.app.event_loop.has_exit:
                return
        raise AssertionError("the loop was never left")

    monkeypatch.setattr(pyglet.app, "run", run)
    return between


@pytest.mark.slow
def test_an_error_in_a_frame_comes_out_of_the_loop(sit, cocoa):
    class Broken(playmat.Display):
        def show(self):
            raise ZeroDivisionError

    desk = sit("blink", "Ann", "Bob")
    desk.host.add(Broken())
    with pytest.raises(ZeroDivisionError):
        desk.window.run()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_between_frames_comes_out_of_the_loop(sit, cocoa):
    desk, before = sit("blink", "Ann", "Bob"), signal.signal(signal.SIGINT, signal.default_int_handler)
    cocoa.append(lambda: signal.raise_signal(signal.SIGINT) or time.sleep(0))
    with pytest.raises(KeyboardInterrupt):
        desk.window.run()
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.slow
def test_no_frame_is_lost_where_a_timer_of_the_same_interval_drives_the_schedule(sit, monkeypatch):
    import pyglet.app
    import pyglet.clock

    now, frames, lateness = [0.0], [], random.Random(1)
    clock = pyglet.clock.Clock(lambda: now[0])
    desk = sit("blink", "Ann", "Bob")

    class CocoaAlternateEventLoop(pyglet.app.base.EventLoop):
        def run(self, interval):
            clock.schedule_interval(self._redraw_windows, interval)
            for tick in range(1, 61):
                now[0] = tick * interval + lateness.uniform(0, 0.001)
                clock.tick()

    monkeypatch.setattr(pyglet.clock, "_default", clock)
    monkeypatch.setattr(pyglet.app, "event_loop", CocoaAlternateEventLoop())
    monkeypatch.setattr(desk.host, "tick", lambda: frames.append(now[0]))
    desk.window.run()
    assert len(frames) == len(set(frames)) == 60


@pytest.mark.slow
def test_signals_that_pyglet_takes_as_it_starts_are_given_back(sit, monkeypatch):
    import pyglet.display

    get_display, before = pyglet.display.get_display, signal.getsignal(signal.SIGTERM)
    monkeypatch.setattr(pyglet.display, "get_display", lambda: (signal.signal(signal.SIGTERM, print), get_display())[1])
    sit("blink", "Ann", "Bob")
    assert signal.getsignal(signal.SIGTERM) is before


def test_opengl_is_not_blamed_for_another_fault(screen, monkeypatch):
    import pyglet.display

    monkeypatch.setattr(pyglet.display, "get_display", lambda: int("wide"))
    with pytest.raises(playmat.SetupError, match="'wide'") as refusal:
        RENDERER.open(host_of("blink", "Ann", "Bob"), RENDERER.options())
    assert "OpenGL" not in str(refusal.value)
