"""The one-file game in tests/panels is shown, hidden and played on the page, which has no code for it."""

import re

import pytest
from playwright.sync_api import expect

from browser.pages import DESKTOP, address

pytestmark = pytest.mark.slow

PICTURE_COLOUR = """async (image) => {
    const picture = Object.assign(new Image(), {src: image.getAttribute("href")});
    await picture.decode();
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return [...canvas.getImageData(0, 0, 1, 1).data];
}"""


def secret_of(person):
    expect(person.thing("secret")).to_have_text(re.compile(r"Secret \d\d"))
    return person.thing("secret").text_content().removeprefix("Secret ")


def secrets_sent_to(person):
    return set(re.findall(r"Secret (\d\d)", " ".join(person.frames)))


def test_panels_show_hide_and_are_pressed(server, seat, visit):
    ann, bob, opener = seat("tally-sheet", "Ann", "Bob")
    watcher = visit(address(server, opener.code))
    watcher.press("Just watch")

    expect(watcher.thing("writer")).to_have_text("Ann writes")
    expect(ann.page.get_by_role("button", name="North, free")).to_be_visible()
    expect(ann.thing("pawn").locator("path").first).to_be_visible()
    expect(ann.page.locator(".lines line").last).to_have_attribute("stroke", re.compile(r"\b0\D+170\D+60\b"))
    assert ann.thing("logo").locator("image").evaluate(PICTURE_COLOUR) == [255, 120, 0, 255]
    assert ann.place("secret")[1] > ann.place("box-3")[1], "an upright phone has the player's own panel at the bottom"

    anns_secret, bobs_secret = secret_of(ann), secret_of(bob)
    assert [secrets_sent_to(person) for person in (ann, bob, watcher)] == [{anns_secret}, {bobs_secret}, set()]

    opener.control("pause")
    ann.sees("Paused")
    expect(ann.thing("sheet")).to_be_visible()
    expect(ann.page.locator(".panel-field")).to_have_count(0)
    opener.control("resume")
    assert secret_of(ann) == anns_secret

    expect(ann.thing("box-1")).to_have_attribute("role", "button")
    ann.tap("box-1")
    expect(bob.thing("box-1")).to_have_text(f"Wrote {anns_secret}")
    bob.drag("secret", "box-3")
    expect(watcher.thing("box-3")).to_have_text(f"Wrote {bobs_secret}")


def test_keys_press_a_field(seat):
    ann, _ = seat("tally-sheet", "Ann", device=DESKTOP)
    secret = secret_of(ann)
    for key in ("ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.thing("box-0")).to_have_text(f"Wrote {secret}")
