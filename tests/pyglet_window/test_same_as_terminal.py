"""One script of keys and clicks, by real input in the window, gives the attempts that it does in the terminal."""

import pytest

import playmat
from terminal.conftest import Sitting

KEYSYMS = {"enter": "Return", "escape": "Escape", "R": "shift+r"}
RACE = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["red-flower-4", "yellow-star-1", "grey-drop-4"], ["yellow-drop-2", "green-crescent-5", "red-drop-5"]],
    "draw": [["grey-flower-1", "grey-star-2", "brown-star-2"], ["brown-triangle-3", "green-star-4"]],
}
SCRIPTS = {
    "blink": (
        {"position": RACE},
        [
            ("keys", "a", "s"),
            "w",
            "j",
            "k",
            ("click", "grey-drop-4"),
            ("drag", "red-drop-5", "pile-0"),
            "i",
            "a",
            "right",
            "enter",
            "enter",
        ],
    ),
    "paintbrush": (
        {},
        [
            *[("click", "tile-6"), ("click", "tile-6"), ("drag", "tile-3", "spot-2,0"), ("click", "spot-1,1")],
            *["u", "right", "down", "enter", "tab", "down", "enter", "r", "r", "R", "up", "enter"],
            *[("click", "tile-0"), "escape", ("drag", "tile-6", "spot-1,-2"), "left", "enter", "left", "enter"],
        ],
    ),
}


def attempts(events):
    return [
        (event.seat, str(event.action)) for event in events if isinstance(event, playmat.Acted | playmat.ActionRefused)
    ]


def run(script, place, press_together):
    for step in script:
        verb, *things = ("keys", step) if isinstance(step, str) else step
        press_together(things) if verb == "keys" else getattr(place, verb)(*things)
        place.wait(1200)
    return attempts(place.events)


@pytest.mark.slow
@pytest.mark.parametrize("game", SCRIPTS)
def test_one_script_gives_the_same_attempts(sit, game):
    setup, script = SCRIPTS[game]
    desk, terminal = sit(game, "Ann", "Bo", **setup), Sitting(game, "Ann", "Bo", seed=1, size=(120, 40), **setup)

    def in_window(keys):
        desk.do("key", *(KEYSYMS.get(key, key.title() if len(key) > 1 else key) for key in keys))

    made = run(script, desk, in_window)
    assert made == run(script, terminal, lambda keys: [terminal.interface.key(key, terminal.now) for key in keys])
    assert len(made) >= 8


def test_two_card_keys_in_one_frame_are_no_foul(sit):
    desk = sit("blink", "Ann", "Bo", position=RACE, variants=["referee"])
    desk.do("key", "a", "s")
    assert desk.acted == [(0, "play red-flower-4 0"), (0, "play yellow-star-1 1")]
