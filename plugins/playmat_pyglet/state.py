"""The controller, with where the window has put things."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import ui
from playmat.scene import Hand, Point
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import Layout


class WindowState(ui.Controller):
    def __init__(self, host: playmat.Host, keys: Sequence[str], patterns: bool, sound: bool) -> None:
        super().__init__(host, keys, patterns, sound)
        self.layout = Layout()
        self.clickable: Sequence[tuple[Rect, str]] = ()
        """The buttons of the last frame, with their ids."""

    @property
    def seconds(self) -> float:
        return self.now / 1000

    @property
    def shows_table(self) -> bool:
        return self.viewer.showing == "table" and not (self.helping or self.scene.bracket or self.scene.standings)

    def hands_of(self, seat: int) -> list[Hand]:
        return [hand for hand in self.layout.things.hands if hand.seat == seat and hand.places]

    @property
    def visibly_held(self) -> ui.Held | None:
        """The piece in hand, unless the others at this screen must not see which it is."""
        held = self.selection.held
        return None if held and self.selection.is_private(held.gesture) else held

    def hinted(self) -> frozenset[str]:
        """Returns the legal targets of the piece in hand, or else the parts that have a legal move."""
        if not self.selection.held:
            return frozenset(gesture.pick for gesture in self.scene.gestures if gesture.pick and gesture.hints)
        if self.visibly_held:
            return self.visibly_held.gesture.hints or frozenset()
        return frozenset()

    def pointed_at(self) -> list[str]:
        """Returns the piece in hand and its target, or else the usable part that has the focus. No secret is shown."""
        selection, held = self.selection, self.visibly_held
        if held:
            return [held.piece, held.target] if held.target else [held.piece]
        gesture = selection.gestures.of(selection.focus)
        if selection.focus and gesture and not selection.held and not selection.is_private(gesture):
            return [selection.focus]
        return []

    def update(self, now: int | None = None) -> None:
        super().update(now)
        if self.layout.scene is not self.scene:
            self.layout.set_scene(self.scene)

    def thing_at(self, point: Point) -> str | None:
        """Returns the id of the button or the usable part under a point of the window."""
        layout, gestures, held = self.layout, self.selection.gestures, self.selection.held
        button = next((name for rect, name in reversed(self.clickable) if rect.contains(point)), None)
        if button or not self.shows_table:
            return button
        if held:
            # A card is thrown in haste, so near enough will do.
            slack = 0.3 if held.piece in gestures.cards else 0
            if part := layout.part_at(point, (held.piece, *held.gesture.targets, *gestures.tiles), slack):
                return part
        if part := layout.part_at(point, (*gestures.carries, *gestures.presses, *gestures.tiles)):
            return part
        targets = (target for gesture in gestures.carries.values() for target in gesture.targets)
        return layout.part_at(point, dict.fromkeys(targets))
