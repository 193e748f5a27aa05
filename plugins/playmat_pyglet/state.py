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
        return [hand for hand in self.selection.gestures.hands if hand.seat == seat and hand.places]

    def update(self, now: int | None = None) -> None:
        super().update(now)
        if self.layout.scene is not self.scene:
            self.layout.spread(self.selection.gestures)

    def thing_at(self, point: Point) -> str | None:
        layout, gestures, held = self.layout, self.selection.gestures, self.selection.held
        button = next((name for rect, name in reversed(self.clickable) if rect.holds(point)), None)
        if button or not self.shows_table:
            return button
        # A card is thrown in haste, so near enough will do.
        slack = 0.3 if held and any(card.id == held.piece for card, _ in self.scene.cards()) else 0
        first = (held.piece, *held.gesture.targets, *gestures.tiles) if held else ()
        targets = (target for gesture in gestures.carries.values() for target in gesture.targets)
        return (
            layout.thing_at(point, first, slack)
            or layout.thing_at(point, (*gestures.carries, *gestures.presses, *gestures.tiles))
            or layout.thing_at(point, dict.fromkeys(targets))
        )
