"""The window as the `playmat` command opens it, in a process of its own and in real time."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

import playmat
from pyglet_window.desk import xdotool

pytestmark = pytest.mark.slow


def until(find, process):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def window_of(process):
    search = ["xdotool", "search", "--onlyvisible", "--name", " - playmat$"]
    return until(lambda: subprocess.run(search, capture_output=True, text=True).stdout.split(), process)[-1]


def get_ready(process):
    window_of(process)
    xdotool("mousemove", 9, 9, "key", "Return")


def entries(log, kind):
    lines = log.read_text().split("\n")[:-1] if log.exists() else []
    return [entry for entry in map(json.loads, lines) if entry.get("type") == kind]


def test_two_people_play_the_blink_example_to_the_end_by_keys(screen, launch, examples, tmp_path):
    log = tmp_path / "match.jsonl"
    process = launch("play", examples / "blink.toml", "--seed", 3, "--log", log, "--json")
    twin = playmat.new_match("blink", players=2, seed=3, variants=["referee"])
    get_ready(process)
    plays = timers = 0
    while not twin.result:
        seat = next((seat for seat in (plays % 2, 1 - plays % 2) if twin.legal_actions(seat)), None)
        if seat is None:
            until(lambda timers=timers: entries(log, "timer")[timers:], process)
            twin.advance(twin.next_timer)
            timers += 1
            continue
        card = twin.legal_actions(seat)[0].card
        xdotool("key", "--delay", 0, ("asd", "jkl")[seat][twin.state.table.slots[seat].index(card)])
        entry = until(lambda plays=plays: entries(log, "action")[plays:], process)[0]
        assert (entry["seat"], entry["action"].split()[1]) == (seat, str(card))
        twin.submit(seat, entry["action"])
        plays += 1
    until(lambda: entries(log, "result"), process)
    xdotool("key", "Escape")
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    assert json.loads(output)["winners"] == list(twin.result.winners)
    assert plays >= 29


@pytest.fixture
def set_dpi(x_server):
    """Sets Xft.dpi, as a desktop does on a HiDPI screen."""
    from pyglet.libs.x11 import xlib

    display = x_server[1]._display
    root, resources, string = xlib.XDefaultRootWindow(display), 23, 31

    def set_to(dpi):
        text = f"Xft.dpi:\t{dpi}\n".encode()
        data = (ctypes.c_ubyte * len(text))(*text)
        xlib.XChangeProperty(display, root, resources, string, 8, xlib.PropModeReplace, data, len(text))
        xlib.XSync(display, False)

    yield set_to
    set_to(96)


@pytest.mark.parametrize(("dpi", "scale"), [("96.0", 1), ("115.2", 115 / 96), ("192", 2)])
def test_a_click_lands_where_its_mark_is_drawn_at_any_dpi(screen, launch, set_dpi, examples, tmp_path, dpi, scale):
    set_dpi(dpi)
    log = tmp_path / "match.jsonl"
    game = ("tic-tac-toe", "--plugin", examples / "tic_tac_toe.py", "--player", "A", "--player", "B")
    process = launch("play", *game, "--log", log)

    def colour_at(x, y):
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getpixel((round(x * scale), round(y * scale)))[:3]

    def is_red(x, y):
        red, green, _ = colour_at(x, y)
        return red > 200 > 2 * green

    get_ready(process)
    until(lambda: is_red(43, 112), process)  # The first seat's badge.
    assert f"Geometry: {int(1040 * scale)}x{int(720 * scale)}" in xdotool("getwindowgeometry", window_of(process))
    assert not is_red(792, 199)
    # Just inside the top right square's corner, where an error of ten points would hit another square.
    xdotool("mousemove", round(727 * scale), round(264 * scale), "click", 1)
    assert until(lambda: entries(log, "action"), process)[0]["action"] == "mark 2"
    until(lambda: is_red(792, 199), process)


@pytest.mark.parametrize("dpi", ["large", "0", "nan"])
def test_a_senseless_dpi_counts_as_the_usual_one(sit, set_dpi, dpi):
    set_dpi(dpi)
    assert sit("blink", "Ann", "Bob").size == (1040, 720)


@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_leaves_the_loop_with_the_match_saved(screen, launch, tmp_path, number, code):
    log = tmp_path / "match.jsonl"
    process = launch("play", "blink", "--log", log)
    get_ready(process)
    until(lambda: entries(log, "game"), process)
    process.send_signal(number)
    _, errors = process.communicate(timeout=120)
    assert process.returncode == code
    assert "playmat resume" in errors
    assert "Traceback" not in errors
    assert "ALSA" not in errors


def test_it_works_beside_a_renderer_that_must_own_the_loop(screen, launch, plugin, tmp_path):
    source = """
        import time

        class Owner(playmat.Display):
            def __init__(self, host, options):
                self.host = host

            def run(self):
                print("the loop is mine")
                while not self.host.closed:
                    self.host.tick()
                    time.sleep(0.01)

        owner = playmat.Renderer("owner", Owner)
    """
    renderers = ("--renderer", "pyglet", "--renderer", "owner")
    process = launch("play", "paintbrush", "--plugin", plugin("owner", source), *renderers)
    window_of(process)
    xdotool("mousemove", 9, 9, "key", "Escape", "Escape")
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    assert "the loop is mine" in output


@pytest.fixture
def stale_display(monkeypatch, tmp_path):
    monkeypatch.setenv("DISPLAY", str(tmp_path / "gone"))


@pytest.mark.skipif(sys.platform != "linux", reason="DISPLAY is for X11")
def test_with_a_stale_display_bots_play_as_text(stale_display, launch):
    process = launch("play", "blink", "--seed", 1)
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0
    assert "no display" in errors
    assert "play " in output


@pytest.mark.skipif(sys.platform != "linux", reason="DISPLAY is for X11")
def test_asking_for_a_window_that_cannot_open_gives_the_cause(stale_display, launch):
    process = launch("play", "blink", "--renderer", "pyglet")
    _, errors = process.communicate(timeout=120)
    assert process.returncode == 2
    assert "the window cannot open" in errors
    assert "Traceback" not in errors


def test_bad_keys_are_refused_before_any_window_opens(stale_display, launch):
    process = launch("play", "blink", "--renderer", "pyglet", "--set", "pyglet.keys=asd w,jka i")
    _, errors = process.communicate(timeout=120)
    assert process.returncode == 2
    assert "'a' more than once" in errors


def test_choosing_the_renderer_does_not_import_pyglet(screen):
    code = (
        "import sys, playmat, playmat_pyglet as plugin;"
        "print([one.preference() for one in vars(plugin).values() if isinstance(one, playmat.Renderer)],"
        "'pyglet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[30] False\n"
