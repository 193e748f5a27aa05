"""What the people at the window are doing, apart from the match: what they hold, point at and have opened."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import playmat
from playmat.scene import Gesture, Hand, Point, Scene
from playmat_pyglet.keys import Keyring, Keys
from playmat_pyglet.layout import Layout

_REMARK_SECONDS = 3.5


@attrs.define
class Grip:
    """A piece on its way to a target."""

    gesture: Gesture
    piece: str
    point: Point | None = None
    """Where the mouse has it. The keys move it from target to target."""
    target: str | None = None
    turn: int = 0
    """In sixths clockwise, not wrapped round, so that the piece keeps spinning one way."""


@attrs.frozen
class Try:
    """A piece that was sent off. If it is still at `home` after the next tick, it was sent back."""

    home: Point
    target: str | None
    time: float


class Sitting:
    def __init__(self, host: playmat.Host, keys: Sequence[Keys], patterns: bool) -> None:
        self.host, self.patterns, self.table = host, patterns, Layout()
        self.now = 0.0
        self.keys: dict[int, Keys] = {}
        self.hands: list[Hand] = []
        self.grip: Grip | None = None
        self.focus: str | Gesture | None = None
        """What the mouse or the arrow keys point at: a thing's id, a command's name or a button's gesture."""
        self.by_keys = False
        self.tries: dict[str, Try] = {}
        self.helping = self.leaving = False
        self.scrolled = 0
        """Steps through the help or a bracket."""
        self._keyring = Keyring(keys)
        self._piles: dict[int, tuple[str, ...]] = {}
        self._switches: dict[int, int] = {}
        self._remark = ("", 0.0)
        self._foreseen: tuple[str, Scene | str] | None = None
        host.bus.subscribe(playmat.ActionRefused, self._hear_refusal)
        host.bus.subscribe(playmat.Notice, lambda notice: self._say(host.say(notice)))

    @property
    def scene(self) -> Scene:
        return self.table.scene

    @property
    def remark(self) -> str:
        """The latest refusal or notice, for a few seconds."""
        text, until = self._remark
        return text if self.now < until else ""

    def catch_up(self) -> None:
        """Take in the host's scene, if it is a new one."""
        scene, host = self.host.scene(), self.host
        if scene is self.scene:
            return
        if scene.bracket != self.scene.bracket:
            self.scrolled = 0
        self.table.spread(scene)
        self.hands = [thing for thing in scene.things if isinstance(thing, Hand)]
        self.keys = self._keyring.hand_out({seat: host.players[seat].name for seat in host.people})
        self._foreseen = None
        self._keep_grip()
        if scene.bracket:
            self._piles = {}
        cards = {card.id for hand in self.hands for card in hand.cards if card}
        self._piles |= {one.seat: tuple(one.targets) for one in scene.gestures if one.pick in cards and one.targets}

    # What can be done

    def slot_keys(self, seat: int) -> list[tuple[str, Hand, int]]:
        """Each key of a seat's cards, with its hand and slot."""
        slots = [(hand, slot) for hand in self.hands if hand.seat == seat for slot in range(len(hand.places))]
        keys = self.keys[seat].for_slots(len(slots))
        return [(key, *slot) for key, slot in zip(keys, slots, strict=False)]

    def button_keys(self, seat: int) -> list[tuple[str, Gesture]]:
        """Each of a seat's buttons with its key, which is empty once they have run out."""
        buttons = [
            one for one in self.scene.gestures if one.seat == seat and not one.targets and (one.label or not one.pick)
        ]
        keys = self.keys[seat].for_buttons(len(self.slot_keys(seat)))
        return [(keys[number : number + 1], button) for number, button in enumerate(buttons)]

    def carry_of(self, piece: str | None) -> Gesture | None:
        return next((one for one in self.scene.gestures if piece and one.pick == piece and one.targets), None)

    def press_of(self, piece: str | None) -> Gesture | None:
        return next((one for one in self.scene.gestures if piece and one.pick == piece and not one.targets), None)

    def pieces(self) -> list[str]:
        """The things that there is a gesture for."""
        return list(dict.fromkeys(one.pick for one in self.scene.gestures if one.pick in self.table.places))

    def is_private(self, gesture: Gesture | None) -> bool:
        """Whether others at this screen must not see it being made."""
        return gesture is not None and gesture.secret and len(self.host.people) > 1

    def favourite(self, seat: int) -> str | None:
        """The pile on which the seat's card goes when it fits several."""
        piles = self._piles.get(seat, ())
        return piles[(seat + self._switches.get(seat, 0)) % len(piles)] if len(piles) > 1 else None

    # Doing it

    def switch_pile(self, seat: int) -> None:
        self._switches[seat] = self._switches.get(seat, 0) + 1

    def play(self, gesture: Gesture) -> None:
        """Make a gesture without naming a target."""
        action = self.host.aim(gesture, self.favourite(gesture.seat))
        self.attempt(gesture, next((target for target in gesture.targets if gesture.action(target) == action), None))

    def attempt(self, gesture: Gesture, target: str | None = None, turn: int = 0) -> None:
        self._remark = ("", 0.0)
        self.host.attempt(gesture.seat, gesture.action(target, turn))
        if gesture.pick in self.table.places and not self.is_private(gesture):
            self.tries[gesture.pick] = Try(self.table.places[gesture.pick], target, self.now)

    def lift(self, piece: str, point: Point | None = None) -> None:
        if gesture := self.carry_of(piece):
            self.grip, self._remark = Grip(gesture, piece, point), ("", 0.0)

    def turn(self, sixths: int) -> None:
        if self.grip and self.grip.gesture.turns:
            self.grip.turn += sixths

    def drop(self) -> None:
        """Let go: on the target, or else back where it came from."""
        grip, self.grip = self.grip, None
        if grip and grip.target:
            self.attempt(grip.gesture, grip.target, grip.turn)
            self.tries.pop(grip.piece, None)

    def foresee(self) -> Scene | str:
        """What dropping the tile in hand would lead to, or why it would be refused."""
        grip = self.grip
        if not grip or grip.piece not in self.table.tiles or self.is_private(grip.gesture):
            return ""
        # A tile that can go nowhere says why as soon as it is lifted.
        target = grip.target or (next(iter(grip.gesture.targets)) if grip.gesture.hints == frozenset() else None)
        if target is None:
            return ""
        action = grip.gesture.action(target, grip.turn)
        if not self._foreseen or self._foreseen[0] != action:
            try:
                self._foreseen = action, self.host.preview(grip.gesture.seat, action)
            except playmat.Refused as refusal:
                self._foreseen = action, self.host.say(refusal.message)
        return self._foreseen[1]

    def command(self, name: str) -> None:
        """One of the host's controls, or of the window's own."""
        was_leaving, self.leaving = self.leaving, False
        if name == "help":
            self.helping, self.scrolled = not self.helping, 0
        elif name == "patterns":
            self.patterns = not self.patterns
        elif name in ("earlier", "later"):
            self.scrolled += 1 if name == "later" else -1
        elif name == "quit" and self._is_under_way() and not was_leaving:
            self.leaving, self.helping = True, False
        elif name != "stay":
            self.helping = False
            self.host.control(name)
        self.host.hold(self, "Quit this match?" if self.leaving else "Help" if self.helping else None)

    def _is_under_way(self) -> bool:
        return bool(self.host.people) and all(control.name != "again" for control in self.host.controls)

    def _keep_grip(self) -> None:
        """Another's move makes a new scene, which must not knock a card out of the hand that drags it."""
        if grip := self.grip:
            gesture = self.carry_of(grip.piece)
            same = gesture and gesture.template == grip.gesture.template and grip.target in (None, *gesture.targets)
            self.grip = attrs.evolve(grip, gesture=gesture) if gesture and same else None

    def _hear_refusal(self, refusal: playmat.ActionRefused) -> None:
        if refusal.seat in self.host.people:
            whose = f"{playmat.who(refusal.seat)}: " if len(self.host.people) > 1 else ""
            self._say(self.host.say(whose + refusal.message))

    def _say(self, text: str) -> None:
        self._remark = text, self.now + _REMARK_SECONDS
