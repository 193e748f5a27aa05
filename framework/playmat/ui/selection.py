"""What the people point at and hold, and the attempts that come of it."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from playmat.errors import Refused
from playmat.live.viewer import Viewer
from playmat.scene import Gesture, Point, Scene
from playmat.ui.button_groups import ButtonGroups
from playmat.ui.cell_taps import CellTaps
from playmat.ui.gestures import Gestures


@attrs.define
class Held:
    """A piece on its way to a target."""

    gesture: Gesture
    piece: str
    point: Point | None = None
    """Where the mouse has it, in the renderer's own units. The keys move it from target to target."""
    target: str | None = None
    turn: int = 0
    """In sixths clockwise, not wrapped round, so that the piece keeps spinning one way."""


class Selection:
    """The page has its own copy of this logic. The scripts in tests/page hold the two together."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self.gestures = Gestures(Scene())
        self.groups = ButtonGroups()
        self._cell_taps = CellTaps()
        self.held: Held | None = None
        self.focus: str | None = None
        """The id of what the mouse or the arrow keys point at."""
        self.by_keys = False
        self.sent: dict[int, tuple[str, str | None]] = {}
        """The piece that each seat played last, and its target, unless that was a secret."""
        self._piles: dict[int, tuple[str, ...]] = {}
        """The piles among which each seat has a favourite."""
        self._switches: dict[int, int] = {}
        """How far each seat has moved its favourite from the pile with which it started."""
        self._previewed: tuple[str, Scene | Refused] | None = None

    def folded(self, scene: Scene) -> Scene:
        """Returns the scene with few buttons: those for cells become taps, and a long list becomes groups."""
        return self.groups.folded(self._cell_taps.shown(scene))

    def unfold(self, button: Gesture) -> bool:
        """Opens or closes what `folded` has put behind a button, and returns whether that is what it is for."""
        return self._cell_taps.press(button) or self.groups.press(button)

    def take(self, scene: Scene) -> None:
        """Goes on with a new scene. Another player's move must not knock a card out of the hand that drags it."""
        self.gestures = gestures = Gestures(scene, min(self._viewer.people, default=0) if scene.arrange else 0)
        self._previewed = None
        if self.held:
            self.held = _still_held(self.held, gestures)
        if scene.bracket or scene.standings or self._viewer.showing != "table":
            self._piles = {}
        if self._viewer.real_time:  # Elsewhere a card with several targets is lifted.
            for piece, gesture in gestures.carries.items():
                if len(gesture.targets) > 1 and piece in gestures.cards:
                    self._piles[gesture.seat] = tuple(gesture.targets)

    def is_private(self, gesture: Gesture | None) -> bool:
        """Returns whether others at this screen must not see it being made."""
        return gesture is not None and gesture.secret and len(self._viewer.people) > 1

    def is_quick(self, piece: str) -> bool:
        """Returns whether a click or a key plays the piece at once: a card in a race, or one with a single target."""
        gesture = self.gestures.carries[piece]
        return piece in self.gestures.cards and (self._viewer.real_time or len(gesture.targets) == 1)

    def favourite(self, seat: int) -> str | None:
        """Returns the pile on which the seat's card goes when it fits several."""
        piles = self._piles.get(seat)
        return piles[(seat + self._switches.get(seat, 0)) % len(piles)] if piles else None

    def favour(self, seat: int, pile: str | None = None) -> None:
        """Makes that pile the seat's favourite, or with `None` the next one."""
        if pile is None:
            self._switches[seat] = self._switches.get(seat, 0) + 1
        elif pile in (piles := self._piles.get(seat, ())):
            self._switches[seat] = piles.index(pile) - seat

    def use(self, thing: str) -> None:
        """Does what a click or a key does to a part: presses it, plays it where it fits, or lifts it."""
        gesture = self.gestures.presses.get(thing) or self.gestures.carries.get(thing)
        if gesture and gesture.targets and not self.is_quick(thing):
            self.lift(thing)
        elif gesture and not self.unfold(gesture):
            if self.held and self.held.gesture.seat == gesture.seat:
                self.held = None
            # The target that fits as the table looks now is kept, unless it has stopped fitting by the next tick.
            aimed = self._viewer.aim(gesture, self.favourite(gesture.seat))
            target = next((target for target in gesture.targets if gesture.action(target) == aimed), None)
            self._viewer.press(gesture, target)
            self._record_sent(gesture, target)

    def lift(self, piece: str) -> None:
        """Takes the piece in hand, if it can be carried."""
        if gesture := self.gestures.carries.get(piece):
            first_turn = min(_legal_turns(gesture)) if gesture.turns else 0
            self.held = Held(gesture, piece, turn=first_turn)

    def turn(self, sixths: int) -> None:
        """Turns the piece in hand clockwise by that many steps. Each goes to the next turn that is legal."""
        held = self.held
        if not held or not held.gesture.turns:
            return
        legal = {turn % 6 for turn in _legal_turns(held.gesture)}
        way = 1 if sixths > 0 else -1
        for _ in range(abs(sixths)):
            held.turn += way
            while held.turn % 6 not in legal:
                held.turn += way

    def drop(self) -> None:
        """Puts the piece in hand down on its target, or else back where it came from."""
        held, self.held = self.held, None
        if held and held.target:
            self._viewer.attempt(held.gesture.seat, held.gesture.action(held.target, held.turn))
            self._record_sent(held.gesture, None)

    def preview(self) -> Scene | Refused | None:
        """Returns what dropping the tile in hand would lead to, or why it would be refused."""
        held = self.held
        if not held or held.piece not in self.gestures.tiles or self.is_private(held.gesture):
            return None
        target = held.target
        # A tile that can go nowhere says why as soon as it is lifted.
        if target is None and held.gesture.hints == frozenset():
            target = next(iter(held.gesture.targets))
        if target is None:
            return None
        action = held.gesture.action(target, held.turn)
        if not self._previewed or self._previewed[0] != action:
            try:
                self._previewed = action, self._viewer.preview(held.gesture.seat, action)
            except Refused as refusal:
                self._previewed = action, refusal
        return self._previewed[1]

    def _record_sent(self, gesture: Gesture, target: str | None) -> None:
        self.sent[gesture.seat] = ("", None) if self.is_private(gesture) else (gesture.pick or "", target)


def _still_held(held: Held, gestures: Gestures) -> Held | None:
    """Returns the piece in hand with its gesture in the new scene, or `None` if that has gone."""
    gesture = gestures.carries.get(held.piece)
    if gesture is None or gesture.template != held.gesture.template:
        return None
    if held.target is not None and held.target not in gesture.targets:
        return None
    return attrs.evolve(held, gesture=gesture)


def _legal_turns(gesture: Gesture) -> Sequence[int]:
    return gesture.allowed_turns or range(6)
