"""What the people point at and hold, and the attempts that come of it."""

from __future__ import annotations

import attrs

from playmat.errors import Refused
from playmat.live.viewer import Viewer
from playmat.scene import Gesture, Point, Scene
from playmat.ui.button_groups import ButtonGroups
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
    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self.gestures = Gestures(Scene())
        self.groups = ButtonGroups()
        self.held: Held | None = None
        self.focus: str | None = None
        """The id of what the mouse or the arrow keys point at."""
        self.by_keys = False
        self.sent: dict[int, tuple[str, str | None]] = {}
        """What each seat sent off last, and at which target, unless that was a secret."""
        self._piles: dict[int, tuple[str, ...]] = {}
        self._switches: dict[int, int] = {}
        self._previewed: tuple[str, Scene | Refused] | None = None

    def take(self, scene: Scene) -> None:
        """Go on with a new scene. Another's move must not knock a card out of the hand that drags it."""
        self.gestures = gestures = Gestures(scene, min(self._viewer.people, default=0))
        self._previewed = None
        if held := self.held:
            gesture = gestures.carries.get(held.piece)
            same = gesture and gesture.template == held.gesture.template and held.target in (None, *gesture.targets)
            self.held = attrs.evolve(held, gesture=gesture) if gesture and same else None
        if scene.bracket or scene.standings or self._viewer.showing != "table":
            self._piles = {}
        aimed = (one for pick, one in gestures.carries.items() if self.is_quick(pick))
        self._piles |= {one.seat: tuple(one.targets) for one in aimed if len(one.targets) > 1}

    def is_private(self, gesture: Gesture | None) -> bool:
        """Whether others at this screen must not see it being made."""
        return gesture is not None and gesture.secret and len(self._viewer.people) > 1

    def is_quick(self, piece: str) -> bool:
        """Whether a click or a key sends the piece straight off: a card in a race, or one with a single target."""
        gesture = self.gestures.carries[piece]
        return piece in self.gestures.cards and (self._viewer.real_time or len(gesture.targets) == 1)

    def favourite(self, seat: int) -> str | None:
        """The pile on which the seat's card goes when it fits several."""
        piles = self._piles.get(seat)
        return piles[(seat + self._switches.get(seat, 0)) % len(piles)] if piles else None

    def favour(self, seat: int, pile: str | None = None) -> None:
        """Make that pile the seat's favourite, or with `None` the next one."""
        if pile is None:
            self._switches[seat] = self._switches.get(seat, 0) + 1
        elif pile in (piles := self._piles.get(seat, ())):
            self._switches[seat] = piles.index(pile) - seat

    def use(self, thing: str) -> None:
        """What a click or a key does to a thing: press it, play it where it fits, or lift it."""
        gesture = self.gestures.presses.get(thing) or self.gestures.carries.get(thing)
        if gesture and gesture.targets and not self.is_quick(thing):
            self.lift(thing)
        elif gesture and not self.groups.press(gesture):
            self.held = None if self.held and self.held.gesture.seat == gesture.seat else self.held
            # The target that fits as the table looks now is kept, unless it has stopped fitting by the next tick.
            aimed = self._viewer.aim(gesture, self.favourite(gesture.seat))
            target = next((one for one in gesture.targets if gesture.action(one) == aimed), None)
            self._viewer.press(gesture, target)
            self._note(gesture, target)

    def lift(self, piece: str) -> None:
        if gesture := self.gestures.carries.get(piece):
            self.held = Held(gesture, piece, turn=min(gesture.allowed_turns or (0,)) if gesture.turns else 0)

    def turn(self, sixths: int) -> None:
        """Each sixth goes on to the next turn that is legal."""
        if (held := self.held) and held.gesture.turns:
            legal, way = {turn % 6 for turn in held.gesture.allowed_turns or range(6)}, 1 if sixths > 0 else -1
            for _ in range(abs(sixths)):
                held.turn += next(by for by in range(way, 7 * way, way) if (held.turn + by) % 6 in legal)

    def drop(self) -> None:
        """Let go: on the target, or else back where it came from."""
        held, self.held = self.held, None
        if held and held.target:
            self._viewer.attempt(held.gesture.seat, held.gesture.action(held.target, held.turn))
            self._note(held.gesture, None)

    def preview(self) -> Scene | Refused | None:
        """What dropping the tile in hand would lead to, or why it would be refused."""
        held = self.held
        if not held or held.piece not in self.gestures.tiles or self.is_private(held.gesture):
            return None
        # A tile that can go nowhere says why as soon as it is lifted.
        target = held.target or (next(iter(held.gesture.targets)) if held.gesture.hints == frozenset() else None)
        if target is None:
            return None
        action = held.gesture.action(target, held.turn)
        if not self._previewed or self._previewed[0] != action:
            try:
                self._previewed = action, self._viewer.preview(held.gesture.seat, action)
            except Refused as refusal:
                self._previewed = action, refusal
        return self._previewed[1]

    def _note(self, gesture: Gesture, target: str | None) -> None:
        self.sent[gesture.seat] = ("", None) if self.is_private(gesture) else (gesture.pick or "", target)
