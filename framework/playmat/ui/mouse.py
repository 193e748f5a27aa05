"""What clicks and drags do. The renderer says which thing is under the pointer, by its id."""

from __future__ import annotations

from playmat.live.viewer import Viewer
from playmat.scene import Point
from playmat.ui.controller import Controller

CLICK_GAP_MS = 330  # As on the real tiles.


def undo_or_reset(viewer: Viewer, clicks: int) -> None:
    """Does what a double or a triple click on a tile does."""
    viewer.control("undo" if clicks == 2 else "reset")


class Mouse:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._selection = controller.selection
        self._is_down = False
        self._is_dragging = False
        self._down_on: str | None = None
        self._clicked_tile = ""
        self._clicks = 0
        self._clicked_at = 0
        self._notches = 0.0
        """The fraction of a notch that the wheel has turned since its last step."""
        self._last_seat: int | None = None
        """The seat whose piece was last clicked or dragged."""

    def move(self, thing: str | None, point: Point | None = None) -> None:
        selection = self._selection
        if thing != self._down_on:
            self.drag()
        selection.by_keys, selection.focus = False, thing
        if held := selection.held:
            held.point = point
            held.target = thing if thing in held.gesture.targets else None

    def drag(self) -> None:
        """Starts a drag. Call it when the pointer has gone too far for a click, even if it is still on the thing."""
        if self._is_down and not self._is_dragging:
            self._is_dragging = True
            self._clicks = 0
            held = self._selection.held
            if self._down_on and not (held and self._down_on in (held.piece, *held.gesture.targets)):
                self._selection.lift(self._down_on)

    def press(self, thing: str | None) -> None:
        self._controller.update()
        self._is_down = True
        self._is_dragging = False
        self._down_on = thing

    def release(self, thing: str | None, point: Point | None = None) -> None:
        if not self._is_down:
            return
        self._controller.update()
        self.move(thing, point)
        self._is_down = False
        if gesture := self._selection.gestures.of(self._down_on):
            self._last_seat = gesture.seat
        if self._is_dragging and self._selection.held:
            self._selection.drop()
        elif thing == self._down_on:
            self._click(thing)

    def wheel(self, notches: float) -> None:
        """Down is positive, and clockwise. A touchpad sends fractions of a notch."""
        self._notches += notches
        steps = int(self._notches)
        self._notches -= steps
        self.drag()
        if self._controller.menu:
            self._controller.menu.step(steps, wrap=False)
        elif self._selection.held:
            self._selection.turn(steps)
        else:
            self._controller.scrolled += steps

    def settle(self) -> None:
        """Call it each frame. It acts on clicks once they stop, so that a triple click does not undo first."""
        if self._clicks and not self._is_down and self._controller.now - self._clicked_at > CLICK_GAP_MS:
            clicks, self._clicks = self._clicks, 0
            if clicks > 1:
                undo_or_reset(self._controller.viewer, clicks)

    def _click(self, thing: str | None) -> None:
        controller = self._controller
        if thing and thing in ("earlier", "later", *(button.id for button in controller.commands)):
            controller.command(thing)
        elif controller.menu:
            controller.menu.click(thing or "")
        elif controller.leaving:
            controller.command("stay")
        elif controller.helping:
            controller.command("help")
        elif thing:
            self._click_part(thing)
        else:
            self._selection.drop()

    def _click_part(self, part: str) -> None:
        selection, gestures = self._selection, self._selection.gestures
        held, waiting = selection.held, gestures.waiting
        can_be_picked = part in gestures.tiles or gestures.of(part) is not None
        if held and (held.target or not can_be_picked):
            selection.drop()
        elif part in gestures.tiles and part not in gestures.presses:
            self._click_tile(part)
        elif held and held.piece == part:
            selection.held = None
        elif gestures.of(part):
            selection.use(part)
        elif waiting and part in gestures.carries[waiting].targets:
            selection.lift(waiting)
            self.move(part)
            selection.drop()
        else:
            self._favour(part)

    def _favour(self, pile: str) -> None:
        """Moves the mark of the person who last used the mouse, or else of the first person."""
        people = self._controller.viewer.people
        if self._last_seat is not None and self._last_seat in people:
            self._selection.favour(self._last_seat, pile)
        elif people:
            self._selection.favour(people[0], pile)

    def _click_tile(self, tile: str) -> None:
        selection = self._selection
        self._clicks = self._clicks + 1 if self._clicked_tile == tile else 1
        self._clicked_tile = tile
        self._clicked_at = self._controller.now
        held, selection.held = selection.held, None
        # Lifting changes nothing in the match, so it need not wait to see whether more clicks come.
        if self._clicks == 1 and not (held and held.piece == tile):
            selection.lift(tile)
