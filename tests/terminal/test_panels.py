"""Panels in the terminal."""

import re

import pytest

from panels import samples
from panels.tally_sheet import GREEN


@pytest.fixture
def tally(sit):
    return lambda *players, **sitting: sit(
        "tally-sheet", *players or ("Ann", "Bo"), plugins=[samples.TALLY_SHEET], **sitting
    )


@pytest.fixture
def show(sit, examples):
    """Shows a scene in place of the game's own."""

    def show_scene(scene, **sitting):
        sitting = sit(
            "crazy-eights", "Ann", "Bo:easy", "Cy:easy", "Di:easy", plugins=[examples / "crazy_eights.py"], **sitting
        )
        sitting.host.scene = lambda settled=False: scene
        sitting.wait(50)
        sitting.wait(400)  # For cards to slide to their places.
        return sitting

    return show_scene


def secret_of(sitting, seat):
    return f"Secret {sitting.contest.match.state.table.secrets[seat]}"


@pytest.mark.parametrize("colour", [True, False])
def test_a_panel_shows_its_texts_faces_pictures_and_lines(tally, colour):
    sitting = tally(colour=colour)
    assert all(text in sitting.text for text in ("Logo", "Ann writes", "♟", "North", "West", secret_of(sitting, 0)))
    assert any(ink.text == GREEN.rgb and character != " " for row in sitting.canvas.rows for character, ink in row)


def test_a_field_is_pressed_by_click_by_drag_and_by_keys(tally):
    sitting = tally()
    sitting.click("box-1")
    assert "Wrote" in sitting.text_of("box-1")
    sitting.drag("secret", "box-2")
    sitting.keys("down", "enter")
    assert sitting.actions == [(0, "write 1"), (1, "write 2"), (0, "write 3")]


def test_a_refused_press_is_explained(tally):
    sitting = tally()
    sitting.click("box-1")
    sitting.wait(1000)
    sitting.click("box-1")
    assert len(sitting.actions) == 1
    assert "box is not free" in sitting.text


def test_a_pause_hides_the_secret_panel(tally):
    sitting = tally("Ann", "Bo:easy", guided=True)
    sitting.keys("enter")
    assert secret_of(sitting, 0) in sitting.text
    sitting.keys("space")
    assert "Secret" not in sitting.text
    sitting.keys("space")
    assert secret_of(sitting, 0) in sitting.text


def test_a_hand_over_hides_the_secret_panel_until_the_next_person_is_there(tally):
    sitting = tally(guided=True)
    sitting.keys("enter", "enter")
    sitting.click("box-0")
    sitting.wait(3000)
    assert "Secret" not in sitting.text
    assert "Wrote" in sitting.text
    sitting.keys("enter")
    assert secret_of(sitting, 1) in sitting.text


def test_a_score_sheet_beside_dice_has_one_row_for_each_of_its_own(show):
    sitting = show(samples.score_sheet())
    rows = [sitting.canvas.places[f"box-{row}-0"][1] for row in range(len(samples.ROWS))]
    assert rows == list(range(rows[0], rows[0] + len(rows)))
    assert "Full house" in sitting.text
    assert "+" in sitting.text_of("box-0-0")
    assert "+" not in sitting.text_of("box-6-0")
    assert "die-0" in sitting.canvas.hits.values()


def test_a_panel_that_does_not_fit_scrolls_with_the_cursor(show):
    sitting = show(samples.score_sheet(), size=(80, 14))
    assert "Chance" not in sitting.text
    sitting.keys(*["down"] * 7)
    assert "Chance" in sitting.text


def test_a_track_shows_every_square_and_a_pawn_on_it_takes_the_click(show):
    sitting = show(samples.track())
    assert {str(number) for number in range(1, 101)} <= set(re.findall(r"\d+", sitting.text))
    sitting.click("pawn-0")
    assert sitting.interface.controller.selection.held.piece == "pawn-0"


def test_a_panel_among_hands_leaves_room_for_the_cards(show):
    scene = samples.trick()
    sitting = show(scene)
    assert {gesture.pick for gesture in scene.gestures} <= set(sitting.canvas.hits.values())
    assert "J♠" in sitting.text
    assert "larger" not in sitting.text


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 1), (12, 5), (30, 9)])
def test_panels_are_drawn_within_a_tiny_terminal(show, size):
    for scene in (samples.score_sheet(), samples.score_sheet(dice_below=True), samples.track(), samples.trick()):
        assert [len(row) for row in show(scene, size=size).canvas.rows] == [size[0]] * size[1]
