"""The display: it lights the tiles from the host's scenes, and turns their moves and clicks into attempts."""

from __future__ import annotations

import time
from collections.abc import Callable

import attrs

import playmat
from playmat import ui
from playmat.scene import Gesture, Scene, Tile
from playmat_tiles.board import Board, tiles_of
from playmat_tiles.cable import Cable
from playmat_tiles.console import Console
from playmat_tiles.contact import Click
from playmat_tiles.lights import DIM, lit
from playmat_tiles.link import FLASH_IT, LOST_MS, Link
from playmat_tiles.loose_tiles import LooseTiles
from playmat_tiles.presses import Presses
from playmat_tiles.refusals import problem_with, refusal
from playmat_tiles.view import LOOKING, Shortage, View

_REFUSE_AFTER_MS = 5000  # People may still be putting the tiles together.
_LAST_PRESSES_MS = 2000  # The end of a race must not be clicked away by those who are still racing.


def real_ms() -> int:
    return int(time.perf_counter() * 1000)


class Bridge(playmat.Display):
    def __init__(self, host: playmat.Host, cable: Cable, settle_ms: int, clock: Callable[[], int] = real_ms) -> None:
        self._host = host
        self._cable = cable
        self._settle_ms = settle_ms
        self._clock = clock
        self._link = Link(cable)
        self._cluster = self._link.cluster
        self._console = Console(host)
        self._presses = Presses(host)
        self._opened_at = self._playing_at = clock()
        self._found = False
        """The link is up, and the tiles' layout is known."""
        self._begun = False
        """A scene has been shown. From then on a problem holds the match, and no longer refuses it."""
        self._undone = False
        self._catching_up = False
        """The link was lost, and presses from that time may still be waiting."""
        self._has_acted = False
        self._view = LOOKING
        self._scene = Scene()
        self._last_view_inputs: tuple[object, ...] = ()
        """The inputs from which the view was made."""
        self._forget_layout()
        host.bus.subscribe(playmat.Event, self._on_event)
        host.hold(self, LOOKING.remark)

    def poll(self) -> None:
        now = self._clock()
        self._link.exchange(now)
        again_at = self._view.look_again_at
        if self._view_inputs() != self._last_view_inputs or (again_at is not None and now >= again_at):
            self._update_view(now)
        if self._host.stage == "running":
            self._playing_at = now
        if not self._found or self._view.look_again_at == 0:
            return
        if self._host.real_time and self._host.stage == "running":
            self._take_presses()
        elif self._cluster.clicks:
            self._take_click(now)

    def close(self) -> None:
        self._cable.close()

    def _on_event(self, event: playmat.Event) -> None:
        if isinstance(event, playmat.GameStarted | playmat.Reset):
            self._forget_layout()
        elif isinstance(event, playmat.Undone):
            self._undone = True
        elif isinstance(event, playmat.Acted):
            self._has_acted = True

    def _forget_layout(self) -> None:
        self._board = Board(self._host, self._cluster, self._settle_ms)
        self._loose_tiles = LooseTiles(self._host, self._cluster)
        self._last_view_inputs = ()

    # From the scene to the lights

    def _view_inputs(self) -> tuple[object, ...]:
        return self._cluster.revision, self._host.stage, self._host.scene(settled=True)

    def _update_view(self, now: int) -> None:
        # A held match offers no gestures, so let go of it to see what could be done.
        self._host.hold(self, None)
        self._found = self._link.up and (self._found or self._cluster.sure)
        if self._found:
            self._finish_undo()
            self._take_scene()
            view = self._presses.with_piece_in_hand(self._follow(now))
        else:
            self._catching_up = self._catching_up or self._begun
            view = self._view_while_searching(now)
        self._view = view
        self._cluster.light(view.pictures)
        self._host.hold(self, view.remark if view.holds else None)
        self._console.notice("remark", view.remark)
        self._console.notice("twins", self._cluster.twins.warning)
        if self._cluster.mute_faces and not self._cluster.twins.warning:
            self._console.notice("mute", f"A tile does not answer and is left out: {FLASH_IT}")
        self._console.describe(self._scene, view)
        self._last_view_inputs = self._view_inputs()

    def _take_scene(self) -> None:
        scene = self._presses.scene()
        if scene is not self._scene:
            self._scene = scene
            if (problem := problem_with(scene)) and not self._has_acted:
                raise refusal(self._host, problem)
            if problem:
                self._console.notice("problem", "The tiles cannot show all of this game; add another --renderer")

    def _view_while_searching(self, now: int) -> View:
        if self._link.up:
            return LOOKING
        if not self._begun and now < self._opened_at + 2 * LOST_MS:
            return attrs.evolve(LOOKING, look_again_at=self._opened_at + 2 * LOST_MS)
        advice = "check the cable, and press a tile to wake them"
        unproven = "" if self._begun else ". They must run playmat's sketch"
        return View(remark=f"No answer from the tiles on {self._cable.name}: {advice}{unproven}", holds=True)

    def _follow(self, now: int) -> View:
        if self._host.stage == "set-up":
            return View(dict.fromkeys(self._cluster.layout, lit(DIM, animation="pulse")))
        has_board = any(isinstance(thing, Tile) for thing in self._scene.things)
        try:
            view = (self._board if has_board else self._loose_tiles).follow(self._scene, now)
        except Shortage as shortage:
            refuse_at = None if self._begun else self._cluster.still_since + _REFUSE_AFTER_MS
            if refuse_at is not None and now >= refuse_at:
                raise playmat.SetupError(str(shortage)) from None
            return View(remark=f"Waiting, as {shortage}", holds=True, look_again_at=refuse_at)
        if view is not LOOKING:
            self._begun = True
        return view

    def _finish_undo(self) -> None:
        """Laying out the tiles is an action that nobody chose to make, so an undo goes past it."""
        before = self._scene
        while self._undone and before.arrange:
            self._undone = False
            after = self._host.scene(settled=True)
            if tiles_of(after).keys() != tiles_of(before).keys():
                self._forget_layout()
                if after.arrange:
                    self._host.control("undo")
            before = after
        self._undone = False

    # From clicks to attempts

    def _take_presses(self) -> None:
        """In a race a press counts at once. One that a lost link held up waits until play goes on."""
        if self._catching_up and (self._view.holds or self._scene.countdown):
            return
        for click in self._cluster.clicks:
            if click.kind == "press":
                self._press(click)
        self._cluster.clicks.clear()
        self._catching_up = False

    def _take_click(self, now: int) -> None:
        """Takes one click a frame, so that each sees the last one's effect. A single click waits out a hold."""
        clicks = self._cluster.clicks
        clicks[:] = [click for click in clicks if click.kind != "press"]
        click = next((click for click in clicks if click.kind != "single" or not self._view.holds), None)
        if click:
            del clicks[: clicks.index(click) + 1]
            if not self._host.real_time or now - self._playing_at >= _LAST_PRESSES_MS:
                self._click(click)
            self._last_view_inputs = ()

    def _click(self, click: Click) -> None:
        offered = {control.name for control in self._host.controls}
        if click.kind == "double":
            if not self._board.take_back_preview():
                ui.undo_or_reset(self._host, 2)
        elif click.kind == "triple" and "reset" in offered:
            ui.undo_or_reset(self._host, 3)
        elif click.kind == "triple":
            self._host.control("again")
        elif "next" in offered:
            self._host.control("next")
        elif gesture := self._gesture_after(click):
            self._presses.use(gesture, self._view)

    def _gesture_after(self, click: Click) -> Gesture | None:
        """Returns the gesture that the click starts, or `None` if it puts down the piece in hand."""
        if self._presses.put_down(click.tag, self._view):
            return None
        return self._presses.gesture_on(click.tag, self._view)

    def _press(self, click: Click) -> None:
        """Plays a press in a race. The lights lag, so a mistake that the player could not see is ignored."""
        self._last_view_inputs = ()
        gesture = self._gesture_after(click)
        if not gesture or click.seen != self._view.pictures.get(click.tag):
            return
        targets = [tag for tag, role in self._view.roles.items() if gesture.targets.keys() & role.ids]
        could_know = not self._catching_up and all(map(self._cluster.is_lit, targets))
        if could_know or not self._host.refusal(gesture.seat, self._host.aim(gesture)):
            self._presses.use(gesture, self._view)
