"""Says what tiles cannot show. They may be the only renderer, so it goes to standard error."""

from __future__ import annotations

import contextlib
import re
import sys

import attrs

import playmat
from playmat import ui
from playmat.scene import Badge, Scene
from playmat_tiles.legend import Legend
from playmat_tiles.lights import hue, light_name, light_of
from playmat_tiles.moves import carrying
from playmat_tiles.roles import roles_of
from playmat_tiles.view import View

_ADVICE = {"next": "Click a tile to go on", "again": "Triple-click to play again, or leave with Ctrl-C"}
_PLACING = "Lift the tile that waits, and put it down where you want it. To leave it where it lies, turn it"

_SECONDS_TOLD = (60, 30, 10, 5)


class Console:
    def __init__(self, host: playmat.Host) -> None:
        self._host, self._legend = host, Legend()
        self._said: dict[str, str] = {}
        self._scene, self._notes = Scene(), set[str]()
        ui.Messages(host, lambda message: _print(message.text) if message.kind != "event" else None)

    def notice(self, topic: str, text: str) -> None:
        """Tells every renderer, unless it is what was last said on the topic."""
        if self._is_new(topic, text):
            self._host.bus.publish(playmat.Notice(text))

    def describe(self, scene: Scene, view: View) -> None:
        if view.holds:
            return
        if scene is not self._scene:
            self._describe_scene(scene)
            self._scene = scene
        offered = {control.name for control in self._host.controls}
        is_placing = any(role.waiting and carrying(scene, role.ids[0]) for role in view.roles.values())
        advice = next((text for name, text in _ADVICE.items() if name in offered), "")
        if is_placing and not advice:
            advice = _PLACING
        if self._is_new("advice", advice):
            _print(advice)
        if view.roles and scene.gestures:
            self.notice("buttons", self._host.say(_buttons(scene, view)))

    def _describe_scene(self, scene: Scene) -> None:
        overview, names = scene.bracket or scene.standings, [player.name for player in self._host.players]
        if overview or self._host.stage == "set-up":
            lines = {"overview": "\n".join(overview.lines()) if overview else "", "scores": "", "teams": ""}
        else:
            house_rules = dict(self._host.briefing()).get("House rules", "") if not self._scene.things else ""
            if house_rules and self._is_new("house rules", house_rules):
                _print(f"House rules: {house_rules}")
            for line in self._legend.news(scene):
                _print(self._host.say(line))
            badges = [badge for badge in scene.badges if badge.text or badge.colour]
            scores = " · ".join(_score(names[badge.seat], badge) for badge in badges)
            lines = {"caption": scene.caption, "teams": " against ".join(_teams(scene, names)), "scores": scores}
        for topic, text in (lines | {"banner": scene.banner, "prompt": scene.prompt}).items():
            if self._is_new(topic, text):
                _print(text)
        # A lock is told when it begins, and not again each second.
        notes = {note: note for note in scene.notes}
        notes |= {f"{lock.seat} {lock.reason}": f"{names[lock.seat]} must wait: {lock}" for lock in scene.locks}
        for key, text in notes.items():
            if key not in self._notes and not self._is_only_a_tick(text, scene):
                _print(text)
        self._notes = set(notes)

    def _is_only_a_tick(self, note: str, scene: Scene) -> bool:
        """Returns whether the note is a clock that has run on. A line for each second would bury all the others."""
        numbers = re.findall(r"\d+", note)
        if not numbers or int(numbers[-1]) in _SECONDS_TOLD:
            return False
        was_told = _without_numbers(note) in map(_without_numbers, self._scene.notes)
        return was_told and attrs.evolve(scene, notes=self._scene.notes, locks=self._scene.locks) == self._scene

    def _is_new(self, topic: str, text: str) -> bool:
        """Notes the text as the latest on its topic, and returns whether it is worth saying."""
        before = self._said.get(topic)
        self._said[topic] = text
        return bool(text) and text != before


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text)


def _score(name: str, badge: Badge) -> str:
    colour = f" ({light_name(light_of(badge.colour))})" if badge.colour else ""
    return name + colour + (f": {badge.text}" if badge.text else "")


def _teams(scene: Scene, names: list[str]) -> list[str]:
    sides = sorted({badge.side for badge in scene.badges if badge.side is not None})
    return [" and ".join(names[badge.seat] for badge in scene.badges if badge.side == side) for side in sides]


def _buttons(scene: Scene, view: View) -> str:
    buttons = [(role, role.button) for role in roles_of(scene) if role.button]
    lines, without = [], []
    for number, (role, gesture) in enumerate(buttons):
        label = repr(gesture.label or gesture.template)
        if any(other.seat != gesture.seat for _, other in buttons):
            label += f" for {playmat.who(gesture.seat)}"
        if role in view.roles.values():
            faces = "one pulsing face" if number < 6 else f"{1 + number // 6} pulsing faces"
            lines.append(f"{label} is the tile with {faces} in {hue(number).name}")
        else:
            without.append(label)
    if len(without) == 1:
        lines.append(f"{without[0]} needs a spare tile, so attach one")
    elif without:
        lines.append(f"{without[0]} and {len(without) - 1} more need a spare tile each, so attach {len(without)}")
    return f"Buttons: {'; '.join(lines)}" if lines else ""


def _print(text: str) -> None:
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr, flush=True)
