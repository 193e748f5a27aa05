"""Panels in the window."""

import attrs
import pytest

from panels import samples
from panels.tally_sheet import GREEN, LOGO, ORANGE
from playmat.scene import SEAT_COLOURS, Field, Panel, Scene


@pytest.fixture
def tally(sit):
    return lambda **settings: sit("tally-sheet", "Ann", "Bo", plugins=[samples.TALLY_SHEET], **settings)


def secrets_shown(desk):
    return [text for text in desk.sheet_texts() if text.startswith("Secret")]


def has_ink(desk, panel):
    rect = desk.state.layout.rect(panel)
    darkest, _ = desk.photo().crop((rect.left, rect.top, rect.right, rect.bottom)).convert("L").getextrema()
    return darkest < 100


@pytest.mark.slow
def test_a_panel_shows_all_its_fields_and_they_are_pressed_by_click_by_drag_and_by_keys(tally):
    desk = tally()
    assert {"Ann writes", "North", "West"} <= set(desk.sheet_texts())
    assert desk.colour_at("logo") == ORANGE
    assert desk.colour_at("pawn") == pytest.approx(SEAT_COLOURS[0].rgb, abs=30)
    assert desk.colour_at(desk.state.layout.view.to_window((3, 1.45))) == GREEN.rgb
    desk.click("box-1")
    desk.drag("secret", "box-2")
    desk.keys("Down", "Return")
    assert desk.acted == [(0, "write 1"), (1, "write 2"), (0, "write 3")]


@pytest.mark.slow
def test_a_pause_and_a_hand_over_hide_the_secret_panel(tally):
    desk = tally(guided=True)
    desk.keys("Return", "Return")
    anns_secret = secrets_shown(desk)
    assert anns_secret
    assert has_ink(desk, "sheet")
    desk.keys("space")
    assert not has_ink(desk, "sheet")
    assert not secrets_shown(desk)
    desk.keys("space")
    desk.wait(600)
    assert secrets_shown(desk) == anns_secret
    desk.click("box-0")
    desk.wait(3000)
    assert not secrets_shown(desk)
    assert anns_secret[0].replace("Secret", "Wrote") in desk.sheet_texts()
    desk.keys("Return")
    assert secrets_shown(desk) not in ([], anns_secret)


@pytest.mark.slow
def test_a_pawn_takes_the_click_from_its_square_and_a_panel_mixes_with_cards(sit, examples):
    desk = sit("crazy-eights", "Ann", "Bo:easy", "Cy:easy", "Di:easy", plugins=[examples / "crazy_eights.py"])
    desk.show(samples.track())
    assert desk.state.thing_at(desk.state.layout.point("pawn-0")) == "pawn-0"
    scene = samples.trick()
    desk.show(scene)
    assert "Cassandra" in desk.sheet_texts()
    card = scene.gestures[-1].pick
    assert desk.state.thing_at(desk.state.layout.point(card)) == card


def test_a_damaged_picture_gives_way_to_its_text(tally):
    desk = tally()
    damaged = attrs.evolve(LOGO, png=LOGO.png[:40])
    desk.show(Scene((Panel("sheet", (0, 0, 2, 1), [Field((0, 0, 2, 1), picture=damaged)]),)))
    assert "Logo" in desk.sheet_texts()
