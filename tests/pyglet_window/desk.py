"""A real window on a real X server, worked through xdotool, on a clock that the test moves."""

import os
import re
import subprocess
from unittest import mock

from PIL import ImageGrab

import playmat
import playmat_pyglet

RENDERER = next(value for value in vars(playmat_pyglet).values() if isinstance(value, playmat.Renderer))


def start_xvfb():
    """The server and its name. It ends by itself when its last client has gone."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "2200x1620x24", "-terminate", "-nolisten", "tcp"]
    server = subprocess.Popen(command, pass_fds=[writer], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    return server, f":{number}"


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True, timeout=30).stdout


def host_of(game, *players, guided=False, **settings):
    seated = [playmat.Player(*player.split(":")) for player in players]
    return playmat.Host(playmat.Setup(game, players=seated, **{"seed": 1} | settings), guided=guided)


class Desk:
    def __init__(self, host, **options):
        self.host, self.now, self.events = host, 0.0, []
        host.bus.subscribe(playmat.Event, self.events.append)
        with mock.patch("playmat_pyglet.window.Window._warm_up"):
            self.window = RENDERER.open(host, RENDERER.options(**options))
        # Painting in software is most of what a frame costs, so only the frames that a test looks at are painted.
        self._paint, self._flip = self.window._painter.paint, self.window._native.flip
        self._unpainted = None
        self.window._painter.paint = self._put_off_painting
        self.window._native.flip = lambda: None
        self.window.clock = lambda: self.now
        self.state = self.window.state
        host.add(self.window)
        self.id = xdotool("search", "--name", " - playmat$").split()[-1]
        # With no window manager, keys go to the window under the pointer.
        self.do("mousemove", 3, 3)
        self.wait(600)

    def _put_off_painting(self, layers):
        self._unpainted = layers

    def paint(self):
        """Puts the last frame on the screen, if it is not there yet."""
        if self._unpainted is not None:
            self.window._native.switch_to()
            self._paint(self._unpainted)
            self._flip()
            self._unpainted = None

    def tick(self, ms=16):
        self.now += ms / 1000
        self.host.tick(ms)

    def wait(self, ms):
        for _ in range(ms // 100):
            self.tick(100)

    def wait_for(self, condition):
        for _ in range(2000):
            if condition():
                return
            self.tick(100)
        raise AssertionError(f"it never came; the scene is {self.host.scene()}")

    def do(self, *words):
        xdotool(*words)
        self.tick()

    def keys(self, *names):
        for name in names:
            self.do("key", name)

    @property
    def size(self):
        found = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", self.id).split())
        return int(found["WIDTH"]), int(found["HEIGHT"])

    def pixel_of(self, thing):
        """For a thing's id, or a point."""
        x, y = self.state.layout.point(thing) if isinstance(thing, str) else thing
        scale = self.window._fonts.scale
        return round(x * scale), round(y * scale)

    def point_at(self, thing):
        self.do("mousemove", *self.pixel_of(thing))

    def click(self, thing, times=1):
        self.point_at(thing)
        for _ in range(times):
            self.do("mousedown", 1, "mouseup", 1)
            self.tick(100)

    def carry(self, thing, target):
        self.do("mousemove", *self.pixel_of(thing), "mousedown", 1, "mousemove", *self.pixel_of(target))

    def drag(self, thing, target):
        self.carry(thing, target)
        self.do("mouseup", 1)

    def button(self, does, seat=None):
        """The middle of the button for a command, or for a gesture with that template."""
        for rect, name in self.state.clickable:
            if re.fullmatch(f"(button {'.' if seat is None else seat} )?{re.escape(does)}", name):
                return rect.centre
        raise AssertionError(f"there is no button for {does}")

    def show(self, scene):
        """Have the window draw this in place of the game's own scene."""
        self.host.scene = lambda settled=False: scene
        self.wait(1500)

    def colour_at(self, point):
        return self.photo().getpixel(self.pixel_of(point))

    def photo(self):
        self.paint()
        return ImageGrab.grab((0, 0, *self.size), xdisplay=os.environ["DISPLAY"]).convert("RGB")

    def texts(self):
        """What is written in the next frame."""
        lettering, written = self.window._fonts, []
        line = lettering.line
        lettering.line = lambda text, *rest: written.append(text) or line(text, *rest)
        self.tick()
        lettering.line = line
        return written

    def sheet_texts(self):
        """What is written on the panels in the next frame."""
        with mock.patch.object(self.window._fonts, "fitted", wraps=self.window._fonts.fitted) as fitted:
            self.window._screens._mat._panels._drawn_for = ()
            self.tick()
        return [call.args[0] for call in fitted.call_args_list]

    @property
    def acted(self):
        return [(event.seat, str(event.action)) for event in self.events if isinstance(event, playmat.Acted)]
