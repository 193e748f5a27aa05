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
        """Returns the host's scene, with a long list of buttons folded. It is one object until it changes."""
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
        """Puts the piece in hand down on that tile. Returns whether it was a target, or the piece's own tile."""
        held, role = self._selection.held, view.roles.get(tag)
        if not (held and role):
            return False
        targets = held.gesture.targets.keys() - {held.piece}
        held.target = next((part_id for part_id in role.ids if part_id in targets), None)
        self._selection.drop()
        return bool(held.target) or held.piece in role.ids

    def gesture_on(self, tag: Tag, view: View) -> Gesture | None:
        """Returns the gesture that a press on that tile starts, preferring one that the rules allow."""
        role = view.roles.get(tag)
        if role is None:
            return None
        if role.button:
            return role.button
        gestures = self._selection.gestures
        pressed = []
        for gesture in gestures.scene.gestures:
            # A hex tile goes to its target by hand, and a card by a press.
            is_moved_by_hand = gesture.targets and gesture.pick in gestures.tiles
            if gesture.pick in role.ids and not is_moved_by_hand:
                pressed.append(gesture)
        return min(pressed, key=self._is_refused, default=None)

    def _is_refused(self, gesture: Gesture) -> bool:
        return self._host.refusal(gesture.seat, self._host.aim(gesture)) is not None

    def use(self, gesture: Gesture, view: View) -> None:
        shown = {part_id for role in view.roles.values() for part_id in role.ids}
        can_be_aimed = gesture.targets and gesture.targets.keys() <= shown
        if gesture.pick and can_be_aimed and not self._selection.is_quick(gesture.pick):
            self._selection.lift(gesture.pick)
        elif not self._selection.groups.press(gesture):
            self._host.press(gesture)
