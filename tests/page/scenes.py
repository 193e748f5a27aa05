"""Builds the scenes of scripts.json. Run this file to write views.json, from which Node reads them."""

import json
from pathlib import Path

import playmat
from playmat_web.tables.encoding import Encoder
from playmat_web.tables.page import Page
from playmat_web.tables.page_view import PageView
from playmat_web.tables.roles import Role
from playmat_web.tables.waiting import Company

FOLDER = Path(__file__).parent
SCENES = json.loads((FOLDER / "scripts.json").read_text(encoding="utf-8"))
VIEWS = FOLDER / "views.json"
SETTLE_MS = 5000
"""Long enough for a countdown or a wave of paint to end."""

# Only what input depends on is recorded, so that a change of looks or wording leaves the file as it is.
VIEW_KEYS = ("seats", "presses", "carries", "waiting", "buttons", "keys", "favourite", "pile_key")
THING_KEYS = ("id", "kind", "grid", "seat", "cell")


def open_scene(scene):
    """Returns a host that has reached the scene. Ann has the first seat."""
    plugins = [FOLDER.parent.parent / path for path in scene.get("plugins", ())]
    host = playmat.Host(playmat.Setup(scene["game"], ["Ann", "Bo"], plugins=plugins, **scene["setup"]))
    for move in scene.get("moves", ()):
        host.attempt(host.scene(settled=True).turn, move)
        host.tick(0)
    return host


def settle(host, viewer):
    """Lets the viewer see the scene come to rest."""
    viewer.scene()  # The first look starts the keyframes of the last move.
    host.tick(SETTLE_MS)


def view_of(scene):
    """Returns the scene as the server sends it to a page."""
    host = open_scene(scene)
    sent = []
    page_view = PageView(Page(0, sent.append), Encoder(), host, Role("Ann", frozenset()))
    settle(host, page_view.viewer)
    page_view.show(0, Company())
    [(_, _, [text])] = sent
    view = json.loads(text)
    things = [_recorded_thing(thing) for thing in view["things"]]
    return {key: view[key] for key in VIEW_KEYS} | {"things": things, "badges": []}


def _recorded_thing(thing):
    unnamed_parts = [[part_id, "", box] for part_id, _, box in thing["parts"]]
    return {key: thing[key] for key in THING_KEYS if key in thing} | {"parts": unnamed_parts}


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(view_of(scene))}" for name, scene in SCENES.items()]
    VIEWS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
