"""A card race at the window."""

import time

import pytest
from PIL import ImageChops

import playmat
from pyglet_window.desk import xdotool

# Left: A fits both piles, S only the second, D neither. Right: J fits only the first.
RACE = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["red-drop-2", "blue-flower-4", "green-crescent-5"], ["grey-star-4", "brown-flower-2", "grey-drop-5"]],
    "draw": [["red-drop-4", "red-drop-5", "red-drop-1"], ["yellow-star-1"]],
}
STUCK = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["green-flower-2", "brown-flower-4"], ["yellow-crescent-4", "grey-triangle-5"]],
    "draw": [[], []],
}


def race(sit, **settings):
    return sit("blink", "Left", "Right", position=RACE, **settings)


@pytest.mark.slow
def test_a_key_plays_on_the_pile_that_fits_and_shows_in_the_next_frame(sit):
    desk = race(sit)
    desk.wait(1000)
    before = desk.photo()
    desk.keys("s")
    assert desk.acted == [(0, "play blue-flower-4 1")]
    assert ImageChops.difference(before, desk.photo()).getbbox()


@pytest.mark.slow
def test_two_people_press_in_one_frame(sit):
    desk = race(sit)
    desk.do("key", "s", "j")
    assert sorted(desk.acted) == [(0, "play blue-flower-4 1"), (1, "play grey-star-4 0")]


@pytest.mark.slow
def test_the_pile_key_moves_the_mark_that_chooses_between_two_piles(sit):
    desk = race(sit)
    desk.keys("a", "w", "a")
    assert desk.acted == [(0, "play red-drop-2 0"), (0, "play red-drop-4 1")]


@pytest.mark.slow
def test_a_held_key_plays_once(sit):
    desk, repeats = race(sit), []
    desk.window._native.push_handlers(on_text=repeats.append)
    xdotool("keydown", "a")
    try:
        desk.wait_for(lambda: time.sleep(0.02) or len(repeats) > 3)
    finally:
        xdotool("keyup", "a")
    assert len(desk.acted) == 1
    desk.keys("a")
    assert len(desk.acted) == 2


@pytest.mark.slow
def test_a_mismatch_says_why_and_bounces_back(sit):
    desk = race(sit)
    desk.wait(1000)
    table = (0, 70, 1040, 620)
    before = desk.photo().crop(table)
    desk.keys("d")
    assert desk.state.message.text.startswith("Left: ")
    assert desk.state.message.text in desk.texts()
    assert desk.photo().crop(table) != before
    desk.wait(1500)
    assert desk.photo().crop(table) == before
    assert not desk.acted


@pytest.mark.slow
def test_the_referees_call_and_the_countdown_after_it_are_shown(sit):
    desk = race(sit, variants=["referee"])
    desk.keys("d")
    assert {desk.host.scene().banner, "Kept out: Left"} <= {*desk.texts()}
    desk.wait(3200)
    assert desk.host.scene().countdown == 2
    assert "2" in desk.texts()


def test_one_person_plays_by_click_and_by_drag(sit):
    desk = sit("blink", "You", "Bot:easy", position=RACE)
    desk.drag("red-drop-2", "pile-1")
    desk.drag("blue-flower-4", (30, 300))
    desk.click("red-drop-4")
    desk.click("pile-1")
    desk.click("red-drop-5")
    mine = [action for seat, action in desk.acted if seat == 0]
    assert mine == ["play red-drop-2 1", "play red-drop-4 0", "play red-drop-5 1"]


@pytest.mark.slow
def test_anothers_play_does_not_end_a_drag(sit):
    desk = race(sit)
    desk.carry("blue-flower-4", "pile-1")
    desk.keys("j")
    desk.do("mouseup", 1)
    assert desk.acted == [(1, "play grey-star-4 0"), (0, "play blue-flower-4 1")]


@pytest.mark.slow
def test_clicks_follow_a_resized_window(sit):
    desk = race(sit)
    _, before = desk.pixel_of("blue-flower-4")
    desk.do("windowsize", "--sync", desk.id, 1500, 1000)
    desk.paint()  # The driver's buffer takes the new size when a frame is shown.
    desk.wait(2000)
    x, y = desk.pixel_of("blue-flower-4")
    assert min(desk.photo().getpixel((x, y))) > 220  # The paper between its four flowers.
    assert y > 1.3 * before
    desk.click("blue-flower-4")
    assert desk.acted == [(0, "play blue-flower-4 1")]


@pytest.mark.slow
def test_three_people_have_keys_of_their_own(sit):
    position = {
        "piles": [["red-star-1"], ["blue-drop-2"], ["green-flower-3"]],
        "hands": [["red-crescent-4", "red-drop-5"], ["blue-triangle-5", "red-drop-4"], ["grey-flower-1", "red-star-5"]],
        "draw": [[], [], []],
    }
    desk = sit("blink", "A", "B", "C", position=position)
    assert {"A", "S", "D", "W", "J", "K", "L", "I", "1", "2", "3", "6"} <= {*desk.texts()}
    desk.keys("a", "j", "1")
    assert desk.acted == [(0, "play red-crescent-4 0"), (1, "play blue-triangle-5 1"), (2, "play grey-flower-1 2")]


@pytest.mark.slow
def test_keys_can_be_set(sit):
    desk = race(sit, window={"keys": ("zxc v",)})
    assert {"Z", "X", "C", "V", "J"} <= {*desk.texts()}
    desk.keys("s", "x")
    assert desk.acted == [(0, "play blue-flower-4 1")]


@pytest.mark.slow
def test_a_bigger_hand_and_a_house_rules_button_get_keys(sit):
    desk = race(sit, variants=["hand-of-five", "draw-your-own"])
    desk.keys("g", "q", "j")
    desk.click(desk.button("draw", seat=1))
    attempts = [(e.seat, str(e.action)) for e in desk.events if isinstance(e, playmat.Acted | playmat.ActionRefused)]
    assert attempts[:2] == [(0, "play red-drop-5 0"), (0, "draw")]
    assert attempts[-1] == (1, "draw")


@pytest.mark.slow
def test_a_secret_choice_looks_the_same_whichever_card_it_was(sit):
    films = []
    for key in "as":
        desk = sit("blink", "Left", "Right", position=STUCK)
        desk.wait_for(lambda desk=desk: any(gesture.secret for gesture in desk.host.scene().gestures))
        desk.wait(500)
        desk.point_at(STUCK["hands"][0]["as".index(key)])
        desk.keys(key)
        assert any("has chosen" in text for text in desk.texts())
        films.append(desk.photo())
        desk.keys("j")
        assert desk.host.scene().things[0].cards[-1].id == STUCK["hands"][0]["as".index(key)]
        desk.window.close()
    assert films[0] == films[1]


@pytest.mark.slow
def test_hints_light_only_the_cards_that_fit_of_the_chosen_seat(sit):
    desk = race(sit, variants=["hints"])
    desk.wait(500)
    photo = desk.photo()

    def glows(card):
        rect = desk.state.layout.rect(card)
        return photo.getpixel((rect.left + 16, rect.top - 3))[1] > 140

    assert [glows(card) for card in (*RACE["hands"][0], "grey-star-4")] == [True, True, False, False]


@pytest.mark.slow
def test_patterns_add_a_cue_to_every_colour(sit):
    desk = race(sit)
    assert "brown" not in desk.texts()
    desk.wait(500)
    plain = desk.photo()
    desk.keys("F2")
    assert {"red", "blue", "green", "grey", "brown"} <= {*desk.texts()}
    x, y = desk.pixel_of("blue-drop-1")
    middle = (x - 6, y, x + 6, y + 12)
    assert len(plain.crop(middle).getcolors()) == 1 < len(desk.photo().crop(middle).getcolors())


@pytest.mark.slow
def test_painting_only_what_changed_leaves_the_same_picture_as_painting_all(sit):
    desk = sit("blink", "A:hard", "B:hard", "C:hard")
    desk.wait(2400)
    for _ in range(120):
        desk.tick(40)
        desk.paint()
    assert desk.acted
    patched = desk.photo()
    desk.window.on_expose()
    desk.tick(0)
    assert ImageChops.difference(patched, desk.photo()).getbbox() is None


@pytest.mark.slow
def test_enter_plays_the_chosen_card_at_crazy_eights(sit, examples):
    desk = sit("crazy-eights", "Ann", "Bo:easy", plugins=[examples / "crazy_eights.py"])
    card = "8C"  # An eight can always be played.
    for _ in range(12):
        if desk.state.selection.focus != card:
            desk.keys("Right")
    assert desk.state.selection.focus == card
    desk.keys("Return")
    assert desk.acted == [(0, f"play {card}")]
