"""Cards, and the piles and hands that hold them."""

from __future__ import annotations

import functools
from collections.abc import Iterator

import attrs

from playmat.scene.geometry import Box, Move, Point
from playmat.scene.looks import Face, spoken_name
from playmat.scene.parts import BaseThing, Part

_CARD_SIZE = (1.0, 1.4)


@attrs.frozen
class Card:
    """Face down if `face` is `None`, and then its id says nothing about it."""

    id: str
    face: Face | None = None
    origin: str | None = None
    """The pile from which to slide it when its id is new."""


@attrs.frozen
class Pile(BaseThing):
    id: str
    at: Point
    size: int
    cards: tuple[Card, ...] = ()
    """The top few, topmost last."""
    seat: int | None = None
    """Its owner, or `None` for a pile in the middle."""
    shared_by: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    """The seats that may play on it, where not all may."""

    def parts(self) -> Iterator[Part]:
        top = self.cards[-1].face if self.cards else None
        name = f"pile of {self.size}"
        if top:
            name += f", {spoken_name(top)} on top"
        box = _card_box(*self.at)
        yield Part(self.id, box, None, name)
        for card in self.cards:
            yield _card_part(card, box, self.id)

    def covered(self, everything: bool) -> Pile:
        if self.cards and (everything or self.seat is not None):
            return attrs.evolve(self, cards=(Card(f"hidden-{self.id}"),))
        return self

    def moved(self, move: Move) -> Pile:
        return attrs.evolve(self, at=move(self.at))


@attrs.frozen
class Hand(BaseThing):
    """A row of slots. A card keeps its slot, and so its key, for as long as it is held."""

    id: str
    seat: int
    places: tuple[Point, ...]
    cards: tuple[Card | None, ...]

    def parts(self) -> Iterator[Part]:
        slots = [_card_box(*place) for place in self.places]
        held = [(card, box) for card, box in zip(self.cards, slots, strict=True) if card]
        yield Part(self.id, _hand_box(*slots) if slots else None, None, f"hand of {len(held)}")
        for card, box in held:
            yield _card_part(card, box, self.id)

    def covered(self, everything: bool) -> Hand:
        backs = (Card(f"hidden-{self.id}-{slot}") if card else None for slot, card in enumerate(self.cards))
        return attrs.evolve(self, cards=tuple(backs))

    def moved(self, move: Move) -> Hand:
        return attrs.evolve(self, places=tuple(map(move, self.places)))


@functools.lru_cache(maxsize=1024)
def _card_box(x: float, y: float) -> Box:
    return Box.around((x, y), *_CARD_SIZE)


@functools.lru_cache(maxsize=256)
def _hand_box(*slots: Box) -> Box:
    return Box.holding(slots)


def _card_part(card: Card, box: Box, holder: str) -> Part:
    name = spoken_name(card.face) if card.face else "face-down card"
    return Part(card.id, box, card.face, name, holder)
