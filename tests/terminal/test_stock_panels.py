"""Choices and the stock panels in a terminal of 80 by 24."""

import re

import pytest

from panels import stock_panels


@pytest.fixture
def show(sit):
    def open_on(name):
        options = {"stock-panels": {"show": name}}
        return sit("stock-panels", "Ann", "Bo", "Cy", plugins=[stock_panels.__file__], options=options)

    return open_on


def test_the_whole_sheet_shows_with_the_dice_and_kept_dice_are_ticked(show):
    sitting = show("sheet")
    assert all(label in sitting.text for label in (*stock_panels.UPPER, *stock_panels.LOWER))
    sitting.click("die-0")
    sitting.click("die-4")
    assert sitting.text.count("✓") == 2
    sitting.click_text("Roll")
    assert sitting.actions == [(0, "press die-0;die-4")]


def test_a_track_says_where_each_snake_leads(show):
    text = show("track").text
    assert all(re.search(f"{head}.?.?↓{tail}", text) for head, tail in stock_panels.SNAKES.items() if head != 47)
    assert re.search("[\u2801-\u28ff]", text)


def test_a_picture_has_its_text_in_its_place(show):
    assert "fox" in show("grid").text_of("card-0")


@pytest.mark.parametrize("seats", [2, 4])
def test_a_panel_shows_whole_among_hands_that_are_all_empty(sit, plugin, seats):
    source = """
from playmat import scene as show
variant = playmat.Variant("played-out")
@playmat.rule
def scene(state, viewer):
    table = show.card_table(viewer, hands=[()] * state.seats)
    last = show.trick(dict(enumerate(show.DECK[9 : 9 + state.seats])), seats=state.seats, viewer=viewer)
    return attrs.evolve(table, things=(last, *table.things))
"""
    names = ["Ann", "Bo", "Cy", "Di"][:seats]
    sitting = sit("crazy-eights", "Ann", *(f"{name}:easy" for name in names[1:]), **plugin("played-out", source))
    assert "larger" not in sitting.text
    assert all(f"{name} " in sitting.text for name in names)
    assert sitting.text.count("0 cards") == seats
    assert "10♣" in sitting.text and "J♣" in sitting.text
