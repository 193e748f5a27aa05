"""What one person does at a shared screen stays theirs."""

import playmat
from framework.secret_games import HANDS
from playmat import ui
from playouts import heard, players

STUCK = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["green-flower-4", "grey-flower-2"], ["yellow-crescent-2"]],
}
BID = """
    @attrs.frozen
    class Bid(playmat.Action):
        amount: int

        secret = True

        def check(self):
            if self.amount > 5:
                raise playmat.Refused("rich", f"{self.amount} is too much")

        def apply(self, step):
            step.next_turn()

    game = playmat.Game("auction", actions=[Bid])

    @playmat.rule
    def set_up():
        return 0
"""


def test_the_arrows_keep_off_a_secret_choice():
    host = playmat.Host(playmat.Setup("blink", players("Ann", "Bo"), position=STUCK))
    host.tick(1500)
    controller = ui.Controller(host)
    ui.Keyboard(controller).press("right")
    assert any(gesture.secret for gesture in controller.scene.gestures)
    assert controller.selection.focus is None


def test_a_secret_action_and_its_refusal_are_not_told_to_others(plugin):
    contest = playmat.Contest(playmat.Setup("auction", players("Ann", "Bo"), plugins=[plugin("auction", BID)]))
    host = playmat.Host(contest)
    controller, onlooker, everything = (
        ui.Controller(host),
        heard(host.viewer("Bo").bus, playmat.Event),
        heard(contest.bus, playmat.ActionRefused),
    )
    host.attempt(0, "bid 9")
    host.tick(0)
    assert controller.message.text == "Ann: that is not allowed"
    assert [everything[0].seen_by(seat) for seat in (0, 1, None)] == [True, False, False]
    host.attempt(0, "bid 4")
    host.tick(0)
    assert "Bid" not in repr(onlooker) and host.scene().turn == 1


def test_a_message_for_the_mover_is_gone_when_the_next_player_takes_the_screen(plugin):
    setup = playmat.Setup("hands", players("Ann", "Bo"), plugins=[plugin("hands", HANDS.format(real_time=False))])
    controller = ui.Controller(playmat.Host(setup, guided=True))
    for key in ("enter", "enter", "q"):
        ui.Keyboard(controller).press(key)
        controller.viewer.tick(0)
    assert "ann-1" in controller.message.text
    ui.Keyboard(controller).press("enter")
    assert controller.message is None
