"""Folds a long list of buttons into groups, so that any one of thousands is three presses away."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from playmat.scene import Gesture, Scene

_MOST_UNFOLDED = 36
_MOST_GROUPS = 20
_PREFIX = "… "
"""Starts the template of a button that opens or leaves a group, and is not an action."""
_BACK = f"{_PREFIX}back"


class ButtonGroups:
    """Only actions with fields are folded, so a plain verb keeps its button."""

    def __init__(self) -> None:
        self._whole = self._folded = Scene()
        self._long_lists: dict[int, list[Gesture]] = {}
        self._opened: dict[int, list[int]] = {}
        """For each seat, the group that it has opened, and the one within that."""

    def folded(self, scene: Scene) -> Scene:
        """Returns the scene with a button for each group. It is the same object until something changes."""
        if len(scene.gestures) <= _MOST_UNFOLDED:
            self._whole = self._folded = scene
            self._long_lists, self._opened = {}, {}
        elif scene is not self._whole:
            lists: dict[int, list[Gesture]] = {}
            for gesture in filter(_may_fold, scene.gestures):
                lists.setdefault(gesture.seat, []).append(gesture)
            lists = {seat: buttons for seat, buttons in lists.items() if len(buttons) > _MOST_UNFOLDED}
            # A seat stays in the group that it has opened, for as long as its buttons stay the same.
            self._opened = {
                seat: self._opened[seat] if buttons == self._long_lists.get(seat) else []
                for seat, buttons in lists.items()
            }
            self._whole, self._long_lists = scene, lists
            self._fold()
        return self._folded

    def press(self, gesture: Gesture) -> bool:
        """Opens or leaves a group, and returns whether that is what the button is for."""
        opened = self._opened.get(gesture.seat)
        if opened is None or gesture not in self._folded.gestures or not gesture.template.startswith(_PREFIX):
            return False
        if gesture.template == _BACK:
            opened.pop()
        else:
            opened.append(int(gesture.template.removeprefix(_PREFIX)))
        self._fold()
        return True

    def _fold(self) -> None:
        kept = [
            gesture
            for gesture in self._whole.gestures
            if gesture.seat not in self._long_lists or not _may_fold(gesture)
        ]
        shown = [button for seat in self._long_lists for button in self._shown(seat)]
        self._folded = attrs.evolve(self._whole, gestures=(*kept, *shown)) if shown else self._whole

    def _shown(self, seat: int) -> Iterator[Gesture]:
        buttons = self._long_lists[seat]
        for number in self._opened[seat]:
            buttons = _groups(buttons)[number]
        if self._opened[seat]:
            yield Gesture(seat, _BACK, label="Back")
        for number, group in enumerate(_groups(buttons)):
            first, last = (button.label or button.template for button in (group[0], group[-1]))
            yield group[0] if len(group) == 1 else Gesture(seat, f"{_PREFIX}{number}", label=f"{first} … {last}")


def _may_fold(gesture: Gesture) -> bool:
    return gesture.pick is None and " " in gesture.template


def _groups(buttons: list[Gesture]) -> list[list[Gesture]]:
    size = 1
    while size * _MOST_GROUPS < len(buttons):
        size *= _MOST_GROUPS
    return [buttons[start : start + size] for start in range(0, len(buttons), size)]
