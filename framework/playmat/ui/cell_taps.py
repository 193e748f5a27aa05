"""Turns buttons such as "remove 0,-1" into taps on their cells."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from playmat.scene import Gesture, Scene

_SWITCH = "…cells/"
"""Starts the template of the button that switches a verb's taps on and off."""

_Verb = tuple[int, str]
"""A seat, and a verb that it may use on cells."""


class CellTaps:
    """Where a tap on those cells already means something, the verb gets one button, and the next tap is for it."""

    def __init__(self) -> None:
        self._whole = self._shown = Scene()
        self._chosen: _Verb | None = None

    def shown(self, scene: Scene) -> Scene:
        """Returns the scene with taps in place of those buttons. It is the same object until something changes."""
        if scene is not self._whole:
            if self._chosen and scene.gestures != self._whole.gestures:
                self._chosen = None
            self._whole = scene
            self._replace_buttons()
        return self._shown

    def press(self, gesture: Gesture) -> bool:
        """Switches a verb's taps on or off, and returns whether that is what the button is for."""
        if not gesture.template.startswith(_SWITCH):
            return False
        verb = gesture.seat, gesture.template.removeprefix(_SWITCH)
        self._chosen = None if verb == self._chosen else verb
        self._replace_buttons()
        return True

    def _replace_buttons(self) -> None:
        scene = self._whole
        taps: dict[_Verb, list[Gesture]] = {}
        for button in scene.gestures:
            if button.about:
                tap = attrs.evolve(button, pick=button.about, label="", hints=frozenset([button.about]), about=None)
                taps.setdefault((button.seat, button.template.partition(" ")[0]), []).append(tap)
        if not taps:
            self._shown = scene
            return
        others = [gesture for gesture in scene.gestures if not gesture.about]
        switches, direct = [], []
        for verb, own in taps.items():
            rivals = [*others, *(tap for other, theirs in taps.items() if other != verb for tap in theirs)]
            if scene.arrange or not _parts_used(own).isdisjoint(_parts_used(rivals)):
                switches.append(self._switch(verb))
            else:
                direct += own
        if self._chosen in taps:
            buttons = [gesture for gesture in others if not gesture.pick or gesture.label]
            prompt = f"{_in_words(self._chosen)}: choose a marked place"
            gestures = (*taps[self._chosen], *buttons, *switches)
            self._shown = attrs.evolve(scene, gestures=gestures, prompt=prompt, arrange=None)
        else:
            self._shown = attrs.evolve(scene, gestures=(*others, *direct, *switches))

    def _switch(self, verb: _Verb) -> Gesture:
        seat, name = verb
        is_on = verb == self._chosen
        return Gesture(seat, _SWITCH + name, label=f"{'●' if is_on else '○'} {_in_words(verb)}", picked=is_on)


def _in_words(verb: _Verb) -> str:
    return verb[1].replace("-", " ").capitalize()


def _parts_used(gestures: Iterable[Gesture]) -> set[str]:
    return {part for gesture in gestures for part in (gesture.pick, *gesture.targets) if part}
