"""What a press on a tile does in the game: it plays a card, works a button, or lifts a piece and puts it down."""

from __future__ import annotations

import attrs

import playmat
from playmat import ui
from playmat.scene import Gesture, Scene
from playmat_tiles.packets import Tag
from playmat_tiles.view import View


class Presses:
    def __init__(self, host: playmat.Host) -> None:
        self._host, self._selection = host, ui.Selection(host)

    def scene(self) -> Scene:
        """The host's, with a long list of buttons folded. It is the same object until something changes."""
        scene = self._selection.groups.folded(self._host.scene(settled=True))
        if scene is not self._selection.gestures.scene:
            self._selection.take(scene)
        return scene

    def with_piece_in_hand(self, view: View) -> View:
        held = self._selection.held
        tags = [tag for tag, role in view.roles.items() if held and held.piece in role.ids and tag in view.pictures]
        if not tags:
            return view
        pictures = view.pictures | {tag: view.pictures[tag].marked(range(6)) for tag in tags}
        return attrs.evolve(view, pictures=pictures, remark="Click where the flashing piece goes")

    def put_down(self, tag: Tag, view: View) -> bool:
        """Whether a press on that tile sends the piece in hand to a target, or back."""
        held, role = self._selection.held, view.roles.get(tag)
        if not (held and role):
            return False
        held.target = next((one for one in role.ids if one in held.gesture.targets and one != held.piece), None)
        self._selection.drop()
        return bool(held.target) or held.piece in role.ids

    def gesture_on(self, tag: Tag, view: View) -> Gesture | None:
        role, host, gestures = view.roles.get(tag), self._host, self._selection.gestures
        if role is None or role.button:
            return role.button if role else None
        # A hex tile goes to its target by hand, and a card by a press.
        on_it = (one for one in gestures.scene.gestures if one.pick in role.ids)
        pressed = (one for one in on_it if not (one.targets and one.pick in gestures.tiles))
        return min(pressed, key=lambda one: bool(host.refusal(one.seat, host.aim(one))), default=None)

    def use(self, gesture: Gesture, view: View) -> None:
        shown = {thing for role in view.roles.values() for thing in role.ids}
        can_be_aimed = gesture.targets and gesture.targets.keys() <= shown
        if gesture.pick and can_be_aimed and not self._selection.is_quick(gesture.pick):
            self._selection.lift(gesture.pick)
        elif not self._selection.groups.press(gesture):
            self._host.press(gesture)
