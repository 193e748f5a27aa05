"""No run of keys and clicks breaks a guided table, or leaves a log that will not resume."""

import random

import pytest

import playmat
from playmat import ui

KEYS = [
    *"asdjkqruvwn",
    *["enter"] * 6,
    "space",
    "tab",
    "left",
    "right",
    "down",
    "backspace",
    "delete",
    "f1",
    "f4",
    "f4",
    "f5",
]
SETUPS = [
    ("blink", ["Ann", "Bo", "Cy:hard"], {"variants": ["league", "no-guessing"]}),
    ("blink", ["Ann", "Bo"], {"variants": ["tournament", "sixty-seconds"]}),
    ("paintbrush", ["Ann", "Bo", "Cy:random"], {}),
    ("crazy-eights", ["Ann", "Bo", "Cy:random"], {}),
    ("pig", ["Ann", "Bo:random"], {"variants": ["winner-stays-on"]}),
]


@pytest.mark.parametrize(("game", "players", "rules"), SETUPS, ids=[one[0] for one in SETUPS])
@pytest.mark.parametrize("steps", [60, pytest.param(300, marks=pytest.mark.slow)])
def test_random_input(game, players, rules, steps, examples, tmp_path, monkeypatch, seed=1):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PLAYMAT_BLOCK", "fairness")
    plugins, luck = [examples / "crazy_eights.py", examples / "pig.py"], random.Random(seed)
    recorder = playmat.Recorder(tmp_path / "log.jsonl")
    host = playmat.Host(
        playmat.Setup(game, players, plugins=plugins, seed=seed, **rules), recorder=recorder, guided=True
    )
    controller, failures = ui.Controller(host), []
    host.bus.subscribe(playmat.ListenerFailed, failures.append)
    keyboard, mouse = ui.Keyboard(controller), ui.Mouse(controller)
    for step in range(steps):
        controller.update(step * 400)
        if luck.random() < 0.7:
            keyboard.press(key := luck.choice(KEYS))
            keyboard.type(key if len(key) == 1 else "")
        else:
            things = [None, *controller.selection.gestures.places, *(one.id for one in controller.buttons)]
            mouse.press(thing := luck.choice(things))
            mouse.release(luck.choice([thing, luck.choice(things)]))
        mouse.settle()
        host.tick(luck.choice([16, 16, 400, 9000]))
        assert "failed" not in host.scene().banner + str(controller.message) and not failures
    recorder.close()
    logs = list(tmp_path.glob("log*.jsonl"))
    assert logs
    for log in logs:
        recorder.resume(log, plugins)
    recorder.close()
