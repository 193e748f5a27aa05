"""Draws piles and hands, and slides cards between them."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.scene import Card, Face, Hand, Pile
from playmat.ui import Controller, key_label
from playmat_terminal import styles
from playmat_terminal.canvas import Box, Canvas
from playmat_terminal.card_layout import CardLayout, Stack
from playmat_terminal.styles import Ink

_SLIDE_MS = 110
_BACK = Ink((84, 78, 140), (48, 44, 92))
_PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


class Cards:
    def __init__(self) -> None:
        self.sliding = False
        self._journeys: dict[str, tuple[Box, Box, int]] = {}
        """Where each card came from, where it belongs, and when it left."""

    def draw(
        self, canvas: Canvas, layout: CardLayout, stacks: Sequence[Stack], controller: Controller, now: int
    ) -> None:
        lying: list[tuple[Card, Box]] = []
        for stack in stacks:
            if isinstance(stack, Pile):
                _draw_pile_place(canvas, stack, layout.card(stack), controller)
                lying += [(card, layout.card(stack)) for card in stack.cards]
            else:
                _draw_slots(canvas, stack, layout, controller)
                lying += [(card, layout.card(stack, slot)) for slot, card in enumerate(stack.cards) if card]
        piles = {stack.id: layout.card(stack) for stack in stacks if isinstance(stack, Pile)}
        self._journeys = {card.id: self._journey(card, box, piles, now) for card, box in lying}
        shown = [(card, _on_the_way(*self._journeys[card.id], now), box) for card, box in lying]
        for card, box, _ in shown:
            if card.id not in canvas.places and controller.selection.gestures.of(card.id):
                canvas.claim(box, card.id)
            draw_card(canvas, box, card.face)
        self.sliding = any(box != home for _, box, home in shown)

    def _journey(self, card: Card, box: Box, piles: dict[str, Box], now: int) -> tuple[Box, Box, int]:
        if card.id not in self._journeys:
            return (piles.get(card.origin or "", box) if self._journeys else box), box, now
        journey = self._journeys[card.id]
        return journey if journey[1] == box else (journey[1], box, now)


def _on_the_way(start: Box, end: Box, left_at: int, now: int) -> Box:
    # It has left its place in the very first frame, so that a key press shows at once.
    behind = max(0.0, 0.8 - (now - left_at) / _SLIDE_MS)
    return end._replace(x=end.x + round((start.x - end.x) * behind), y=end.y + round((start.y - end.y) * behind))


def draw_card(canvas: Canvas, box: Box, face: Face | None) -> None:
    if face is None:
        canvas.fill(box, _BACK, "░")
        return
    ink = styles.on(face.colour.rgb)
    canvas.fill(box, ink)
    if not canvas.colour and box.height > 2:
        canvas.outline(box, styles.PLAIN)
    x = box.middle[0]
    name = styles.short_name(face.colour.name, box.width if canvas.colour or box.width < 7 else box.width - 2)
    canvas.centre(x, box.y, name, ink._replace(bold=not canvas.colour))
    _draw_pips(canvas, box, face, ink)
    if box.height >= 5 and box.width >= (9 if canvas.colour else 11):
        canvas.centre(x, box.bottom - 1, face.glyph.name[: box.width], ink._replace(bold=False))


def _draw_pips(canvas: Canvas, box: Box, face: Face, ink: Ink) -> None:
    """As on a die if there is room, else in a row, else as a number."""
    (x, y), pip = box.middle, face.glyph.character
    if box.height >= 5 and face.count in _PIPS:
        for across, down in _PIPS[face.count]:
            canvas.write(x + across * ((box.width + 1) // 4), y + down, pip, ink)
    else:
        canvas.centre(x, y, pip * face.count if box.width >= max(7, face.count + 2) else f"{face.count}{pip}", ink)


def _draw_pile_place(canvas: Canvas, pile: Pile, box: Box, controller: Controller) -> None:
    canvas.outline(box, styles.FAINT)
    canvas.claim(box._replace(height=box.height + 1), pile.id)
    selection, x = controller.selection, box.middle[0]
    fans = [key_label(keys.pile) for seat, keys in controller.keys.items() if selection.favourite(seat) == pile.id]
    carry = selection.held and selection.held.gesture
    if _is_pointed_at(pile.id, controller):
        canvas.centre(x, box.bottom, "▲" * min(3, box.width), styles.CHOSEN)
    elif carry and pile.id in (carry.hints or ()):
        canvas.centre(x, box.bottom, " ✓ ", styles.FITS)
    elif fans:
        canvas.centre(x, box.bottom, "▴" + " ".join(fans), Ink(styles.GOLD))
    elif pile.seat is not None:
        canvas.centre(x, box.bottom, str(pile.size), styles.QUIET)


def _draw_slots(canvas: Canvas, hand: Hand, layout: CardLayout, controller: Controller) -> None:
    for slot, card in enumerate(hand.cards):
        box, key = layout.card(hand, slot), key_label(controller.slot_keys.get((hand.id, slot), ""))
        canvas.outline(box, styles.FAINT)
        if card:
            canvas.claim(box._replace(height=box.height + 1), card.id)
        label, ink = _key_label(card.id, key, controller) if card else (key, styles.FAINT)
        if label.strip():
            canvas.centre(box.middle[0], box.bottom, label, ink)


def _is_pointed_at(thing: str, controller: Controller) -> bool:
    selection, held = controller.selection, controller.selection.held
    gesture = held.gesture if held else selection.gestures.of(thing)
    pointed_at = thing in ((held.piece, held.target) if held else (selection.focus,))
    return pointed_at and gesture is not None and not selection.is_private(gesture)


def _key_label(card: str, key: str, controller: Controller) -> tuple[str, Ink]:
    gesture = controller.selection.gestures.of(card)
    if card in controller.refused:
        return f"✗{key}✗", styles.WRONG
    if _is_pointed_at(card, controller):
        return f"▸{key}◂", styles.CHOSEN
    if gesture and gesture.hints:
        return f"✓{key} ", styles.FITS
    return f" {key} ", styles.KEY
