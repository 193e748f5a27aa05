"""All that one screen shows beside the scene: keys, buttons, the selection, messages and help."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playmat.errors import Refused
from playmat.live.host import Host
from playmat.live.viewer import Viewer
from playmat.model.events import GameStarted
from playmat.scene import Gesture, Scene
from playmat.ui import help_text
from playmat.ui.keys import Keyring, Keys
from playmat.ui.menu import Menu
from playmat.ui.messages import Message, Messages
from playmat.ui.selection import Selection
from playmat.ui.sounds import Sounds

TURN_KEY = "r"
_REFUSED_MS = 600
_LONGEST_NAME = 12
_QUESTIONS = {"quit": "Quit this match?", "concede": "Give this game up?"}


class Button(NamedTuple):
    """Something with a label and a key. A click on its `id` does what the key does."""

    id: str
    label: str
    key: str
    seat: int | None = None
    disabled: bool = False
    picked: bool = False


class Controller:
    """`keys` is the renderer's option of that name. Give it a `Keyboard` and a `Mouse`, and draw what it holds."""

    def __init__(self, viewer: Viewer, keys: Sequence[str] = (), patterns: bool = False, sound: bool = True) -> None:
        self.viewer, self.patterns = viewer, patterns
        self.selection, self.messages = Selection(viewer), Messages(viewer, self._on_message)
        self.now = self.scrolled = 0
        """Milliseconds, as `update` was last told; and steps through the help or a bracket."""
        self.sounds = Sounds(viewer, muted=not sound)
        self.menu: Menu | None = None
        """The start screen, while it is up."""
        self.helping = False
        self.asking: str | None = None
        """The control that waits to be confirmed."""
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
        if isinstance(preview, Refused):
            return Message(self.viewer.describe(preview), "refusal")
        return self.messages.latest

    @property
    def page(self) -> list[tuple[str, str]] | None:
        """Headings and texts: the help while it is open, and the rules and keys on the ready screen."""
        if self.helping:
            return [*self.viewer.briefing(), *self.how_to_play()]
        if self.viewer.showing == "ready":
            return [*self.viewer.briefing(), *help_text.own_keys(self.viewer, self.keys)]
        return None

    @property
    def commands(self) -> list[Button]:
        """The viewer's controls, and the screen's own. Only the last has the key escape."""
        sound_label = "Unmute" if self.sounds.muted else "Mute"
        settings = [Button("patterns", "Patterns", "f2"), Button("sound", sound_label, "f3")]
        offered = [Button(control.name, control.label, control.key) for control in self.viewer.controls]
        if self.asking:
            return [
                Button("stay", "Keep playing", "enter"),
                *(button for button in offered if button.id == self.asking),
            ]
        if self.helping:
            return [*settings, Button("help", "Back to the game", "escape")]
        if self.menu:
            commands = _menu_commands(self.menu)
        else:
            commands = [button for button in offered if button.key != "escape"]
            commands += [*settings, Button("help", "Help", "f1")]
        escape = self._escape_button(offered)
        return [*commands, escape] if escape else commands

    @property
    def leaving(self) -> bool:
        """It asks whether they really mean to quit or to concede."""
        return self.asking is not None

    def update(self, now: int | None = None) -> None:
        """Take in the viewer's scene, and the time in milliseconds. Call it before input and before drawing."""
        if now is not None:
            self.now = now
        self.messages.update(self.now)
        if self.refused:
            self.refused = {piece: sent for piece, sent in self.refused.items() if self.now - sent[1] < _REFUSED_MS}
        self._update_menu()
        scene = self.selection.folded(self.viewer.scene())
        if scene is not self.scene:
            if (scene.bracket, scene.standings) != (self.scene.bracket, self.scene.standings):
                self.scrolled = 0
            self.selection.take(scene)
            self._give_out_keys()
        elif self.keys and not self._people:
            # A game has started on the same scene. Its keys must be settled before the first move, not after it.
            self._give_out_keys()

    def command(self, name: str) -> None:
        """Do one of `commands`, or turn a page with "earlier" or "later"."""
        was_asking, self.asking = self.asking, None
        viewer = self.viewer
        if self.menu and name == "start":
            self.menu.click("start")
        elif self.menu and name == "use-row":
            self.menu.press("enter" if self.menu.editing else "space")
        elif self.menu and name == "step-back":
            self.menu.click("rule.back")
        elif name == "help":
            self.helping, self.scrolled = not self.helping, 0
        elif name == "patterns":
            self.patterns = not self.patterns
        elif name == "sound":
            self.sounds.muted = not self.sounds.muted
        elif name in ("earlier", "later"):
            self.scrolled += 1 if name == "later" else -1
        elif name in _QUESTIONS and was_asking != name and self._is_under_way():
            self.asking, self.helping = name, False
        elif name != "stay":
            self.helping, self.selection.held, self.scrolled = False, None, 0
            self.messages.latest = None  # It may be for the eyes of whoever hands the screen over.
            viewer.control(name)
        viewer.hold(self, self._hold_reason())
        self._update_menu()

    def close(self) -> None:
        """Stop what the start screen has set going."""
        if self.menu:
            self.menu.form.close()

    def how_to_play(self, *, touch: bool = False) -> Iterator[tuple[str, str]]:
        """Headings and texts on the keys and the mouse, or with `touch` on a touch screen."""
        if touch:
            yield from help_text.touch(self.viewer)
            return
        yield from help_text.own_keys(self.viewer, self.keys)
        yield from help_text.shared_keys(self.viewer, bool(self.keys))

    def tips(self) -> Iterator[Button]:
        """The keys that work the pieces just now. `id` is empty where a click could not stand in for the key."""
        selection, keyed = self.selection, set(self.things_by_key().values())
        if selection.held:
            yield from (Button("", "Aim", "arrows"), Button("", "Put down", "enter"))
        elif any(thing not in keyed for thing in (*selection.gestures.presses, *selection.gestures.carries)):
            yield from (Button("", "Choose", "arrows"), Button("", self._meaning_of_enter(), "enter"))
        if any(gesture.turns for gesture in self.scene.gestures):
            yield Button("", "Turn", TURN_KEY)

    def things_by_key(self) -> dict[str, str]:
        """The id of the card or the button that each key stands for."""
        hands = {hand.id: hand for hand in self.selection.gestures.hands}
        keyed = {}
        for (hand, slot), key in self.slot_keys.items():
            card = hands[hand].cards[slot]
            keyed[key] = card.id if card else ""
        for button in self.buttons:
            if button.key:
                keyed[button.key] = button.id
        return keyed

    def _meaning_of_enter(self) -> str:
        """Goes by the part that has the focus, or else by them all. The words are of one length, so nothing shifts."""
        selection, gestures = self.selection, self.selection.gestures
        if selection.focus and gestures.of(selection.focus):
            parts = {selection.focus}
        else:
            parts = {*gestures.carries, *gestures.presses} - gestures.buttons.keys()
        if parts and all(part in gestures.carries and not selection.is_quick(part) for part in parts):
            return "Lift"
        if parts and all(part in gestures.presses and gestures.presses[part].picked is not None for part in parts):
            return "Pick"
        return "Play"

    def _escape_button(self, offered: list[Button]) -> Button | None:
        """Several things may want the key escape. The one that takes back the least gets it."""
        if self.menu and self.menu.editing:
            return None
        if self.menu and self.menu.sentence_rows:
            return Button("step-back", "Back", "escape")
        if self.selection.held:
            return Button("put-back", "Put back", "escape")
        return next((button for button in offered if button.key == "escape"), None)

    def _is_under_way(self) -> bool:
        """Returns whether the people at this screen have a match that they would lose by leaving."""
        viewer = self.viewer
        return bool(viewer.people) and viewer.waiting.what not in ("choose", "ready", "again")

    def _hold_reason(self) -> str | None:
        if self.asking:
            return _QUESTIONS[self.asking]
        return "Help" if self.helping else None

    def _update_menu(self) -> None:
        if not isinstance(self.viewer, Host) or self.viewer.showing != "menu":
            self.close()
            self.menu = None
        elif self.menu:
            self.menu.form.poll()
        else:
            self.menu = Menu(self.viewer)

    def _give_out_keys(self) -> None:
        viewer, gestures = self.viewer, self.selection.gestures
        people = {seat: viewer.players[seat].name for seat in viewer.people}
        if people != self._people or not people:
            self._people, self.keys = people, self._keyring.hand_out(people)
        self.buttons, self.slot_keys = self._keyed_buttons(gestures.buttons), {}
        if viewer.showing == "table":
            for seat in self.keys:
                self._give_out_slot_keys(seat)

    def _keyed_buttons(self, gestures: dict[str, Gesture]) -> list[Button]:
        if not gestures:
            return []
        # Keys may run out, so the steps of a choice get theirs after the button that confirms it.
        shown = {gesture.template for gesture in gestures.values()}
        for name, gesture in gestures.items():
            if gesture.picked is None:
                self._button(name, gesture, shown)
        return [self._button(name, gesture, shown) for name, gesture in gestures.items()]

    def _button(self, name: str, gesture: Gesture, shown: set[str]) -> Button:
        label = self.viewer.say(gesture.label or gesture.template)
        if len(self._people) > 1 and (self.scene.things or self.scene.turn is None):
            label = f"{self._people[gesture.seat][:_LONGEST_NAME]}: {label}"
        may_borrow = not self.selection.gestures.hands
        key = self.keys[gesture.seat].for_button(gesture.template, may_borrow, shown)
        return Button(name, label, key, gesture.seat, gesture.disabled, bool(gesture.picked))

    def _give_out_slot_keys(self, seat: int) -> None:
        keys, may_borrow, numbers = self.keys[seat], self.viewer.real_time, itertools.count()
        for hand in self.selection.gestures.hands:
            if hand.seat == seat:
                for slot in range(len(hand.cards)):
                    if key := keys.for_slot(next(numbers), may_borrow):
                        self.slot_keys[hand.id, slot] = key

    def _on_message(self, message: Message) -> None:
        """A refusal sends back the piece that its seat has just played."""
        if message.seat is None:
            return
        piece, target = self.selection.sent.pop(message.seat, ("", None))
        if piece:
            self.refused[piece] = target, self.now


def _menu_commands(menu: Menu) -> list[Button]:
    if menu.editing:
        return [Button("use-row", "Done", "enter")]
    if menu.sentence_rows:
        return [Button("use-row", "Choose", "enter")]
    kind = menu.focused.kind
    if kind in ("text", "button") and menu.focus != "start":
        return [Button("use-row", "Change" if kind == "text" else "Press", "enter"), Button("start", "Start", "f5")]
    start = Button("start", "Start", "enter")
    if kind == "button":
        return [start]
    return [Button("use-row", "Tick" if kind == "toggle" else "Change", "space"), start]
