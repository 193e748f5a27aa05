"""The stock help speaks only of what the game has."""

import pytest

import playmat
from playmat import ui


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize(
    ("game", "players", "has_piles", "lifts"),
    [
        ("hearts", ["Ann", "Bo:easy", "Cy:easy"], False, False),
        ("blink", ["Ann", "Bo:easy"], True, False),
        ("tic-tac-toe", ["Ann", "Bo:easy"], False, False),
        ("checkers", ["Ann", "Bo:easy"], False, True),
        ("checkers", ["Bo:easy", "Ann"], False, True),
    ],
)
def test_piles_and_lifting_are_named_only_where_they_exist(examples, game, players, has_piles, lifts, guided, touch):
    plugins = [examples / "tic_tac_toe.py", examples / "checkers.py"]
    host = playmat.Host(playmat.Setup(game, players, plugins=plugins, seed=1), guided=guided)
    controller = ui.Controller(host)
    controller.update()
    said = " ".join(text for _, text in controller.how_to_play(touch=touch))
    assert ("Tap" if touch else "Click") in said
    assert ("drag it to a pile" in said) == has_piles
    assert ("If it lifts" in said) == lifts
