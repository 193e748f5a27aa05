"""One action from several picks."""

from pathlib import Path

import attrs
import pytest

import playmat
from playmat import ui
from playmat.scene import Choice, Pick, Stepper
from playouts import heard

GAME = Path(__file__).with_name("swap_meet.py")
SETUP = playmat.Setup("swap-meet", ["Ann", "Bo", "Cy"], plugins=[GAME], seed=1)


class Screen:
    def __init__(self, host=None, name="Ann"):
        self.host = host or playmat.Host(SETUP)
        self.viewer = self.host.viewer(name)
        self.controller = ui.Controller(self.viewer)
        self.acted = heard(self.viewer.bus, playmat.Acted)
        self.refused = heard(self.viewer.bus, playmat.ActionRefused)

    def button(self, start):
        self.controller.update()
        return next(button for button in self.controller.buttons if button.label.startswith(start))

    def click(self, *things):
        mouse = ui.Mouse(self.controller)
        for thing in things:
            mouse.press(thing)
            mouse.release(thing)
            self.host.tick(0)

    def press(self, *labels):
        for label in labels:
            self.click(self.button(label).id)

    @property
    def marked(self):
        return {mark.thing for mark in self.viewer.scene().marks}

    @property
    def moves(self):
        return [str(event.action) for event in self.acted]


def test_three_cards_are_passed_only_when_confirmed():
    ann = Screen()
    ann.click("KC", "AC", "5C", "5C")
    assert ann.marked == {"AC", "KC"}
    assert ann.button("Pass (2 of 3)").disabled
    ann.press("Pass")
    ann.click("4D")
    assert not ann.moves and not ann.refused
    ann.press("Pass (3 of 3)")
    assert ann.moves == ["pass AC;4D;KC"]
    assert not ann.marked


def test_a_fourth_card_lets_go_of_the_first():
    ann = Screen()
    ann.click("KC", "AC", "5C", "9C")
    assert ann.marked == {"AC", "5C", "9C"}


def test_keys_pick_and_confirm():
    ann = Screen()
    key = ann.button("Pass").key
    for pressed in ("a", "s", "right", "right", "right", "enter", key):
        ui.Keyboard(ann.controller).press(pressed)
    ann.host.tick(0)
    assert ann.moves == ["pass AC;5C;9C"]


def test_options_that_are_not_on_the_table_are_buttons():
    ann = Screen()
    ann.press("○ Bo", "○ Cy", "○ black")
    assert ann.button("● Cy").picked and not ann.button("○ Bo").picked
    ann.press("Ask")
    assert ann.moves == ["ask 2 black"]


def test_a_refused_bid_stays_on_the_steppers_and_no_button_moves():
    ann = Screen()
    assert ann.button("\N{MINUS SIGN}").disabled
    before = [(button.id, button.key) for button in ann.controller.buttons]
    ann.press("Of: twos", "Bid")
    assert [event.code for event in ann.refused] == ["illegal"]
    ann.press("+", "+", "+", "\N{MINUS SIGN}")
    assert ann.button("Dice: 2")
    assert [(button.id, button.key) for button in ann.controller.buttons] == before
    ann.press("Bid")
    assert ann.moves == ["bid 2 3"]


def test_picks_stay_on_their_own_screen_and_outlast_a_pause():
    host = playmat.Host(SETUP, guided=True)
    host.control("ready")
    ann = Screen(host)
    ann.click("AC")
    assert not Screen(host, "Bo").marked and not host.viewer().scene().marks
    host.control("pause")
    assert not ann.marked
    host.control("resume")
    host.tick(0)
    assert ann.marked == {"AC"}


def test_a_renderer_that_knows_only_gestures_can_play_a_choice():
    host = playmat.Host(SETUP)
    acted = heard(host.bus, playmat.Acted)
    for gesture in [gesture for gesture in host.scene().gestures if gesture.pick][:3]:
        host.attempt(gesture.seat, gesture.action())
    host.press(next(gesture for gesture in host.scene().gestures if gesture.label.startswith("Pass")))
    host.tick(0)
    assert [str(event.action) for event in acted] == ["pass AC;5C;9C"]


def automatic_buttons(host):
    return [gesture.template for gesture in host.scene().gestures if gesture.template[0].isalpha()]


def test_only_what_no_choice_can_make_gets_a_button(tmp_path):
    assert automatic_buttons(playmat.Host(SETUP)) == []
    narrower = tmp_path / "narrower.py"
    narrower.write_text(GAME.read_text().replace("range(1, 4)", "range(1, 3)"))
    host = playmat.Host(attrs.evolve(SETUP, plugins=[narrower]))
    assert automatic_buttons(host) == ["bid 3 2", "bid 3 3", "bid 3 4"]


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: Choice(0, "pass {card}", {"cards": Pick("ab")}), "must have {cards}"),
        (lambda: Choice(0, "pass {cards}", {"cards": ["a"]}), "must be a Pick or a Stepper"),
        (lambda: Pick("ab", 3, 2), "least <= most"),
        (lambda: Pick("ab", start=["c"]), "'c' is not"),
        (lambda: Stepper("Dice", []), "has no options"),
    ],
)
def test_a_wrong_choice_says_what_is_wrong(build, words):
    with pytest.raises((ValueError, TypeError), match=words):
        build()
