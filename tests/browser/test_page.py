"""What fingers, the mouse and keys do, and what the page shows and sounds."""

import itertools
import math
import re

import pytest
from playwright.sync_api import expect

from browser.big_hand import HAND
from browser.pages import DESKTOP, address

pytestmark = pytest.mark.slow

HOLD_PRESSES = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "press") window.release = () => send.call(this, text);
        else send.call(this, text);
    };
}"""
COUNT_NOTES = """() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
        window.notes += this.context.state === "running";
        start.call(this, when);
    };
}"""


def test_a_card_leaves_at_once_and_bounces_back_if_it_is_refused(seat):
    ann, bob = seat("blink", "Ann", motion=True)
    card = next(iter(ann.until(lambda: ann.things("card", "usable"))))
    home = ann.place(card)
    ann.page.evaluate(HOLD_PRESSES)
    ann.tap(card)
    ann.until(lambda: abs(ann.place(card)[1] - ann.place("pile-0")[1]) < 5)
    assert ann.heard("answer") == []
    bob.control("pause")
    bob.until(lambda: "resume" in bob.controls)
    ann.page.evaluate("() => release()")
    assert not ann.until(lambda: ann.heard("answer"))[0]["ok"]
    bob.control("resume")
    ann.until(lambda: ann.place(card) == home)


def test_dragging_moves_a_tile_and_not_the_page(seat):
    ann, bob = seat("paintbrush", "Ann")
    cell = next(iter(ann.until(lambda: ann.things("cell", "open"))))
    # With room to scroll, only the page's own care keeps a drag from being taken for a scroll.
    ann.page.evaluate("document.body.style.height = '3000px'; document.documentElement.style.overflow = 'auto'")
    target = ann.place(cell)
    ann.drag("tile-2", cell)
    ann.until(lambda: ann.heard("answer"))
    assert ann.attempts[0].startswith("arrange ")
    bob.until(lambda: "spot-{},{}".format(*bob.things["tile-2"]["cell"]) == cell)
    ann.slide(target, (target[0], 5))
    ann.touch("End")
    assert ann.page.evaluate("[scrollY, visualViewport.offsetTop, visualViewport.scale]") == [0, 0, 1]


def test_paint_is_previewed_under_a_finger_and_goes_when_it_leaves(seat):
    ann, _ = seat("paintbrush", "Ann")
    brush = next(iter(ann.until(lambda: ann.things("tile", "hinted"))))
    ann.slide(ann.place(brush), ann.place(next(iter(ann.things("cell", "open")))))
    expect(ann.page.locator(".tile .changing").first).to_be_attached()
    assert ann.page.evaluate("document.getAnimations().length") == 0, "this device asks for reduced motion"
    ann.page.emulate_media(reduced_motion="no-preference")
    ann.until(lambda: ann.page.evaluate("document.getAnimations().length"))
    ann.touch("Move", (180, 10))
    expect(ann.page.locator(".tile .changing")).to_have_count(0)
    ann.touch("End")
    expect(ann.page.locator(".tile.held")).to_have_count(0)
    assert ann.attempts == []


def test_a_piece_is_lifted_by_one_tap_and_put_down_by_the_next(seat):
    ann, bob = seat("checkers", "Ann")
    piece, name = next(iter(ann.until(lambda: ann.things("hinted")).items()))
    ann.tap(piece)
    expect(ann.thing(piece)).to_have_attribute("aria-pressed", "true")
    assert ann.attempts == []
    target = next(iter(ann.things("hinted")))
    ann.tap(target)
    bob.until(lambda: bob.things[target]["face"])
    ann.until(lambda: ann.things()[target].split()[:2] == name.split()[:2])


def test_a_finger_can_hit_each_card_of_a_hand_of_16(seat):
    ann, _ = seat("big-hand", "Ann")
    cards = list(ann.until(lambda: ann.things("card", "usable")))
    places = [ann.place(card) for card in cards]
    assert all(0 < x < 360 and 320 < y < 640 for x, y in places)
    assert min(itertools.starmap(math.dist, itertools.combinations(places, 2))) >= 34
    for place in places:
        with ann.playing():
            ann.tap_at(place)
    assert ann.attempts == [f"point {card}" for card in HAND]


def test_sound_starts_with_a_tap_and_can_be_muted(seat):
    ann, _ = seat("paintbrush", "Ann")
    ann.page.reload()
    ann.page.evaluate(COUNT_NOTES)
    ann.until(lambda: ann.use(ann.game_button) or ann.page.evaluate("notes"))
    ann.choose("Sound")
    ann.press("Close")
    notes, cues = ann.page.evaluate("notes"), sum("sounds" in view for view in ann.heard("view"))
    ann.use(ann.game_button)
    ann.until(lambda: sum("sounds" in view for view in ann.heard("view")) > cues)
    assert ann.page.evaluate("notes") == notes


def test_keys_play_blink_on_a_desktop(seat):
    ann, _ = seat("blink", "Ann", device=DESKTOP, without=["no-guessing"])
    cards = list(ann.until(lambda: ann.things("card", "usable")))
    expect(ann.page.locator(".tag.key:visible")).to_have_text(["W", "A", "S", "D"])
    with ann.playing():
        ann.page.keyboard.press("s")
    presses = [message["template"] for message in ann.sent if message["type"] == "press"]
    assert presses == [f"play {cards[1]} {{target}}"]
    ann.page.keyboard.press("F2")
    expect(ann.page.locator(".colour-name").last).to_be_visible()
    ann.page.keyboard.press("F1")
    expect(ann.page.get_by_role("dialog")).to_contain_text("A S D")
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_keys_and_the_mouse_lift_turn_and_drop_a_tile(seat):
    ann, bob, _ = seat("paintbrush", "Ann", "Bob", device=DESKTOP)
    ann.until(lambda: ann.things("cell", "open"))
    for key in ("ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    bob.page.mouse.click(*bob.place(next(iter(bob.until(lambda: bob.things("cell", "open"))))))

    ann.until(lambda: len(ann.things("tile", "hinted")) > 1)
    with ann.playing():
        for key in ("Enter", "ArrowDown", "r", "r", "Shift+R", "r", "Enter"):
            ann.page.keyboard.press(key)
    assert ann.attempts[-1].endswith(" 2") and ann.heard("answer")[-1]["ok"]

    mouse, tile = bob.page.mouse, next(iter(bob.until(lambda: bob.things("tile", "hinted"))))
    with bob.playing():
        mouse.click(*bob.place(tile))
        mouse.move(*bob.place(list(bob.things("cell", "open"))[-1]))
        mouse.down(button="right")
        mouse.up(button="right")
        mouse.down()
        mouse.up()
    assert bob.attempts[-1].endswith(" 1") and bob.heard("answer")[-1]["ok"]

    bob.choose("Concede")
    bob.press("Cancel")
    bob.press("Undo")
    ann.press("Allow it")
    bob.until(lambda: tile in bob.things("tile", "hinted"))


def test_names_stay_text_and_every_control_has_a_name(server, seat, visit):
    name = "<img src=x onerror=alert(1)>"
    ann, _ = seat("blink", name)
    expect(ann.page.locator(".badge bdi").first).to_have_text(name)
    ann.choose("Players")
    expect(ann.page.locator(".places")).to_contain_text(name)
    assert ann.page.locator("img").count() == 0
    home = visit(address(server))
    home.host("Cy")
    for page in (ann.page, home.page):
        for role in ("button", "textbox", "checkbox", "combobox", "link", "img"):
            expect(page.get_by_role(role, name=re.compile(r"^\W*$"))).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_clash_on_the_form_is_explained_in_place(server, visit):
    ann = visit(address(server))
    ann.host("Ann")
    ann.press("Blink")
    ann.open_group_of("How late a card")
    row = ann.page.locator(".row", has=ann.page.get_by_label("How late a card"))
    row.get_by_role("textbox").fill("soon")
    row.get_by_role("textbox").press("Enter")
    expect(row.get_by_role("alert")).to_be_visible()
    expect(row.get_by_role("textbox")).to_have_value("soon")
    expect(row.get_by_role("alert")).to_contain_text('"soon"')
    for typed, shown in (("0,5", "0.5"), ("1s", "1")):
        row.get_by_role("textbox").fill(typed)
        row.get_by_role("textbox").blur()
        expect(row.get_by_role("textbox")).to_have_value(shown)
        expect(row.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(("variant", "label"), [("tournament", "Bracket"), ("league", "Standings")])
def test_a_series_shows_who_plays_next(server, visit, variant, label):
    opener = server.open("blink", *[None] * 4, variants=[variant])
    ann = visit(address(server, opener.code))
    ann.sit("Ann")
    opener.sit(1, "Bob")
    server.phone(opener.code).sit(2, "Cy")
    server.phone(opener.code).sit(3, "Di")
    opener.send("start")
    series = ann.page.get_by_role("group", name=label)
    for name in ("Ann", "Bob", "Cy", "Di"):
        expect(series).to_contain_text(name)
    players = opener.until(lambda: opener.view.get("players"))
    assert set(series.locator("[aria-current] bdi").all_text_contents()) == {player["name"] for player in players}
