"""The display: it lights the tiles from the host's scenes, and makes attempts of their moves and clicks."""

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
    return int(time.monotonic() * 1000)


class Bridge(playmat.Display):
    def __init__(self, host: playmat.Host, cable: Cable, settle_ms: int, clock: Callable[[], int] = real_ms) -> None:
        self._host, self._cable, self._settle_ms, self._clock = host, cable, settle_ms, clock
        self._link = Link(cable)
        self._cluster = self._link.cluster
        self._console = Console(host)
        self._presses = Presses(host)
        self._opened_at = self._playing_at = clock()
        self._found = self._begun = self._undone = self._catching_up = self._has_acted = False
        self._view, self._scene = LOOKING, Scene()
        self._looked_at: tuple[object, ...] = ()
        self._clear_table()
        host.bus.subscribe(playmat.Event, self._note)
        host.hold(self, LOOKING.remark)

    def poll(self) -> None:
        now = self._clock()
        self._link.exchange(now)
        again_at = self._view.look_again_at
        if self._circumstances() != self._looked_at or (again_at is not None and now >= again_at):
            self._look(now)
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

    def _note(self, event: playmat.Event) -> None:
        if isinstance(event, playmat.GameStarted | playmat.Reset):
            self._clear_table()
        self._undone |= isinstance(event, playmat.Undone)
        self._has_acted |= isinstance(event, playmat.Acted)

    def _clear_table(self) -> None:
        self._board = Board(self._host, self._cluster, self._settle_ms)
        self._loose_tiles = LooseTiles(self._host, self._cluster)
        self._looked_at = ()

    # From the scene to the lights

    def _circumstances(self) -> tuple[object, ...]:
        return self._cluster.revision, self._host.stage, self._host.scene(settled=True)

    def _look(self, now: int) -> None:
        # A held match offers no gestures, so let go of it to see what could be done.
        self._host.hold(self, None)
        self._found = self._link.up and (self._found or self._cluster.sure)
        self._catching_up |= self._begun and not self._found
        if self._found:
            self._finish_undo()
            self._take_scene()
        self._view = view = self._presses.with_piece_in_hand(self._follow(now)) if self._found else self._search(now)
        self._cluster.light(view.pictures)
        self._host.hold(self, view.remark if view.holds else None)
        self._console.notice("table", view.remark)
        self._console.notice("twins", self._cluster.twins.warning)
        if self._cluster.mute_faces and not self._cluster.twins.warning:
            self._console.notice("mute", f"A tile does not answer and is left out: {FLASH_IT}")
        self._console.describe(self._scene, view)
        self._looked_at = self._circumstances()

    def _take_scene(self) -> None:
        scene = self._presses.scene()
        if scene is not self._scene:
            self._scene = scene
            if (problem := problem_with(scene)) and not self._has_acted:
                raise refusal(self._host, problem)
            if problem:
                self._console.notice("problem", "The tiles cannot show all of this game; add another --renderer")

    def _search(self, now: int) -> View:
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
        self._begun |= view is not LOOKING
        return view

    def _finish_undo(self) -> None:
        """Laying out the tiles is an action that nobody chose to make, so an undo goes past it."""
        before = self._scene
        while self._undone and before.arrange:
            self._undone, after = False, self._host.scene(settled=True)
            if tiles_of(after).keys() != tiles_of(before).keys():
                self._clear_table()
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
        """One a frame, so that each meets the scene that the last one left. A single click waits out a hold."""
        clicks = self._cluster.clicks
        clicks[:] = [click for click in clicks if click.kind != "press"]
        click = next((one for one in clicks if one.kind != "single" or not self._view.holds), None)
        if click:
            del clicks[: clicks.index(click) + 1]
            if not self._host.real_time or now - self._playing_at >= _LAST_PRESSES_MS:
                self._click(click)
            self._looked_at = ()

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
        """The gesture that the click starts, unless it ends the one in hand."""
        if self._presses.put_down(click.tag, self._view):
            return None
        return self._presses.gesture_on(click.tag, self._view)

    def _press(self, click: Click) -> None:
        """The lights lag behind the game, and nobody is blamed for what they could not yet see."""
        self._looked_at = ()
        gesture = self._gesture_after(click)
        if not gesture or click.seen != self._view.pictures.get(click.tag):
            return
        targets = [tag for tag, role in self._view.roles.items() if gesture.targets.keys() & role.ids]
        could_know = not self._catching_up and all(map(self._cluster.is_lit, targets))
        if could_know or not self._host.refusal(gesture.seat, self._host.aim(gesture)):
            self._presses.use(gesture, self._view)
