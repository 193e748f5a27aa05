"""A person at a page in Chromium, who knows only what the page shows."""

import contextlib
import json
import math
import operator
import re
import time
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

HOST = "playmat.test"
"""Unlike localhost it is not a secure context, and so it is like a server on a home network."""

PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
DESKTOP = {"viewport": {"width": 1100, "height": 720}}

CHECKS = Path(__file__).with_name("checks.js")
SECOND_TAP_SECONDS, SECOND_TAP_PIXELS = 0.45, 40
"""A little more than the time and the distance within which the page drops a second tap."""

expect.set_options(timeout=PATIENCE_MS)

_READ = "(selector) => [...document.querySelectorAll(selector)].map((thing) => [thing.dataset.id, thing.ariaLabel])"

# Where it is once it has stopped moving. Of a card in a fan, only the left part shows.
_PLACE = """async (id) => {
    const place = () => {
        const thing = document.getElementById(`thing-${encodeURIComponent(id)}`);
        const matrix = thing?.getScreenCTM();
        return thing && [matrix.e - (thing.matches(".card") ? 25 * matrix.a : 0), matrix.f].map(Math.round);
    };
    for (let before = place(); ; ) {
        // A change of size takes effect after the callbacks of the first frame.
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const now = place();
        if (`${now}` === `${before}`) return now;
        before = now;
    }
}"""


def launch(playwright, program):
    flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
    # No other name resolves, so nothing can leave the machine.
    flags.append(f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND")
    return playwright.chromium.launch(executable_path=program, args=flags)


def address(server, path=""):
    return f"http://{HOST}:{server.port}/{path}"


def fits(card, pile):
    """Blink's rule, from names such as "3 red star" and "pile of 2, blue drop on top"."""
    looks = (name.rpartition(", ")[2].removesuffix(" on top").split() for name in (card, pile))
    return any(map(operator.eq, *(["1", *look][-3:] for look in looks)))


def play_blink_card(person, drags, piles):
    """Play a card that fits, or give one up if the game asks for that."""
    cards = person.things("card", "usable")
    tops = {pile: name for pile, name in piles.items() if name.endswith("on top")}
    plays = [(card, pile) for card in cards for pile in tops if fits(cards[card], tops[pile])]
    if plays or (cards and "choose a card" in person.page.inner_text(".banner")):
        answers, deadline = len(person.heard("answer")), time.monotonic() + 5
        if plays and drags:
            person.drag(*plays[0])
        else:
            person.tap(plays[0][0] if plays else next(iter(cards)))
        # The race may have stopped under the finger, and then nothing was sent.
        person.until(lambda: len(person.heard("answer")) > answers or time.monotonic() > deadline)


class Person:
    """The page is checked after each change to it (see checks.js), and what is wrong goes into `faults`."""

    def __init__(self, context):
        context.set_default_timeout(PATIENCE_MS)
        self.context, self.page = context, context.new_page()
        self.frames, self.sent, self.faults, self.requests = [], [], [], []
        self._messages = []
        self._last_tap = (-math.inf, (0, 0))
        self.page.add_init_script(path=CHECKS)
        self.page.on("websocket", self._overhear)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        self.page.on("console", self._note)
        self.devtools = context.new_cdp_session(self.page)

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    @property
    def game_button(self):
        return self.page.locator("button.game")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, name):
        self.use(self.button(name))

    def choose(self, name):
        """An entry of the menu."""
        self.press("Menu")
        self.use(self.page.get_by_role("dialog").get_by_role("button", name=name))

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        expect(self.page.get_by_label("Your name")).to_have_count(0)

    def host(self, name):
        """Opens a table from the home page."""
        self.page.get_by_label("Your name").fill(name)
        self.press("Host a game")
        self.sees("you · host")

    def open_group_of(self, label):
        """Opens the group of rules that has a row with this label."""
        rows = self.until(lambda: [row for row in self.heard("form")[-1]["rows"] if row["label"].startswith(label)])
        self.use(self.page.locator(".groups").get_by_role("button", name=rows[0]["group"]))

    def tick(self, rule):
        self.open_group_of(rule)
        self.use(self.page.get_by_role("dialog").get_by_label(rule, exact=True))
        self.press("Close")

    def sees(self, text):
        expect(self.page.locator("#page")).to_contain_text(text)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (found := condition()):
            assert time.monotonic() < deadline, f"it did not happen in time:\n{self.page.inner_text('#page')}"
            self.page.wait_for_timeout(30)
        return found

    def heard(self, kind):
        return [message for message in self._messages if message["type"] == kind]

    @contextlib.contextmanager
    def playing(self):
        """Waits until the server has answered what is done within it."""
        answers = len(self.heard("answer"))
        yield
        self.until(lambda: len(self.heard("answer")) > answers)

    @property
    def attempts(self):
        return [message["action"] for message in self.sent if message["type"] == "attempt"]

    @property
    def is_over(self):
        return self.page.locator(".badge.won").count() > 0

    def things(self, *classes):
        """The names of the things on the table that have all these classes, by their ids."""
        return dict(self.page.evaluate(_READ, ".".join(["[data-id]", *classes])))

    def thing(self, id):
        return self.page.locator(f"[data-id={json.dumps(id)}]")

    def place(self, id):
        return self.until(lambda: self.page.evaluate(_PLACE, id))

    def tap(self, id):
        self.tap_at(self.place(id))

    def tap_at(self, place):
        with self._one_tap(place):
            self.page.touchscreen.tap(*place)

    def double_tap(self, place, between=lambda: None, second_place=None):
        """The page is told that the taps were 150 ms apart, however long `between` or a busy machine takes."""
        with self._one_tap(place):
            start = time.time()
            self.touch("Start", place, timestamp=start)
            self.touch("End", timestamp=start + 0.03)
            between()
            self.touch("Start", second_place or place, timestamp=start + 0.18)
            self.touch("End", timestamp=start + 0.21)
            self.page.wait_for_timeout(210)

    def check(self):
        """Waits until the page has been drawn and checked, and fails if anything has been wrong with it."""
        # A page that is being left has been checked already, and the next one checks itself.
        with contextlib.suppress(PlaywrightError):
            self.page.evaluate("window.checks?.settled()")
        assert not self.faults, "\n".join(self.faults)

    def middle_of(self, control):
        box = self.until(control.bounding_box)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *places, **more):
        """`kind` is Start, Move or End."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, **more})

    def slide(self, start, end):
        """Put a finger down and move it, without lifting it."""
        self.wait_out_last_tap(start)
        self.touch("Start", start)
        for share in (0.3, 0.7, 1):
            self.touch("Move", [a + (b - a) * share for a, b in zip(start, end, strict=True)])

    def drag(self, piece, target):
        self.slide(self.place(piece), self.place(target))
        self.touch("End")
        self.check()

    def use(self, control):
        """Taps or clicks a button, a link or a field."""
        control.scroll_into_view_if_needed()
        with self._one_tap(self.middle_of(control)):
            (control.tap if self.page.evaluate("navigator.maxTouchPoints") else control.click)()

    @contextlib.contextmanager
    def _one_tap(self, place):
        self.wait_out_last_tap(place)
        yield
        self._last_tap = time.monotonic(), place
        self.check()

    def wait_out_last_tap(self, place):
        """A person looks before tapping the same place again."""
        when, where = self._last_tap
        if math.dist(place, where) < SECOND_TAP_PIXELS:
            self.page.wait_for_timeout(1000 * max(0, when + SECOND_TAP_SECONDS - time.monotonic()))

    def _overhear(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framereceived", lambda frame: self._messages.append(json.loads(frame)))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def _note(self, message):
        # The socket and the icon cannot be reached while a test has the server down.
        if message.type == "error" and not re.search(
            "WebSocket connection|ERR_CONNECTION_|ERR_EMPTY_RESPONSE", message.text
        ):
            self.faults.append(message.text)
