"""Choices, the stock panels, dark pieces and emoji in the window."""

import pytest

from panels import stock_panels
from playmat.scene import Scene

pytestmark = pytest.mark.slow


@pytest.fixture
def show(sit):
    def open_on(name):
        options = {"stock-panels": {"show": name}}
        return sit("stock-panels", "Ann", "Bo:easy", plugins=[stock_panels.__file__], options=options)

    return open_on


def test_a_kept_die_turns_gold_until_the_choice_is_confirmed(show):
    desk = show("sheet")
    x, y = desk.state.layout.point("die-4")
    desk.click("die-4")
    desk.point_at((3, 3))
    red, _, blue = desk.colour_at((x, y))
    assert red - blue > 80
    desk.keys("q")
    assert desk.acted == [(0, "press die-4")]
    red, _, blue = desk.colour_at((x, y))
    assert red - blue < 30


def test_a_picture_shows_on_a_card_of_a_grid(show):
    assert show("grid").colour_at("card-0") == stock_panels.ORANGE


def test_a_black_piece_stands_out_from_a_dark_cell(show):
    desk = show("stones")
    rect = desk.state.layout.rect("cell-1,1").grown(-8)
    _, lightest = desk.photo().crop((rect.left, rect.top, rect.right, rect.bottom)).convert("L").getextrema()
    assert lightest > 120


def test_emoji_are_not_all_the_same_empty_box(show):
    desk = show("stones")
    photos = set()
    for emoji in "🦊🎲":
        desk.show(Scene(prompt=emoji))
        photos.add(desk.photo().tobytes())
    assert len(photos) == 2
