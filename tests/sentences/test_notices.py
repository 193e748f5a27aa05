import playmat
from playmat import ui


def test_a_rules_notice_from_the_last_game_is_not_shown_in_the_next(examples):
    rules = ["When a player chooses to roll, they win."]
    host = playmat.Host(playmat.Setup("pig", ["Ann", "Ben"], plugins=[examples / "pig.py"], house_rules=rules))
    messages = ui.Messages(host)
    host.attempt(0, "roll")
    host.tick(0)
    assert messages.latest.text == "Ann wins"
    host.control("again")
    host.tick(0)
    assert (host.scene().winners, messages.latest) == (None, None)
