"""Whole games, by touch, on two phones."""

import itertools
import re
import time

import pytest
from playwright.sync_api import expect

from browser.pages import address, play_blink_card

pytestmark = pytest.mark.slow


def test_blink_from_the_home_page_to_the_replay(server, visit):
    ann = visit(address(server))
    assert not ann.page.evaluate("isSecureContext")
    ann.host("Ann")
    ann.press("Blink")
    ann.tick("Hand of five")
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()

    bob = visit(address(server))
    bob.page.get_by_label("Table code").fill(ann.code.lower())
    bob.page.get_by_label("Your name").fill("Bob")
    bob.press("Join")
    ann.press("Start")
    for person in (ann, bob):
        person.sees("Everybody holds five cards")
        person.press("Ready")
    for seat, person in enumerate((ann, bob)):
        expect(person.page.locator(".card.usable")).to_have_count(5)
        assert person.place(f"draw-{seat}")[1] > person.place("pile-0")[1] > person.place(f"draw-{1 - seat}")[1]

    turns = itertools.cycle([(ann, True), (bob, True), *[(ann, False), (bob, False)] * 3])
    deadline = time.monotonic() + 400
    while not ann.is_over:
        assert time.monotonic() < deadline, "the game did not end"
        play_blink_card(*next(turns), ann.until(lambda: (piles := ann.things("pile")) == bob.things("pile") and piles))
    for person in (ann, bob):
        expect(person.page.locator(".banner")).to_contain_text(re.compile("Ann|Bob"))
        expect(person.page.locator(".badge")).to_have_count(2)
        expect(person.page.locator(".countdown")).to_have_count(0)
        assert sum(answer["ok"] for answer in person.heard("answer")) >= 3
        assert {"press", "attempt"} <= {message["type"] for message in person.sent}

    ann.press("Watch the replay")
    ann.press("Back to the result")
    ann.press("Play again")
    expect(bob.page.locator(".badge.won")).to_have_count(0)
    expect(bob.page.locator(".caption")).to_contain_text("Games won")


def paint(person):
    """Returns the number of painted faces that the page shows."""
    return person.page.locator(".tile [fill='url(#lamp)']").count()


def move_to_paint_most(person):
    """Lift a tile, look at what it would do in a few cells, and put it down in the best."""
    tiles = person.until(lambda: person.things("tile", "hinted"))
    brushes = [tile for tile, name in tiles.items() if "brush" in name]
    tile = (brushes or list(tiles))[0]
    person.tap(tile)
    gains = {}
    for cell in list(person.until(lambda: person.things("cell", "open")))[::5]:
        previews = len(person.heard("preview"))
        person.tap(cell)
        person.until(lambda previews=previews: len(person.heard("preview")) > previews)
        gains[cell] = paint(person)
    if (best := max(gains, key=gains.get)) != cell:
        person.drag(tile, best)
    person.press("Turn right")
    with person.playing():
        person.tap(best)
    assert person.attempts[-1].endswith(" 1") and person.heard("answer")[-1]["ok"]


def test_paintbrush_to_its_end(seat):
    ann, bob, _ = seat("paintbrush", "Ann", "Bob", variants=["move-limit"], options={"move-limit": {"moves": 6}})
    with ann.playing():
        ann.tap(next(iter(ann.until(lambda: ann.things("cell", "open")))))
    brush = next(iter(bob.until(lambda: bob.things("tile", "hinted"))))
    with bob.playing():
        bob.drag(brush, list(bob.things("cell", "open"))[-1])
    ann.until(lambda: ann.things("tile", "hinted"))
    before = paint(ann)

    for person in itertools.cycle((ann, bob)):
        person.until(lambda person=person: person.is_over or person.things("tile", "hinted"))
        if person.is_over:
            break
        move_to_paint_most(person)
    expect(ann.page.locator(".banner .won")).to_have_text(bob.page.locator(".banner .won").inner_text())
    ann.until(lambda: ann.things("tile") == bob.things("tile"))
    assert paint(ann) > before
