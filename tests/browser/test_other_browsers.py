"""One game of Blink in Firefox, and one in WebKitGTK, which is the nearest thing here to an iPhone, but is not one."""

import contextlib
import json
import shutil
import time

import pytest

from browser.firefox import Firefox
from browser.pages import CHECKS, SECOND_TAP_SECONDS, fits
from browser.webkit import WebKit
from web.phones import eventually

pytestmark = pytest.mark.slow

ENTER = "\ue007"
READ = """() => {
    const names = (selector) => [...document.querySelectorAll(selector)].map((element) => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return [[x + width / 2, y + height / 2], element.getAttribute("aria-label") ?? element.textContent];
    });
    return names(%s);
}"""


@pytest.fixture
def firefox(require, tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox")
    with contextlib.closing(Firefox(program, tmp_path)) as browser:
        yield browser


@pytest.fixture
def webkit(require, monkeypatch):
    program = shutil.which("WebKitWebDriver")
    require(program and shutil.which("Xvfb"), "WebKitWebDriver and Xvfb")
    with contextlib.closing(WebKit(program, monkeypatch)) as browser:
        yield browser


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own code.
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_blink_to_its_end(server, request, name):
    browser = request.getfixturevalue(name)

    def read(selector):
        """Returns the middle and the name of each element."""
        return browser.evaluate(READ % json.dumps(selector))

    def click(selector):
        browser.click(*eventually(lambda: read(selector))[0][0])

    bob = server.open("blink", variants=["handicap"], without=["no-guessing"], options={"handicap": {"cards": 20}})
    browser.open(server.url + bob.code, 440, 760, CHECKS.read_text())
    click("#name")
    browser.type(f"Ann{ENTER}")
    bob.until(lambda: bob.table["places"][0]["guest"] == "Ann")
    bob.sit(1, "Bob")
    bob.send("start")
    bob.control("ready")
    click(".actions .main")

    def play():
        cards, piles = read(".card.usable"), read(".pile[aria-label$='on top']")
        fitting = [card for card, name in cards if any(fits(name, top) for _, top in piles)]
        if fitting or (cards and "choose a card" in read(".banner")[0][1]):
            browser.click(*(fitting or cards[0])[0])
            time.sleep(SECOND_TAP_SECONDS)
        elif plays := bob.until(lambda: [bob.plays()])[0]:
            bob.ask(plays[0])
        return bob.is_over

    eventually(play)
    assert eventually(lambda: read(".banner .won"))[0][1] == bob.view["banner"]
    assert int(bob.view["badges"][0]["text"].split()[0]) < 9
    assert browser.evaluate("() => checks.settled()") == browser.faults == []
