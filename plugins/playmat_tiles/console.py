"""Says what tiles cannot show. They may be the only renderer, so it goes to standard error."""

from __future__ import annotations

import contextlib
import sys

import playmat
from playmat import ui
from playmat.scene import Scene
from playmat_tiles.lights import hue
from playmat_tiles.roles import roles_of
from playmat_tiles.view import View


class Console:
    def __init__(self, host: playmat.Host) -> None:
        self._host = host
        self._said: dict[str, str] = {}
        ui.Messages(host, lambda message: None if message.kind == "event" else _print(message.text))

    def notice(self, topic: str, text: str) -> None:
        """Tell every renderer, unless it is what was last said on the topic."""
        if self._is_new(topic, text):
            self._host.bus.publish(playmat.Notice(text))

    def describe(self, scene: Scene, view: View) -> None:
        if view.holds:
            return
        offered = {control.name for control in self._host.controls}
        advice = {"next": "Click a tile to go on", "again": "Triple-click to play again, or leave with Ctrl-C"}
        lines = {
            "bracket": "\n".join(scene.bracket.lines()) if scene.bracket else "",
            "banner": scene.banner,
            "prompt": scene.prompt,
            "advice": next((text for name, text in advice.items() if name in offered), ""),
        }
        for topic, text in lines.items():
            if self._is_new(topic, text):
                _print(text)
        if view.parts and scene.gestures:
            self.notice("buttons", _buttons(scene, view))

    def _is_new(self, topic: str, text: str) -> bool:
        before, self._said[topic] = self._said.get(topic), text
        return bool(text) and text != before


def _buttons(scene: Scene, view: View) -> str:
    buttons = [(role, role.button) for role in roles_of(scene) if role.button]
    lines = []
    for number, (role, gesture) in enumerate(buttons):
        if role not in view.parts.values():
            lines.append(f"{gesture.label!r} needs a spare tile, so attach one")
        else:
            faces = "one pulsing face" if number < 6 else f"{1 + number // 6} pulsing faces"
            lines.append(f"{gesture.label!r} is the tile with {faces} in {hue(number)[0]}")
    return f"Buttons: {'; '.join(lines)}" if lines else ""


def _print(text: str) -> None:
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr, flush=True)
