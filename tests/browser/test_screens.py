"""Screens that are crowded or easily wrong. The checks of checks.js run on each of them too."""

import re

import pytest
from playwright.sync_api import expect

from browser.pages import PHONE, PHONE_ON_ITS_SIDE, address, play_blink_card

pytestmark = pytest.mark.slow

BOTH_WAYS_UP = pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])


def test_badges_keep_count_and_the_countdown_goes_after_a_pause(seat):
    ann, bob = seat("blink", "Ann", without=["no-guessing"])
    ann.until(lambda: ann.things("card", "usable"))
    bob.control("pause")
    bob.control("resume")
    expect(ann.page.locator(".countdown")).to_have_text(["1"])
    expect(ann.page.locator(".countdown")).to_have_count(0)
    while "30 left" in ann.page.locator(".badge").first.inner_text():
        play_blink_card(ann, False, ann.things("pile"))
        for play in bob.until(lambda: [bob.plays()])[0][:1]:
            bob.ask(play)
    ann.until(lambda: ann.page.locator(".score").all_inner_texts() == [badge["text"] for badge in bob.view["badges"]])


@BOTH_WAYS_UP
def test_four_in_teams_can_be_told_apart_and_read_while_frozen(server, visit, device):
    options = {"freeze": {"cards": 12, "freeze_ms": 60_000}}
    ann = server.open("blink", *[None] * 4, variants=["teams", "freeze"], without=["no-guessing"], options=options)
    ann.sit(0, "Annabel")
    ben = visit(address(server, ann.code), device)
    ben.sit("Ben")
    phones = [ann, server.phone(ann.code), server.phone(ann.code)]
    phones[1].sit(2, "Christopher")
    phones[2].sit(3, "Bot")
    ann.send("start")
    ben.sees("You play with Bot, against Annabel and Christopher")
    ben.press("Ready")
    for phone in phones:
        phone.control("ready")
    ben.until(lambda: ben.things("card", "usable"))
    assert set(ben.page.locator(".sharer text").all_text_contents()) == {"A", "Be", "C", "Bo"}

    def play_until_frozen():
        for phone in phones:
            for play in phone.until(lambda phone=phone: [phone.plays()])[0][:1]:
                phone.ask(play)
        play_blink_card(ben, False, ben.things("pile"))
        if ann.is_over:
            ann.control("again")
        return ben.page.locator(".badge.locked").count()

    ben.until(play_until_frozen)
    ben.check()
    expect(ben.page.locator(".badge.locked").first).to_have_text(re.compile(r"(Annabel|Ben).*\d+ left.* \d+ s"))


def test_every_cell_round_the_tiles_is_on_the_screen(seat):
    ann, _ = seat("paintbrush", "Ann", device=PHONE | {"viewport": {"width": 390, "height": 844}})
    for cell in ann.until(lambda: ann.things("cell", "open")):
        box = ann.thing(cell).bounding_box()
        assert 0 <= box["x"] <= 390 - box["width"]


def test_a_replay_for_three_is_as_large_as_the_game(host):
    ann = host("blink", "normal", "normal", variants=["three-player"])
    ann.press("Ready")
    ann.until(lambda: ann.things("card", "usable"))
    width = ann.thing("pile-0").bounding_box()["width"]
    ann.press("Pause")
    ann.choose("Concede")
    ann.press("Concede")
    ann.press("Watch the replay")
    ann.sees("Replay")
    assert max(ann.thing(pile).bounding_box()["width"] for pile in ann.things("pile")) > 0.8 * width > 40
