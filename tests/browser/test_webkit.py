"""One game in WebKitGTK, which is the nearest thing here to an iPhone, but is not one."""

import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service

from browser.pages import fits
from web.phones import eventually

pytestmark = pytest.mark.slow

READ = """
const names = (selector) => [...document.querySelectorAll(selector)].map((element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return [[x + width / 2, y + height / 2], element.getAttribute("aria-label")];
});
return [names(".card.usable"), names(".pile[aria-label$='on top']"), document.querySelector(".banner").textContent];
"""


@pytest.fixture
def webkit(require, monkeypatch):
    program = shutil.which("WebKitWebDriver")
    require(program and shutil.which("Xvfb"), "WebKitWebDriver and Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    try:
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), Service(program)) as driver:
            yield driver
    finally:
        screen.terminate()
        screen.communicate()


def plays_of(phone):
    presses = [phone.press_on(*play) for play in phone.fitting_cards()]
    return presses or [phone.attempt_with(card) for card in phone.view.get("presses", ())]


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own code.
def test_blink_to_its_end(server, webkit):
    def find(path):
        return eventually(lambda: webkit.find_elements(By.XPATH, path))[0]

    bob = server.open("blink", variants=["handicap"], without=["no-guessing"], options={"handicap": {"cards": 20}})
    webkit.set_window_size(440, 760)
    webkit.get(server.url + bob.code)
    find("//input[@id='name']").send_keys("Ann")
    find("//button[.='Take a seat']").click()
    bob.until(lambda: bob.table["places"][0]["guest"] == "Ann")
    bob.sit(1, "Bob")
    bob.send("start")
    bob.control("ready")
    find("//button[contains(., 'Ready')]").click()

    def play():
        cards, piles, banner = webkit.execute_script(READ)
        fitting = [card for card, name in cards if any(fits(name, top) for _, top in piles)]
        if fitting or (cards and "choose a card" in banner):
            actions = ActionBuilder(webkit, duration=0)
            actions.pointer_action.move_to_location(*(fitting or cards[0])[0]).click()
            actions.perform()
        elif plays := bob.until(lambda: [plays_of(bob)])[0]:
            bob.ask(plays[0])
        return bob.is_over

    eventually(play)
    assert find("//*[@class='banner']/p[@class='won']").get_property("textContent") == bob.view["banner"]
    assert int(bob.view["badges"][0]["text"].split()[0]) < 9
