"""The emulator's window, worked with a real pointer, and watched through the wire protocol alone."""

import contextlib
import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from playmat_tiles.bridge import real_ms
from playmat_tiles.cable import SerialCable
from playmat_tiles.lights import HUES, lit
from playmat_tiles.link import Link
from playmat_tiles.poses import Pose, centre

EMULATE = [sys.executable, "-m", "playmat", "tiles", "emulate"]


@contextlib.contextmanager
def running(command, **how):
    """A program, and the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@pytest.fixture
def screen(require):
    require(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "900x700x24", "-nolisten", "tcp"]) as number:
        yield f":{number}"


def pixel(cell, right=0):
    x, y = centre(cell)
    return round(450 + 84 * x + right), round(350 + 84 * y)


@pytest.mark.slow
def test_tiles_are_dragged_turned_clicked_and_lit(screen):
    environment = os.environ | {"DISPLAY": screen}

    def pointer(*words):
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True)

    def until(condition):
        deadline = real_ms() + 30_000
        while not condition():
            assert real_ms() < deadline
            link.exchange(real_ms())
            time.sleep(0.005)

    with running(EMULATE, env=environment) as url, contextlib.closing(SerialCable(url)) as cable:
        assert url.startswith("socket://127.0.0.1:")
        link = Link(cable)
        cluster = link.cluster
        until(lambda: cluster.sure and len(cluster.layout) == 8)
        tag = next(tag for tag, pose in cluster.layout.items() if pose.cell == (2, -1))

        pointer("mousemove", *pixel((2, -1)), "mousedown", 1, "mousemove", *pixel((3, 0)))
        until(lambda: tag not in cluster.layout)
        pointer("click", 5, "mousemove", *pixel((-1, 0)), "mouseup", 1, "click", 3)
        until(lambda: cluster.layout.get(tag) == Pose((-1, 0), 2))

        pointer("click", 1)
        until(lambda: (tag, "single") in [click[:2] for click in cluster.clicks])

        cluster.light({tag: lit(HUES["green"])})
        until(lambda: cluster.is_lit(tag))
        until(lambda: ImageGrab.grab(xdisplay=screen).getpixel(pixel((-1, 0), right=28))[1] == 255)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    result = subprocess.run(EMULATE, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "need a display" in result.stderr
