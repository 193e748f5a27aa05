"""What clicks and drags do. The renderer says which thing is under the pointer, by its id."""

from __future__ import annotations

from playmat.live.viewer import Viewer
from playmat.scene import Point
from playmat.ui.controller import Controller

CLICK_GAP_MS = 330  # As on the real tiles.


def undo_or_reset(viewer: Viewer, clicks: int) -> None:
    """What a double or a triple click on a tile does."""
    viewer.control("undo" if clicks == 2 else "reset")


class Mouse:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._selection = controller, controller.selection
        self._is_down = self._dragging = False
        self._down_on: str | None = None
        self._clicked, self._clicks, self._clicked_at = "", 0, 0
        self._wheel = 0.0
        self._seat: int | None = None
        """Whose card it last played."""

    def move(self, thing: str | None, point: Point | None = None) -> None:
        selection = self._selection
        if thing != self._down_on:
            self.drag()
        selection.by_keys, selection.focus = False, thing
        if held := selection.held:
            held.point, held.target = point, thing if thing in held.gesture.targets else None

    def drag(self) -> None:
        """The pointer has gone too far for a click, though perhaps not off the thing."""
        if self._is_down and not self._dragging:
            self._dragging, self._clicks = True, 0
            held = self._selection.held
            if self._down_on and not (held and self._down_on in (held.piece, *held.gesture.targets)):
                self._selection.lift(self._down_on)

    def press(self, thing: str | None) -> None:
        self._controller.update()
        self._is_down, self._dragging, self._down_on = True, False, thing

    def release(self, thing: str | None, point: Point | None = None) -> None:
        if not self._is_down:
            return
        self._controller.update()
        self.move(thing, point)
        self._is_down = False
        if gesture := self._selection.gestures.of(self._down_on):
            self._seat = gesture.seat
        if self._dragging and self._selection.held:
            self._selection.drop()
        elif thing == self._down_on:
            self._click(thing)

    def wheel(self, notches: float) -> None:
        """Down is positive, and clockwise. A touchpad sends fractions of a notch."""
        self._wheel += notches
        steps = int(self._wheel)
        self._wheel -= steps
        self.drag()
        if self._controller.menu:
            self._controller.menu.step(steps, wrap=False)
        elif self._selection.held:
            self._selection.turn(steps)
        else:
            self._controller.scrolled += steps

    def settle(self) -> None:
        """Once a frame: act on a run of clicks that is over, so that a triple click does not undo first."""
        if self._clicks and not self._is_down and self._controller.now - self._clicked_at > CLICK_GAP_MS:
            clicks, self._clicks = self._clicks, 0
            if clicks > 1:
                undo_or_reset(self._controller.viewer, clicks)

    def _click(self, thing: str | None) -> None:
        controller, selection, gestures = self._controller, self._selection, self._selection.gestures
        waiting = gestures.carries.get(gestures.waiting or "")
        if thing in ("earlier", "later", *(one.id for one in controller.commands)):
            controller.command(thing or "")
        elif controller.menu:
            controller.menu.click(thing or "")
        elif controller.leaving or controller.helping:
            controller.command("stay" if controller.leaving else "help")
        elif selection.held and (selection.held.target or not (thing in gestures.tiles or gestures.of(thing))):
            selection.drop()
        elif thing and thing in gestures.tiles and thing not in gestures.presses:
            self._click_tile(thing)
        elif selection.held and selection.held.piece == thing:
            selection.held = None
        elif thing and gestures.of(thing):
            selection.use(thing)
        elif waiting and waiting.pick and thing in waiting.targets:
            selection.lift(waiting.pick)
            self.move(thing)
            selection.drop()
        elif thing and (people := controller.viewer.people):
            selection.favour(self._seat if self._seat in people and self._seat is not None else people[0], thing)

    def _click_tile(self, tile: str) -> None:
        selection = self._selection
        self._clicks = self._clicks + 1 if self._clicked == tile else 1
        self._clicked, self._clicked_at = tile, self._controller.now
        held, selection.held = selection.held, None
        # Lifting changes nothing in the match, so it need not wait to see whether more clicks come.
        if self._clicks == 1 and not (held and held.piece == tile):
            selection.lift(tile)
