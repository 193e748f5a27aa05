"""The second tap of a double tap does nothing, however fast the server has answered the first."""

import pytest
from playwright.sync_api import expect

from browser.pages import fits

pytestmark = pytest.mark.slow


def plays(person):
    return [message for message in person.sent if message["type"] in ("attempt", "press")]


def test_undo_appears_without_moving_roll_or_hold_and_a_double_tap_rolls_once(seat):
    ann, _ = seat("pig", "Ann")
    before = [ann.middle_of(ann.button(name)) for name in ("Roll", "Hold")]
    ann.double_tap(before[0], between=ann.button("Undo").wait_for)
    assert ann.attempts == ["roll"]
    # A one passes the turn, and the buttons go with it.
    if ann.button("Roll").count():
        assert [ann.middle_of(ann.button(name)) for name in ("Roll", "Hold")] == before


def test_a_double_tap_does_not_play_the_next_card_unseen(seat):
    ann, bob = seat("blink", "Ann", variants=["hand-of-five"])

    def fitting_cards():
        tops = [name for name in ann.things("pile").values() if name.endswith("on top")]
        return [card for card, name in ann.things("card", "usable").items() if any(fits(name, top) for top in tops)]

    ann.until(lambda: ann.things("card", "usable"))
    while not (cards := fitting_cards()):
        bob.ask(bob.until(bob.plays)[0])
    hand = set(ann.things("card", "usable"))
    place = ann.place(cards[0])
    ann.double_tap(place, between=lambda: ann.until(lambda: set(ann.things("card", "usable")) - hand))
    assert len(plays(ann)) == 1
    (drawn,) = set(ann.things("card", "usable")) - hand
    assert ann.place(drawn) == place
    with ann.playing():
        ann.tap(drawn)


def test_a_double_tap_on_continue_does_not_skip_the_standings(host):
    ann = host("paintbrush", "normal", variants=["league"], options={"league": {"rounds": 2}})
    standings = ann.page.get_by_role("group", name="Standings")
    ann.press("Continue")
    ann.press("Ready")
    ann.choose("Concede")
    ann.press("Concede")
    ann.page.locator(".badge.won").wait_for()
    ann.double_tap(ann.middle_of(ann.button("Continue")), between=standings.wait_for)
    assert [message["name"] for message in ann.sent if message["type"] == "control"][-2:] == ["concede", "next"]
    expect(standings).to_be_visible()


def test_the_buttons_that_turn_a_tile_take_quick_taps(seat):
    ann, bob = seat("paintbrush", "Ann")
    with ann.playing():
        ann.tap(next(iter(ann.until(lambda: ann.things("cell", "open")))))
    brush, carry = bob.until(lambda: next(iter(bob.view["carries"].items()), None))
    bob.ask(bob.attempt_with(brush, carry["hints"][0]))
    ann.until(lambda: len(ann.things("tile", "hinted")) > 1)
    ann.tap(next(iter(ann.things("tile", "hinted"))))
    ann.tap(list(ann.until(lambda: ann.things("cell", "open")))[-1])
    ann.double_tap(ann.middle_of(ann.button("Turn right")))
    with ann.playing():
        ann.press("Put down")
    assert ann.attempts[-1].endswith(" 2")
