"""Frame times of the window, and whether a key press shows in the next frame.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/window.py

Each scenario runs in real time at 60 frames a second. "window" is the time to read input, build the scene,
draw it and wait for OpenGL to finish. Frames in which nothing changed are not drawn, and are left out of it.
"tick" is the whole of every frame, with the rules and the thinking of bots. The window paints only the part
that has changed; --whole makes it paint everything in every frame, as it does while the view moves.
Exits with 1 if a target is missed. The key presses need xdotool.
"""

import argparse
import contextlib
import itertools
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import ImageGrab

import playmat
import playmat_pyglet

RENDERER = next(value for value in vars(playmat_pyglet).values() if isinstance(value, playmat.Renderer))
EXAMPLES = Path(__file__).parent.parent / "examples"
MEDIAN_MS, P99_MS = 6, 16


class Stopwatch(playmat.Display):
    """Stands between the host and the window."""

    def __init__(self, window: Any, whole: bool) -> None:
        self.window, self.whole, self.polling = window, whole, 0.0
        self.times: list[float] = []

    def poll(self) -> None:
        start = time.perf_counter()
        self.window.poll()
        self.polling = time.perf_counter() - start

    def show(self) -> None:
        from pyglet import gl

        if self.whole:
            self.window.on_expose()
        start, before = time.perf_counter(), self.window.shown
        self.window.show()
        gl.glFinish()
        if self.window.shown is not before:
            self.times.append(self.polling + time.perf_counter() - start)


@contextlib.contextmanager
def opened(game: str, *players: str, **options: Any) -> Iterator[tuple[playmat.Host, Any]]:
    seated = [playmat.Player(*player.split(":")) for player in players]
    plugins = [path for path in [EXAMPLES / f"{game.replace('-', '_')}.py"] if path.exists()]
    setup = playmat.Setup(game, players=seated, seed=1, options={game: options} if options else {}, plugins=plugins)
    host = playmat.Host(setup)
    assert RENDERER.options
    with contextlib.closing(RENDERER.open(host, RENDERER.options())) as window:
        yield host, window


def watching(host: playmat.Host, window: Any) -> Iterator[None]:
    while True:
        host.control("again")
        yield


def dragging(host: playmat.Host, window: Any) -> Iterator[None]:
    """Carry a tile over a new cell every sixth frame, each previewed, and drop it on the fifth."""
    for move in itertools.count():
        while not (gestures := [gesture for gesture in host.scene().gestures if gesture.hints]):
            host.control("again")
            yield
        gesture = gestures[move * 7 % len(gestures)]
        window.state.selection.lift(gesture.pick)
        for target in sorted(gesture.hints or ())[:5]:
            window.state.selection.held.target = target
            window.state.selection.turn(1)
            yield from [None] * 6
        window.state.selection.drop()
        yield


def measure(
    host: playmat.Host, window: Any, hands: Callable[..., Iterator[None]], seconds: float, whole: bool
) -> list[list[float]]:
    """Returns the times of the window and of the ticks, from the second frame on."""
    stopwatch, ticks = Stopwatch(window, whole), []
    host.add(stopwatch)
    host.tick()
    due = time.perf_counter()
    end = due + seconds
    for _ in hands(host, window):
        start = time.perf_counter()
        host.tick()
        now = time.perf_counter()
        ticks.append(now - start)
        if now > end and len(stopwatch.times) > 2:  # A short run on a busy machine may not have drawn yet.
            break
        due = max(due + 1 / 60, now)
        time.sleep(due - now)
    return [stopwatch.times[1:], ticks]


def pixels() -> bytes:
    """Returns what the X server shows, where the window opens when there is no window manager."""
    return ImageGrab.grab((0, 0, 1040, 720), xdisplay=os.environ["DISPLAY"]).tobytes()


def keys_shown_next_frame(presses: int) -> int:
    """Presses the real key of a card that fits, and counts how often one tick plays it and redraws."""
    shown = 0
    with opened("blink", "Left", "Right") as (host, window):
        host.add(window)
        subprocess.run(["xdotool", "mousemove", "5", "5"], check=True)
        for _ in range(presses):
            while not (fitting := fitting_keys(host, window.state)):
                host.tick(100)
            rest = time.perf_counter() + 0.8
            while time.perf_counter() < rest:
                host.tick(0)
                time.sleep(1 / 60)
            before, scene = pixels(), host.scene()
            subprocess.run(["xdotool", "key", fitting[0]], check=True)
            host.tick(16)
            if host.scene() is not scene and pixels() != before:
                shown += 1
    return shown


def fitting_keys(host: playmat.Host, state: Any) -> list[str]:
    gestures = [(key, state.selection.gestures.carries.get(card)) for key, card in state.things_by_key().items()]
    return [key for key, gesture in gestures if gesture and not host.refusal(gesture.seat, host.aim(gesture))]


def summary_ms(seconds: list[float]) -> tuple[float, float, float]:
    """Returns the median, the 99th percentile and the longest."""
    times = [1000 * value for value in seconds]
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98], max(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=15, help="for each scenario")
    parser.add_argument("--whole", action="store_true", help="paint the whole window in every frame")
    flags = parser.parse_args()
    scenarios = {
        "Blink, two hard bots": (opened("blink", "A:hard", "B:hard"), watching),
        "Blink, three hard bots": (opened("blink", "A:hard", "B:hard", "C:hard"), watching),
        "Paintbrush, 12 tiles, dragging": (opened("paintbrush", "A", "B", tiles=12), dragging),
        "Paintbrush, 12 tiles, hard bots think": (opened("paintbrush", "A:hard", "B:hard", tiles=12), watching),
        "Paintbrush, 100 tiles, dragging": (opened("paintbrush", "A", "B", "C", "D", tiles=100), dragging),
        "Crazy Eights, four easy bots": (opened("crazy-eights", "A:easy", "B:easy", "C:easy", "D:easy"), watching),
        "Checkers, two easy bots": (opened("checkers", "A:easy", "B:easy"), watching),
    }
    met = True
    print(f"{'ms':40}{'frames':>7}{'window p50':>12}{'p99':>7}{'max':>7}{'tick p50':>12}{'p99':>7}{'max':>7}")
    for name, (opening, hands) in scenarios.items():
        with opening as (host, window):
            samples = measure(host, window, hands, flags.seconds, flags.whole)
            from pyglet.gl import gl_info

            driver = gl_info.get_renderer()
        figures = [summary_ms(times) for times in samples]
        ok = figures[0][0] <= MEDIAN_MS and figures[0][1] <= P99_MS
        met = met and ok
        row = "".join(f"{median:12.1f}{p99:7.1f}{most:7.1f}" for median, p99, most in figures)
        print(f"{name:40}{len(samples[0]):7}{row}{'' if ok else '  MISSED'}")
    shown = keys_shown_next_frame(10)
    print(f"Key presses shown in the next frame: {shown} of 10\nOpenGL: {driver}")
    return 0 if met and shown == 10 else 1


if __name__ == "__main__":
    sys.exit(main())
