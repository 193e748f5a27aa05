"""All that one screen shows beside the scene: keys, buttons, the selection, messages and help."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playmat.errors import Refused
from playmat.live.viewer import Viewer
from playmat.model.events import GameStarted
from playmat.scene import Scene
from playmat.ui.keys import Keyring, Keys, key_label
from playmat.ui.messages import Message, Messages
from playmat.ui.selection import Selection

TURN_KEY = "r"
_REFUSED_MS = 600


class Button(NamedTuple):
    """Something with a label and a key. A click on its `id` does what the key does."""

    id: str
    label: str
    key: str
    seat: int | None = None


class Controller:
    """`keys` is the renderer's option of that name. Give it a `Keyboard` and a `Mouse`, and draw what it holds."""

    def __init__(self, viewer: Viewer, keys: Sequence[str] = (), patterns: bool = False) -> None:
        self.viewer, self.patterns = viewer, patterns
        self.selection, self.messages = Selection(viewer), Messages(viewer, self._hear)
        self.now = self.scrolled = 0
        """Milliseconds, as `update` was last told; and steps through the help or a bracket."""
        self.helping = self.leaving = False
        self.keys: dict[int, Keys] = {}
        self.slot_keys: dict[tuple[str, int], str] = {}
        """By a hand's id and a slot."""
        self.buttons: list[Button] = []
        """Those of the game."""
        self.refused: dict[str, tuple[str | None, int]] = {}
        """For each piece that has just been sent back, the target that it was aimed at and when."""
        self._keyring = Keyring(keys)
        self._people: dict[int, str] = {}
        viewer.bus.subscribe(GameStarted, lambda _: self._people.clear())

    @property
    def scene(self) -> Scene:
        return self.selection.gestures.scene

    @property
    def message(self) -> Message | None:
        """Why the move in hand would be refused, or else the latest message."""
        preview = self.selection.preview()
        return Message(self.viewer.say(preview), "refusal") if isinstance(preview, Refused) else self.messages.latest

    @property
    def commands(self) -> list[Button]:
        """The viewer's controls, and the screen's own."""
        patterns = Button("patterns", "Patterns", "f2")
        if self.leaving:
            return [Button("stay", "Keep playing", "enter"), Button("quit", "Quit", "escape")]
        if self.helping:
            return [patterns, Button("help", "Back to the game", "escape")]
        offered = [Button(one.name, one.label, one.key) for one in self.viewer.controls]
        last = [Button("put-back", "Put back", "escape")] if self.selection.held else []
        last = last or [one for one in offered if one.id == "quit"]
        return [*(one for one in offered if one.id != "quit"), patterns, Button("help", "Help", "f1"), *last]

    def update(self, now: int | None = None) -> None:
        """Take in the viewer's scene, and the time in milliseconds. Call it before input and before drawing."""
        self.now = self.now if now is None else now
        self.messages.update(self.now)
        self.refused = {piece: sent for piece, sent in self.refused.items() if self.now - sent[1] < _REFUSED_MS}
        if (scene := self.viewer.scene()) is not self.scene:
            self.scrolled = self.scrolled if scene.bracket == self.scene.bracket else 0
            self.selection.take(scene)
            self._give_out_keys()

    def command(self, name: str) -> None:
        """Do one of `commands`, or turn a page with "earlier" or "later"."""
        was_leaving, self.leaving = self.leaving, False
        is_under_way = self.viewer.people and all(one.name != "again" for one in self.viewer.controls)
        if name == "help":
            self.helping, self.scrolled = not self.helping, 0
        elif name == "patterns":
            self.patterns = not self.patterns
        elif name in ("earlier", "later"):
            self.scrolled += 1 if name == "later" else -1
        elif name == "quit" and is_under_way and not was_leaving:
            self.leaving, self.helping = True, False
        elif name != "stay":
            self.helping, self.selection.held = False, None
            self.viewer.control(name)
        self.viewer.hold(self, "Quit this match?" if self.leaving else "Help" if self.helping else None)

    def tips(self) -> Iterator[Button]:
        """The keys that work the pieces just now. `id` is empty where a click could not stand in for the key."""
        selection, keyed = self.selection, set(self.things_by_key().values())
        if selection.held:
            yield from (Button("", "Aim", "arrows"), Button("", "Put down", "enter"))
        elif any(thing not in keyed for thing in (*selection.gestures.presses, *selection.gestures.carries)):
            lifts = any(not selection.is_quick(piece) for piece in selection.gestures.carries)
            yield from (Button("", "Choose", "arrows"), Button("", "Lift" if lifts else "Play", "enter"))
        if any(gesture.turns for gesture in self.scene.gestures):
            yield Button("", "Turn", TURN_KEY)

    def things_by_key(self) -> dict[str, str]:
        """The id of the card or the button that each key stands for."""
        hands = self.selection.gestures.hands
        cards = {(hand.id, slot): card.id for hand in hands for slot, card in enumerate(hand.cards) if card}
        keyed = {key: cards.get(slot, "") for slot, key in self.slot_keys.items()}
        return keyed | {button.key: button.id for button in self.buttons if button.key}

    def how_to_play(self) -> Iterator[tuple[str, str]]:
        """Headings and texts on the keys and the mouse, for the help."""
        gestures = self.selection.gestures
        for seat, keys in self.keys.items():
            own = [hand.id for hand in gestures.hands if hand.seat == seat]
            if cards := " ".join(key_label(key) for (hand, _), key in self.slot_keys.items() if hand in own):
                pile = (
                    f" If it fits several piles it goes on the marked one, and {key_label(keys.pile)} moves the mark."
                )
                has_mark = keys.pile and self.viewer.real_time
                yield self.viewer.players[seat].name, f"{cards} play a card.{pile if has_mark else ''}"
        if self.keys and gestures.hands:
            yield "Mouse", "Click a card to play it, or drag it to a pile."
        if self.keys and gestures.tiles:
            yield "Mouse", "Drag a tile, or click it and then a cell. The wheel or the right button turns it."
            yield "Keys", "Arrows or Tab choose, Enter lifts and puts down, R and Shift+R turn, Esc puts back."
            yield "Clicks", "A double click on a tile takes a move back, and a triple click starts again."
        elif self.keys and not gestures.hands:
            yield "Play", "Click, or choose with the arrows and press Enter."
        yield "Colours", "F2 gives each colour a second cue."

    def _give_out_keys(self) -> None:
        viewer, gestures = self.viewer, self.selection.gestures
        people = {seat: viewer.players[seat].name for seat in viewer.people}
        if people != self._people:
            self._people, self.keys = people, self._keyring.hand_out(people)
        self.buttons = []
        for name, one in gestures.buttons.items():
            is_shared = len(people) > 1 and (self.scene.things or self.scene.turn is None)
            label = (f"{people[one.seat][:12]}: " if is_shared else "") + viewer.say(one.label or one.template)
            key = self.keys[one.seat].for_button(one.template, may_borrow=not gestures.hands)
            self.buttons.append(Button(name, label, key, one.seat))
        self.slot_keys = {}
        for seat, keys in self.keys.items():
            slots = [(hand.id, slot) for hand in gestures.hands if hand.seat == seat for slot in range(len(hand.cards))]
            given = ((slot, keys.for_slot(number, viewer.real_time)) for number, slot in enumerate(slots))
            self.slot_keys |= {slot: key for slot, key in given if key}

    def _hear(self, message: Message) -> None:
        piece, target = self.selection.sent.pop(message.seat, ("", None)) if message.seat is not None else ("", None)
        if piece:
            self.refused[piece] = target, self.now
