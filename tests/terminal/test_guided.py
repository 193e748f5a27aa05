"""The start screen and the ready screen."""

import pytest

from playmat.scene import Invitation


@pytest.fixture
def menu(sit):
    sitting = sit("blink", "Ann", "Bo:easy", guided=True)
    sitting.keys("n")
    return sitting


def words(sitting):
    return " ".join(sitting.text.split())


@pytest.mark.parametrize("game", ["blink", "paintbrush"])
def test_the_ready_screen_shows_the_example_and_scrolls_through_all_its_text(sit, game):
    sitting = sit(game, "Ann", "Bo:easy", guided=True)
    scene = sitting.host.scene()
    assert scene.marks
    assert all(text in words(sitting) for text in (scene.prompt, *(mark.text for mark in scene.marks)))
    seen = words(sitting)
    sitting.keys(*["down"] * 8)
    for heading, text in sitting.interface.controller.page:
        assert f"{heading} {text}" in seen + words(sitting)
    sitting.click_text("Enter  Ready")
    assert sitting.host.showing == "table"


@pytest.mark.parametrize("colour", [True, False])
def test_the_code_for_phones_is_drawn_module_for_module(sit, colour):
    sitting = sit("blink", "Ann", "Bo", guided=True, colour=colour)
    qr = tuple("".join(str(int(x * y % 5 < 2)) for x in range(29)) for y in range(29))
    sitting.host.invitation = Invitation("http://10.0.0.2:8000/ABCD", "ABCD", qr)

    def is_dark(character, ink, lower):
        is_inked = character in ("█", "▄" if lower else "▀")
        return max(ink.text if is_inked else ink.ground) < 128

    rows = [
        "".join(str(int(is_dark(*cell, lower))) for cell in row[3:32])
        for row in sitting.canvas.rows
        for lower in (0, 1)
    ]
    assert "\n".join(qr) in "\n".join(rows)
    assert "http://10.0.0.2:8000/ABCD" in sitting.text


def unfold(menu, rule):
    """Opens the group of a rule, and brings the rule into sight."""
    form = menu.interface.controller.menu
    form.click("group." + next(row.group for row in form.form.rows if row.id == rule))
    while form.focus != rule:
        menu.keys("down")


def test_the_code_for_phones_has_no_half_blocks_on_a_large_screen(sit):
    sitting = sit("blink", "Ann", "Bo", guided=True, size=(160, 80))
    qr = tuple("".join(str(int(x * y % 5 < 2)) for x in range(29)) for y in range(29))
    sitting.host.invitation = Invitation("http://10.0.0.2:8000/ABCD", "ABCD", qr)
    rows = ["".join(str(int(max(ink.ground) < 128)) for _, ink in row[5:63:2]) for row in sitting.canvas.rows]
    assert "\n".join(qr) in "\n".join(rows)


def test_a_game_is_set_up_by_typing_and_clicking(menu):
    menu.click("player.0.name")
    menu.keys(*"Mumm", "backspace", "space", "é")
    assert "Mum é▏" in menu.text
    menu.click("player.1.bot>")
    unfold(menu, "variant.draw-your-own")
    menu.click("variant.draw-your-own")
    assert "[✓] Draw your own" in menu.text
    menu.click_text("Enter  Start")
    assert [(player.name, player.bot) for player in menu.host.players] == [("Mum é", None), ("Bo", "normal")]
    assert "draw-your-own" in menu.host.setup.variants


@pytest.mark.slow
def test_every_row_comes_into_sight_with_all_its_help(menu):
    form = menu.interface.controller.menu
    for fold in [row.id for row in form.rows if row.group]:
        form.click(fold)
    menu.keys("home")
    for _ in form.rows:
        assert form.focused.label in menu.text_of(form.focus)
        assert form.focused.help in words(menu)
        menu.interface.key("down", menu.now)


def test_a_row_that_is_clicked_stays_under_the_mouse(menu):
    unfold(menu, "variant.draw-your-own")
    toggles = [row.id for row in menu.interface.controller.menu.rows if row.kind == "toggle"]
    last = [row for row in toggles if row in menu.canvas.places][-1]
    place = menu.canvas.places[last]
    menu.click(last)
    assert menu.canvas.places[last] == place


def test_a_problem_is_explained_under_its_row(menu):
    menu.click("player.1.name")
    menu.keys(*"Ann", "enter", "f5")
    row = next(row for row in menu.interface.controller.menu.rows if row.problem)
    below = menu.text.splitlines()[menu.canvas.places[row.id][1] + 1]
    assert below.split()[:3] == ["✗", *row.problem.split()[:2]]
