"""The game on one page. All that it sends comes from a viewer with that guest's seat and rights."""

from __future__ import annotations

import operator
from collections import deque
from typing import Any

import attrs

import playmat
from playmat import ui
from playmat.scene import Gesture, Scene
from playmat_web.protocol import Message, answer, dump, no_preview
from playmat_web.tables.encoding import Encoder
from playmat_web.tables.page import Page
from playmat_web.tables.roles import Role
from playmat_web.tables.waiting import Company, awaited

_MESSAGE_CHECK_MS = 500
# The first three go as `ui` has sorted them, and the prompt goes with what is awaited.
_NOT_FOR_PAGES = ("gestures", "choices", "arrange", "prompt", "invitation")
_SCENE_FIELDS = tuple(name for name in attrs.fields_dict(Scene) if name not in _NOT_FOR_PAGES)
_read_scene_fields = operator.attrgetter(*_SCENE_FIELDS)


class PageView:
    def __init__(self, page: Page, encoder: Encoder, host: playmat.Host, role: Role) -> None:
        viewer = host.viewer([role.player] if role.player else [], controls=role.rights)
        self.page, self.role, self.viewer, self._encoder = page, role, viewer, encoder
        self._controller = ui.Controller(viewer)
        self._shown: Scene | None = None
        self._help_for: object = None
        self._situation: object = None
        """What the keys of a view that seldom change were last worked out from."""
        self._judging: deque[int] = deque()
        """The ids of the plays that the rules have yet to judge."""
        self._unsent: list[str] = []
        """Answers wait for the view that shows their outcome."""
        viewer.bus.subscribe(playmat.Acted, self._on_judged)
        viewer.bus.subscribe(playmat.ActionRefused, self._on_judged)

    @property
    def next_due(self) -> int | None:
        due = self.viewer.next_due
        if self._controller.messages.latest:
            return _MESSAGE_CHECK_MS if due is None else min(due, _MESSAGE_CHECK_MS)
        return due

    def set_time(self, now: float) -> None:
        """Call this before a tick, so that a new message is shown for its full time."""
        self._controller.messages.update(int(now))

    def submit(self, play: Message) -> None:
        """Hands an attempt or a press to the rules, for the next tick."""
        seat = play["seat"]
        if seat not in self.viewer.people:
            self._answer(play["id"], "not-your-seat", "That is not your seat")
            return
        selection = self._controller.selection
        for button in selection.gestures.buttons.values():
            # A button that only opens or closes a group of buttons is no move.
            if button.template == play.get("action") and selection.unfold(button):
                self._answer(play["id"])
                return
        presses = selection.gestures.presses.values()
        if any(press.picked is not None and press.template == play.get("action") for press in presses):
            # Nor is a pick, until the choice is confirmed.
            self.viewer.attempt(seat, play["action"])
            self._controller.update()
            self._answer(play["id"])
            return
        self._judging.append(play["id"])
        if play["type"] == "press":
            self.viewer.press(Gesture(seat, play["template"], targets=play["targets"]), play["prefer"])
        else:
            self.viewer.attempt(seat, play["action"])

    def settle(self) -> None:
        """Call this after a tick. A play that was neither made nor refused was punished, or met a stopped table."""
        while self._judging:
            if self._controller.scene.gestures:
                self._answer(self._judging.popleft(), "not-made")  # The rule that stepped in has said why.
            else:
                self._answer(self._judging.popleft(), "not-now", "That could not be played just now")

    def favour(self, seat: int, pile: str | None) -> None:
        if seat in self.viewer.people:
            self._controller.selection.favour(seat, pile)
            self._shown = None

    def preview(self, request: Message) -> None:
        reply = no_preview(request["id"], "")
        try:
            scene = self.viewer.preview(request["seat"], request["action"])
            reply |= {"things": self._encoder.shorten(scene.things), "badges": scene.badges}
        except playmat.Refused as refusal:
            reply["text"] = self.viewer.describe(refusal)
        self.page.send_texts([self._encoder.encode(reply)])

    def show(self, now: float, company: Company, race: object = None) -> None:
        """While `race` is given and stays the same, only the scene and the message are looked at."""
        controller, viewer = self._controller, self.viewer
        controller.update(int(now))
        scene, message = controller.scene, controller.messages.latest
        view: dict[str, Any] = {"message": message and message._asdict()}
        if scene is not self._shown:
            self._shown = scene
            view.update(zip(_SCENE_FIELDS, _read_scene_fields(scene), strict=True))
            view.update(self._gestures())
        table = race or (viewer.stage, viewer.waiting, viewer.players, viewer.people, viewer.real_time, company)
        situation = (table, scene.prompt, scene.banner)
        if situation != self._situation:
            self._situation = situation
            view.update(stage=viewer.stage, players=viewer.players, seats=viewer.people, real_time=viewer.real_time)
            view.update(awaited(viewer, self.role.rights, scene.prompt, company))
            view.update(self._help())
        if text := self._encoder.view(view, controller.sounds.take(scene)):
            self._unsent.insert(0, text)
        self._send()

    def _send(self) -> None:
        if self._unsent:
            self.page.send_texts(self._unsent)
            self._unsent = []

    def close(self) -> None:
        self.settle()
        self._send()
        self.viewer.leave()

    def _gestures(self) -> dict[str, Any]:
        controller, seat = self._controller, next(iter(self.viewer.people), None)
        selection = controller.selection
        gestures, favourite = selection.gestures, None if seat is None else selection.favourite(seat)
        return {
            "presses": {
                thing: {"seat": press.seat, "template": press.template, "hints": press.hints, "picked": press.picked}
                for thing, press in gestures.presses.items()
            },
            "carries": {piece: self._carry(piece, carry, favourite) for piece, carry in gestures.carries.items()},
            "waiting": gestures.waiting,
            "buttons": [button._asdict() for button in controller.buttons],
            "keys": controller.things_by_key(),
            "favourite": favourite,
            "pile_key": next((keys.pile for keys in controller.keys.values()), ""),
        }

    def _carry(self, piece: str, gesture: Gesture, favourite: str | None) -> dict[str, Any]:
        is_quick = self._controller.selection.is_quick(piece)
        return {
            "seat": gesture.seat,
            "template": gesture.template,
            "targets": gesture.targets,
            "turns": gesture.turns,
            "allowed_turns": gesture.allowed_turns,
            "hints": gesture.hints,
            "quick": is_quick,
            "aim": self._aim(gesture, favourite) if is_quick else None,
        }

    def _aim(self, gesture: Gesture, favourite: str | None) -> str:
        """Returns the target to which the page moves a piece that is tapped. The server aims it again when it comes."""

        def fits(target: str) -> bool:
            return not self.viewer.refusal(gesture.seat, gesture.action(target))

        usual = favourite if favourite and favourite in gesture.targets else next(iter(gesture.targets))
        # Most cards fit nowhere, and go to the usual target whether or not they fit there. So that is asked last.
        for target in gesture.targets:
            if target != usual and fits(target):
                return usual if fits(usual) else target
        return usual

    def _help(self) -> dict[str, Any]:
        """It is slow to word, and seldom changes."""
        viewer, controller = self.viewer, self._controller
        depends_on = (viewer.players, viewer.people, viewer.showing, viewer.stage)
        if depends_on == self._help_for:
            return {}
        self._help_for = depends_on
        return {
            "briefing": viewer.briefing(),
            "key_help": list(controller.how_to_play()),
            "touch_help": list(controller.how_to_play(touch=True)),
        }

    def _on_judged(self, event: playmat.Acted | playmat.ActionRefused) -> None:
        if self._judging and event.seat in self.viewer.people:
            if isinstance(event, playmat.Acted):
                self._answer(self._judging.popleft())
            else:
                self._answer(self._judging.popleft(), event.code, self.viewer.describe(event))

    def _answer(self, number: int, code: str | None = None, text: str = "") -> None:
        self._unsent.append(dump(answer(number, code, text)))
