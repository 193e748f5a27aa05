"""Runs scripts.json against `playmat.ui`. scripts.test.js runs the same file against the page.

An input is `key NAME`, `click ID`, `tap ID` or `drag ID ID`. The page tries a tap and a drag with a finger and with
the mouse, and a click with the mouse alone. The picks of a choice are kept by the viewer, so where a page sends it
something other than the `attempts` that the rules get, a script has that as `sent`.
"""

import json
from unittest import mock

import pytest

import playmat
from page.scenes import SCENES, VIEWS, open_scene, settle, view_of
from playmat import ui
from playouts import heard

SCRIPTS = [
    pytest.param(scene, script, id=f"{name}: {script['name']}")
    for name, scene in SCENES.items()
    for script in scene["scripts"]
]


@pytest.mark.parametrize(("scene", "script"), SCRIPTS)
def test_the_inputs_make_the_attempts(scene, script):
    host = open_scene(scene)
    viewer = host.viewer("Ann")
    settle(host, viewer)
    events = heard(viewer.bus, playmat.Event)
    viewer.attempt = mock.Mock(wraps=viewer.attempt)
    controller = ui.Controller(viewer)
    keyboard, mouse = ui.Keyboard(controller), ui.Mouse(controller)
    for line in script["inputs"]:
        match line.split():
            case ["key", key]:
                keyboard.press(key)
            case ["tap" | "click", part]:
                mouse.press(part)
                mouse.release(part)
            case ["drag", piece, target]:
                mouse.press(piece)
                mouse.release(target)
            case _:
                pytest.fail(f"unknown input: {line}")
    host.tick(0)
    attempts = [str(event.action) for event in events if isinstance(event, playmat.Acted | playmat.ActionRefused)]
    assert attempts == script["attempts"]
    if "sent" in script:
        assert [call.args[1] for call in viewer.attempt.call_args_list] == script["sent"]


def test_node_reads_the_views_that_the_server_sends():
    views = {name: view_of(scene) for name, scene in SCENES.items()}
    assert views == json.loads(VIEWS.read_text(encoding="utf-8")), (
        "run `python tests/page/scenes.py` to bring views.json up to date"
    )
