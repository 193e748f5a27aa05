"""Making a rule as a sentence, and playing under one."""

import pytest

FREEZE = "When a player plays a red card, their opponents are frozen for 2 seconds."
LAST_CARD = "When a player is down to one card without calling last card, they take 2 cards from the middle."


def words(sitting):
    return " ".join(sitting.text.split())


def focused(sitting):
    return sitting.interface.controller.menu.focused.label


def go_to(sitting, label):
    for _ in range(150):
        if focused(sitting) == label:
            return
        sitting.keys("tab")
    raise AssertionError(f"no {label!r}")


def choose(sitting, *labels):
    for label in labels:
        go_to(sitting, label)
        sitting.keys("enter")


def at_the_menu(sit, *house_rules, **more):
    sitting = sit("blink", "Ann", "Lily:easy", guided=True, house_rules=house_rules, **more)
    sitting.keys("n")
    return sitting


@pytest.mark.slow
def test_a_rule_is_changed_with_the_arrows_and_the_focus_follows(sit):
    sitting = at_the_menu(sit, FREEZE)
    choose(sitting, "Change")
    sitting.keys("right", "right", "enter")
    assert "[✓a red card ]" in sitting.text
    assert "[✓a red card · 10 of the 60 cards ]" in sitting.text
    sitting.keys("down")
    assert focused(sitting) == "a green card"
    sitting.keys("left", "enter")
    assert focused(sitting) == "a yellow card"
    choose(sitting, "Keep this rule")
    assert focused(sitting) == "Change"
    assert FREEZE.replace("red", "yellow") in words(sitting)
    sitting.keys("right", "enter")
    assert focused(sitting) == "Add a rule"
    assert sitting.interface.controller.menu.form.setup.house_rules == ()


@pytest.mark.slow
def test_the_sentence_stays_in_view_while_its_list_scrolls(sit):
    sitting = at_the_menu(sit, FREEZE)
    choose(sitting, "Change")
    sitting.click_text("a red card")
    sitting.keys("end")
    assert "When [ a player ] [ plays ] [✓a red card ]" in sitting.text
    assert f"[ {focused(sitting)} · " in sitting.text
    assert "Change it to" not in sitting.text


@pytest.mark.slow
def test_escape_goes_back_a_step_at_a_time(sit):
    sitting = at_the_menu(sit)
    choose(sitting, "Add a rule", FREEZE, "plays")
    for shown in ("Add this rule", "Pick an example", "Set up a game"):
        sitting.keys("escape")
        assert shown in sitting.text
    assert focused(sitting) == "Add a rule"


def test_a_warning_comes_with_no_key_pressed(sit):
    sitting = at_the_menu(sit, "When a player plays a card, they win.")
    choose(sitting, "Change")
    for _ in range(2000):
        if "Trying it" not in sitting.text:
            break
        sitting.wait(50)
    assert "trial games ended almost at once" in words(sitting)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (40, 24)])
def test_a_long_sentence_is_never_cut_off(sit, size):
    sitting = at_the_menu(sit, size=size)
    choose(sitting, "Add a rule")
    go_to(sitting, LAST_CARD)
    assert LAST_CARD in words(sitting)
    sitting.keys("enter", "right")
    assert "is down to one card without calling last card" in words(sitting)
    choose(sitting, "Add this rule")
    assert sitting.interface.controller.menu.form.setup.house_rules == (LAST_CARD,)


def test_the_sentences_are_on_the_ready_screen_and_in_the_help(sit):
    sitting = sit("blink", "Ann", "Lily", guided=True, house_rules=[FREEZE])
    assert FREEZE in words(sitting)
    sitting.keys("enter", "f1")
    assert FREEZE in words(sitting)


def test_a_freeze_is_told_and_last_card_is_called_with_its_key(sit):
    hands = [["red-drop-2", "grey-star-5", "green-flower-4"], ["yellow-crescent-1", "brown-star-4"]]
    position = {"piles": [["red-star-3"], ["blue-drop-1"]], "hands": hands, "draw": [[], []]}
    sitting = sit("blink", "Ann", "Lily", position=position, house_rules=[FREEZE, LAST_CARD])
    sitting.keys("a")
    assert "Lily is frozen for 2 seconds" in words(sitting)
    assert "Q Ann: Last card!" in words(sitting)
    sitting.keys("q")
    assert sitting.actions[-1] == (0, "last-card")


def test_a_notice_does_not_hide_the_turn_clock(sit):
    sitting = sit("paintbrush", "Ann", "Lily", house_rules=["A turn lasts 10 seconds."])
    sitting.wait(11_500, step=500)
    assert "Time is up for Ann" in words(sitting)
    assert "Seconds for this turn: 9" in words(sitting)
