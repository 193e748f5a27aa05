import contextlib
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from browser.games import example_games
from browser.pages import HOST, PHONE, Person, address, launch
from browser.relay import Relay
from web.phones import Server

STORE_TOKEN = "async ([code, token]) => (await import(new URL('storage.js', location))).noteVisit(code, {token})"


@pytest.fixture(scope="module")
def chromium(require):
    """Playwright keeps an event loop running in this thread, so it must not outlast the module."""
    # The headless shell is the same engine, without the cost of drawing a browser's window round each page.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "Chromium")
    with sync_playwright() as playwright:
        yield launch(playwright, program)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    games = [word for path in example_games().values() for word in ("--plugin", path)]
    games += ["--plugin", Path(__file__).with_name("big_hand.py")]
    games += ["--plugin", Path(__file__).parents[1] / "panels/tally_sheet.py"]
    server = Server(tmp_path_factory.mktemp("server"), "serve", "--port", 0, "--allow-host", HOST, *games)
    yield server
    server.close()


@pytest.fixture
def visit(chromium):
    """Opens a URL in a browser of its own. No page may fail a check, meet an error or ask another host."""
    people = []

    def visit(url, device=PHONE, motion=False):
        people.append(Person(chromium.new_context(**device, reduced_motion="no-preference" if motion else "reduce")))
        people[-1].page.goto(url)
        return people[-1]

    yield visit
    with contextlib.ExitStack() as closing:
        for person in people:
            closing.callback(person.context.close)
        for person in people:
            person.check()
    assert all(url.startswith(f"http://{HOST}:") for person in people for url in person.requests)


@pytest.fixture
def seat(server, visit):
    """Starts a game, with a page for each name. The opener has no page, and holds the next seat if one is left."""

    def seat(game, *names, bots=(), at=None, device=PHONE, motion=False, on=server, **rules):
        opener = on.open(game, *bots, **rules)
        people = [visit((at or address(on)) + opener.code, device, motion) for _ in names]
        for person, name in zip(people, names, strict=True):
            person.sit(name)
        if len(names) == 1:
            opener.sit(1, "Bob")
        opener.until(lambda: opener.table["can_start"])
        opener.send("start")
        if len(names) == 1:
            opener.control("ready")
        for person in people:
            person.press("Ready")
        for person in people:
            person.page.locator(".table:not(.ready) [data-id]").first.wait_for(state="attached")
        return *people, opener

    return seat


@pytest.fixture
def host(server, visit):
    """Starts a game in which Ann, who opened the table, has a page and the first seat. Bots play the others."""

    def host(game, *bots, device=PHONE, **rules):
        opener = server.open(game, None, *bots, **rules)
        opener.sit(0, "Ann")
        opener.until(lambda: opener.table["can_start"])
        opener.send("start")
        opener.until(lambda: opener.showing != "lobby")
        ann = visit(address(server), device)
        ann.page.evaluate(STORE_TOKEN, [opener.code, opener.token])
        ann.page.goto(address(server, opener.code))
        return ann

    return host


@pytest.fixture
def relay(server):
    relay = Relay(server)
    yield relay
    relay.close()
