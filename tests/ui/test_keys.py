import attrs
import pytest

import playmat
from playmat import ui
from playouts import players


@attrs.frozen
class Options:
    keys: tuple[str, ...] = ui.keys_option()


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        (["asa"], "'a' more than once"),
        (["asd w", "jkl w"], "'w' more than once"),
        (["a s d f"], "one pile key"),
        (["asd we"], "one pile key"),
        ([" "], "one pile key"),
        (["q?"], "other than"),
    ],
)
def test_bad_keys_are_refused_with_the_cause(given, complaint):
    with pytest.raises(ValueError, match=complaint):
        Options(given)


@pytest.mark.parametrize("given", [[], ["JKL i"], ["123", "asd"]])
def test_no_two_people_share_a_key(given):
    controller = ui.Controller(playmat.Host(playmat.Setup("blink", players("A", "B", "C"))), given)
    controller.update()
    keys = [*controller.slot_keys.values(), *(own.pile for own in controller.keys.values() if own.pile)]
    assert len(controller.slot_keys) == 9
    assert len(set(keys)) == len(keys)


def test_a_button_gets_the_key_of_one_that_has_gone_when_no_key_is_free():
    setup = playmat.Setup("crazy-eights", players("A", "B:easy"), position={"hands": ["8S 2D", "3D"], "pile": "5H"})
    host = playmat.Host(setup)
    controller = ui.Controller(host, ["asd w qert", "jkl", "123", "zxc"])
    controller.update()
    assert [(button.label, button.key) for button in controller.buttons] == [("Pass", "q")]
    ui.Keyboard(controller).press("s")
    host.tick(16)
    controller.update()
    assert sorted(button.key for button in controller.buttons) == sorted("qert")
