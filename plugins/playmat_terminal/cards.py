"""Draws piles and hands with their keys and labels, and slides cards between them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import attrs
from rich.cells import cell_len

from playmat.scene import Badge, Card, Hand, Mark, Pile
from playmat.ui import Controller, key_label
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, Run, cut
from playmat_terminal.card_layout import CardLayout, Stack
from playmat_terminal.faces import draw_card
from playmat_terminal.signs import draw_ring, is_pointed_at, tag_of
from playmat_terminal.slides import Slides
from playmat_terminal.styles import Ink

_RACING_MS, _IN_TURN_MS = 110, 350
_LONGEST_TAG = 14
_MOST_SLOTS = 9
_NAME_TO_CARDS = 1.2  # In table units.


class _Slot(NamedTuple):
    stack: Stack
    number: int
    card: Card | None
    rect: Rect
    showing: Rect
    """What the next card of a fan leaves in sight."""
    in_fan: bool


def stacks_of(things: Sequence[Stack], badges: Sequence[Badge], is_race: bool) -> list[Stack]:
    """Returns the piles and hands in the form in which they are drawn."""
    stacks: list[Stack] = []
    badge_places = {badge.seat: badge.at for badge in badges}
    for thing in things:
        if isinstance(thing, Pile):
            stacks.append(thing)
        elif thing.places:
            stacks.append(thing if is_race or len(thing.places) <= _MOST_SLOTS else _without_spare_slots(thing))
        elif at := badge_places.get(thing.seat):
            # A hand that has run out keeps one slot, so that its owner's name stays where it was.
            place = at[0], at[1] - math.copysign(_NAME_TO_CARDS, at[1])
            stacks.append(attrs.evolve(thing, places=(place,), cards=(None,)))
    return stacks


def _without_spare_slots(hand: Hand) -> Hand:
    """Drops the empty slots at the end of a hand, which would squeeze its cards. The hand stays centred."""
    count = 1 + max((slot for slot, card in enumerate(hand.cards) if card), default=0)
    is_one_row = hand.places[-1][1] == hand.places[0][1]
    across = (hand.places[-1][0] - hand.places[count - 1][0]) / 2 if is_one_row else 0
    return attrs.evolve(hand, places=tuple((x + across, y) for x, y in hand.places[:count]), cards=hand.cards[:count])


class Cards:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._selection = controller, controller.selection
        self._slides = Slides()
        self._tops: dict[str, Card] = {}

    def draw(self, canvas: Canvas, area: Rect, stacks: Sequence[Stack], now: int) -> CardLayout:
        scene, is_race = self._controller.scene, self._controller.viewer.real_time
        labels = {stack.id: self._room_for_label(stack) for stack in stacks if isinstance(stack, Pile)}
        layout = CardLayout(stacks, area, labels, may_fan=not is_race)
        slots = [slot for stack in stacks for slot in _slots(stack, layout.cards[stack.id])]
        self._draw_cards(canvas, slots, layout, now, _RACING_MS if is_race else _IN_TURN_MS)
        locked = {lock.seat for lock in scene.locks}
        # Last, so that no card ever slides over a key.
        for slot in slots:
            if slot.stack.seat in locked:
                canvas.shade(slot.showing)
            self._draw_label(canvas, slot, slot.stack.seat in locked)
        for slot in slots:
            if slot.card and slot.card.id in self._selection.gestures.picked:
                canvas.tint(slot.showing, styles.GOLD, 0.6)
            if mark := self._mark(slot.stack, slot.card):
                draw_ring(canvas, slot.showing if slot.in_fan else slot.rect.grown(1, 0), mark)
                # Under a card in a hand is its key, so the text goes on the card.
                if isinstance(slot.stack, Hand):
                    canvas.centre(slot.showing.middle[0], slot.rect.bottom - 1, *tag_of(mark, slot.showing.width))
        return layout

    def _draw_cards(self, canvas: Canvas, slots: Sequence[_Slot], layout: CardLayout, now: int, ms: int) -> None:
        lying = []
        for slot in slots:
            with_label = slot.showing._replace(height=slot.rect.height + 1)
            if isinstance(slot.stack, Pile):
                canvas.claim(with_label, slot.stack.id)
            if slot.card and (isinstance(slot.stack, Hand) or self._selection.gestures.of(slot.card.id)):
                canvas.claim(with_label, slot.card.id)
            if not slot.in_fan:
                canvas.outline(slot.rect, styles.FAINT)
            cards = slot.stack.cards if isinstance(slot.stack, Pile) else filter(None, [slot.card])
            lying += [(card, slot) for card in cards]
        homes = {card.id: slot.rect[:2] for card, slot in lying}
        origins = {card.id: layout.cards[card.origin][0][:2] for card, _ in lying if card.origin in layout.cards}
        places = self._slides.places(homes, origins, now, ms)
        if places != homes:
            canvas.is_moving = True
        for slot in slots:
            if isinstance(slot.stack, Pile) and slot.card and slot.stack.size > 1:
                self._draw_underneath(canvas, slot, slot.card, is_covered=places[slot.card.id] == slot.rect[:2])
        # A card on its way to a pile passes over the others.
        for card, slot in sorted(lying, key=lambda entry: entry[1].stack.seat is None):
            rect = Rect(*places[card.id], *slot.rect[2:])
            draw_card(canvas, rect, card.face, slot.showing.width, in_fan=slot.in_fan)

    def _draw_underneath(self, canvas: Canvas, slot: _Slot, top: Card, is_covered: bool) -> None:
        """A scene may give only the top card. The one before it stays until the new one has landed."""
        if is_covered:
            self._tops[slot.stack.id] = top
        elif (before := self._tops.get(slot.stack.id)) and before.id != top.id:
            draw_card(canvas, slot.rect, before.face, slot.rect.width)

    def _draw_label(self, canvas: Canvas, slot: _Slot, is_locked: bool) -> None:
        if isinstance(slot.stack, Pile):
            runs = self._pile_label(slot.stack)
        elif slot.card and not (slot.card.face or self._selection.gestures.of(slot.card.id)):
            runs = []
        else:
            key = key_label(self._controller.slot_keys.get((slot.stack.id, slot.number), ""))
            runs = [self._card_label(slot.card.id, key, is_locked) if slot.card else (key, styles.FAINT)]
        if text := "".join(text for text, _ in runs).strip():
            width = max(cell_len(text), sum(cell_len(text) for text, _ in runs))
            canvas.write_runs(Rect(slot.showing.middle[0] - width // 2, slot.rect.bottom, width, 1), runs)

    def _card_label(self, card: str, key: str, is_locked: bool) -> Run:
        gesture = self._selection.gestures.of(card)
        if card in self._controller.refused:
            return f"✗{key}✗", styles.WRONG
        if is_pointed_at(card, self._selection):
            return f"▸{key}◂" if key else " ▲ ", styles.CHOSEN
        if is_locked:
            return f" {key} ", styles.FAINT
        if gesture and gesture.hints:
            return f"✓{key or ' '} ", styles.FITS
        return f" {key} ", styles.KEY

    def _pile_label(self, pile: Pile) -> list[Run]:
        controller, selection, held = self._controller, self._selection, self._selection.held
        runs: list[Run] = []
        if any(is_pointed_at(thing, selection) for thing in (pile.id, *(card.id for card in pile.cards[-1:]))):
            runs.append(("▲▲▲", styles.CHOSEN))
        elif held and pile.id in (held.gesture.hints or ()):
            runs.append((" ✓ ", styles.FITS))
        elif keys := [
            key_label(keys.pile) for seat, keys in controller.keys.items() if selection.favourite(seat) == pile.id
        ]:
            runs.append(("▴" + " ".join(keys), Ink(styles.GOLD)))
        elif key := next(
            (button.key for button in controller.buttons if selection.gestures.buttons[button.id].pick == pile.id), ""
        ):
            runs.append((f" {key_label(key)} ", styles.KEY))
        if about := self._about(pile):
            runs.append((f" {about}" if runs else about, styles.PLAIN if pile.shared_by else styles.QUIET))
        if (mark := self._mark(pile, *pile.cards[-1:])) and mark.text:
            if runs:
                runs.append((" ", styles.PLAIN))
            runs.append(tag_of(mark, _LONGEST_TAG))
        return runs

    def _mark(self, stack: Stack, card: Card | None = None) -> Mark | None:
        return next((mark for mark in self._controller.scene.marks if mark.thing in (stack.id, card and card.id)), None)

    def _about(self, pile: Pile) -> str:
        """Returns the names of those who share the pile, or its size if cards are drawn from it."""
        if pile.shared_by:
            players = self._controller.viewer.players
            return "+".join(cut(players[seat].name, 12 // len(pile.shared_by) + 1) for seat in pile.shared_by)
        is_stock = pile.size > 1 and not self._controller.viewer.real_time and not any(card.face for card in pile.cards)
        return str(pile.size) if pile.seat is not None or is_stock else ""

    def _room_for_label(self, pile: Pile) -> int:
        return cell_len(self._about(pile)) + 4 if pile.shared_by else 0


def _slots(stack: Stack, rects: Sequence[Rect]) -> Iterator[_Slot]:
    cards = stack.cards if isinstance(stack, Hand) else stack.cards[-1:] or (None,)
    steps = [after.x - rect.x if after.y == rect.y else rect.width + 1 for rect, after in pairwise(rects)]
    in_fan = any(step <= rects[0].width for step in steps)
    for number, (card, rect, step) in enumerate(zip(cards, rects, [*steps, rects[0].width], strict=False)):
        yield _Slot(stack, number, card, rect, rect._replace(width=min(step, rect.width)), in_fan)
