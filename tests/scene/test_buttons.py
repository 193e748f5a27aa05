"""Every legal action has a gesture, and no button gives a secret away."""

import pytest

import playmat
from playmat import ui
from playouts import players

GUESS = """
    from playmat.scene import *

    @attrs.frozen
    class Guess(playmat.Action):
        number: int

        def apply(self, step):
            step.table = self.number
            step.next_turn()

    @attrs.frozen
    class Doubt(playmat.Action):
        out_of_turn = True

        def apply(self, step):
            step.table = None

    @attrs.frozen
    class Bet(playmat.Action):
        stake: int
        out_of_turn = True

        def check(self, state, seat):
            if self.stake > seat + 1:
                raise playmat.Refused("poor", "you have too little")

        def apply(self, step):
            step.table = self.stake

    game = playmat.Game("guess", actions=[Guess, {more}])

    @playmat.rule
    def set_up():
        return None

    @playmat.rule
    def actions(state, seat):
        assert seat == state.turn
        return [Guess(n) for n in range({count})] + [Bet(n) for n in (1, 2, 3) if Bet in game.actions and n <= seat + 1]

    @playmat.rule
    def scene(state):
        return Scene((Square("a", (0, 0)), Square("b", (1, 0))), tuple([{gestures}]))
"""


@pytest.fixture
def guess(plugin):
    def setup(count=3, gestures="", more=""):
        file = plugin("guess", GUESS.format(count=count, gestures=gestures, more=more))
        return playmat.Setup("guess", players("Ann", "Bo"), plugins=[file])

    return setup


def buttons(setup):
    return [(one.seat, one.template) for one in playmat.Host(setup).scene().gestures if one.pick is None]


@pytest.mark.parametrize(
    ("gestures", "left_out"),
    [
        ("", [0, 1, 2]),
        ("Gesture(0, 'guess 1', 'a')", [0, 2]),
        ("Gesture(0, 'Guess  +1', 'a')", [0, 2]),
        ("Gesture(0, 'guess {target}', 'a', {'a': '0', 'b': '2'})", [1]),
        ("Gesture(0, 'guess {turn}', 'a', {'b': ''}, turns=True, allowed_turns=(1, 2))", [0]),
        ("Gesture(1, 'guess 1', 'a')", [0, 1, 2]),
        ("Gesture(0, 'guess 1', 'no such thing')", [0, 1, 2]),
        ("Gesture(0, 'guess 1', 'a', {'no such thing': ''})", [0, 1, 2]),
        ("Gesture(0, 'guess 0', 'a'), Gesture(0, 'guess 1', 'a'), Gesture(0, 'guess 2', 'b')", [0, 1]),
    ],
)
def test_what_the_scene_leaves_out_gets_a_button(guess, gestures, left_out):
    assert buttons(guess(gestures=gestures)) == [(0, f"guess {number}") for number in left_out]


def test_actions_out_of_turn_get_buttons(guess):
    assert buttons(guess(0, more="Doubt, Bet")) == [
        (0, "doubt"),
        (0, "bet 1"),
        (1, "doubt"),
        (1, "bet 1"),
        (1, "bet 2"),
    ]


@pytest.mark.slow
def test_a_long_list_is_whole(guess):
    assert buttons(guess(1300)) == [(0, f"guess {number}") for number in range(1300)]


@pytest.mark.slow
@pytest.mark.parametrize("wanted", [0, 777, 1200])
def test_a_long_list_is_folded_into_groups_at_a_keyboard(guess, wanted):
    contest = playmat.Contest(guess(1201))
    host = playmat.Host(contest)
    controller = ui.Controller(host)
    mouse = ui.Mouse(controller)

    def click(is_wanted):
        controller.update()
        assert len(controller.buttons) <= 21
        button = next(one for one in controller.buttons if is_wanted(one.label.removeprefix("Ann: ")))
        mouse.press(button.id)
        mouse.release(button.id)
        host.tick(0)

    def holds_it(label):
        numbers = [int(word) for word in label.split() if word.isdigit()]
        return numbers and numbers[0] <= wanted <= numbers[-1]

    click(lambda label: label.lower() == "guess 400 … guess 799")
    click(lambda label: label == "Back")
    for _ in range(3):
        if contest.match.state.table is None:
            click(holds_it)
    assert contest.match.state.table == wanted


def test_a_race_at_one_screen_has_no_button_for_a_card_that_lies_face_down(plugin):
    source = """
        from playmat.scene import DECK, PlayingCard, card_table

        @attrs.frozen
        class Throw(playmat.Action):
            card: PlayingCard

            def apply(self):
                pass

        game = playmat.Game("throw", real_time=True, secrets=True, actions=[Throw])

        @playmat.rule
        def set_up():
            return DECK[:2], DECK[2:4]

        @playmat.rule
        def actions(state, seat):
            return [Throw(card) for card in state.table[seat]]

        @playmat.rule
        def view():
            return {}

        @playmat.rule
        def scene(state, viewer):
            return card_table(viewer, hands=state.table)
    """
    host = playmat.Host(playmat.Setup("throw", players("Ann", "Bo"), plugins=[plugin("throw", source)]))
    assert not host.scene().gestures
    assert [one.template for one in host.viewer("Bo").scene().gestures] == ["throw 3C", "throw 4C"]
