"""Asking to take a move back, on two phones."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_refusal_is_shown_under_a_table_that_keeps_its_size(seat):
    ann, bob, _ = seat("checkers", "Ann", "Bob")
    piece = next(iter(ann.until(lambda: ann.things("hinted"))))
    ann.tap(piece)
    expect(ann.thing(piece)).to_have_attribute("aria-pressed", "true")
    with ann.playing():
        ann.tap(next(iter(ann.things("hinted"))))
    height = ann.page.locator(".mat").bounding_box()["height"]
    ann.press("Undo")
    ann.sees("Waiting for Bob to answer")
    bob.sees("May Ann take back this move")
    bob.press("Play on")
    ann.sees("Bob said no")
    assert ann.page.locator(".mat").bounding_box()["height"] > 0.8 * height > 100
