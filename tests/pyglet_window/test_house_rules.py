"""Making a rule as a sentence, and playing under one."""

import pytest

FREEZE = "When a player plays a red card, their opponents are frozen for 2 seconds."
LAST_CARD = "When a player is down to one card without calling last card, they take 2 cards from the middle."


def at_the_menu(sit, *house_rules):
    desk = sit("blink", "Ann", "Lily:easy", guided=True, house_rules=house_rules)
    desk.keys("n")
    return desk


def place_of(desk, label):
    return desk.button([row.id for row in desk.state.menu.rows if row.label == label and row.kind == "button"][-1])


def tap(desk, *labels):
    for label in labels:
        desk.click(place_of(desk, label))


def test_a_rule_is_made_and_removed_with_the_pointer(sit):
    desk = at_the_menu(sit)
    tap(desk, "Add a rule", FREEZE)
    (left, line), (right, same_line) = place_of(desk, "a player"), place_of(desk, "a red card")
    assert left < right
    assert line == same_line
    tap(desk, "a red card")
    assert "12 of the 60 cards" in desk.texts()
    tap(desk, "a five", "Add this rule")
    assert desk.state.menu.form.setup.house_rules == (FREEZE.replace("red card", "five"),)
    tap(desk, "Remove")
    assert desk.state.menu.form.setup.house_rules == ()


@pytest.mark.slow
def test_the_arrows_go_by_the_lines_as_they_are_drawn_and_escape_goes_back(sit):
    desk = at_the_menu(sit, FREEZE)
    tap(desk, "Change")
    desk.keys("Right", "Right", "Return")
    x, y = desk.button(desk.state.menu.focus)
    desk.keys("Down")
    below_x, below_y = desk.button(desk.state.menu.focus)
    assert abs(below_x - x) < 40
    assert 0 < below_y - y < 80
    desk.keys("End")
    assert {"are frozen for", desk.state.menu.focused.label} <= set(desk.texts())
    desk.keys("Escape")
    assert desk.state.menu.focused.label == "a red card"
    desk.keys("Escape")
    assert desk.state.menu.form.setup.house_rules == (FREEZE,)
    assert "What shall we play?" in desk.texts()


@pytest.mark.slow
def test_a_warning_comes_by_itself(sit):
    desk = at_the_menu(sit, "When a player plays a card, they win.")
    tap(desk, "Change")
    desk.wait_for(lambda: any("ended almost at once" in text for text in desk.texts()))


@pytest.mark.slow
def test_a_freeze_is_shown_and_last_card_is_called_with_its_key(sit):
    hands = [["red-drop-2", "grey-star-5", "green-flower-4"], ["yellow-crescent-1", "brown-star-4"]]
    position = {"piles": [["red-star-3"], ["blue-drop-1"]], "hands": hands, "draw": [[], []]}
    desk = sit("blink", "Ann", "Lily", position=position, house_rules=[FREEZE, LAST_CARD])
    desk.keys("a")
    assert {"Lily is frozen for 2 seconds", "Frozen by a house rule (2 s)", "Ann: Last card!"} <= set(desk.texts())
    desk.keys("q")
    assert desk.acted[-1] == (0, "last-card")
