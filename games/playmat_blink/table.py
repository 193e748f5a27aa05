"""Where Blink's cards lie."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from playmat_blink.cards import Card

T = TypeVar("T")
Cards = tuple[Card, ...]

MOST_PILES = 8
GRACE_MS = 300
"""People need about this long to notice a new card."""


Covers = tuple[int, int, int, Card, "Covers"] | None
"""The latest card to be played over: when, by which seat, on which pile, the card, and those just before."""

_new = tuple.__new__  # half the cost of `Table(...)`, on the path of every play


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


class Table(NamedTuple):
    """Immutable: each `with_` method returns a new table. Read its fields by name."""

    piles: tuple[Cards, ...]
    """The centre piles, top card last."""
    draw: tuple[Cards, ...]
    """Each seat's draw pile, next card first."""
    slots: tuple[tuple[Card | None, ...], ...]
    """Each seat's hand with its gaps: a card stays under its key while others come and go."""
    covers: Covers = None
    offers: tuple[tuple[int, Card], ...] = ()
    """The seats that have chosen a card in a stall, and what."""
    face_up: bool = True

    def hand(self, seat: int) -> Cards:
        return tuple(filter(None, self.slots[seat]))

    def top(self, pile: int) -> Card:
        return self.piles[pile][-1]

    def tops(self) -> Cards:
        return tuple(pile[-1] for pile in self.piles)

    def cards_left(self, seat: int) -> int:
        return len(self.hand(seat)) + len(self.draw[seat])

    def just_covered(self, pile: int, now: int, grace_ms: int = GRACE_MS) -> Iterator[tuple[int, Card]]:
        """The cards that topped the pile too recently for people to have noticed, each with who covered it."""
        covers = self.covers
        while covers and now - covers[0] <= grace_ms:
            _, seat, where, card, covers = covers
            if where == pile:
                yield seat, card

    def with_pile(self, pile: int, cards: Iterable[Card]) -> Table:
        if not (cards := tuple(cards)):
            raise ValueError("a centre pile cannot be empty")
        return self._replace(piles=_put(self.piles, pile, cards))

    def with_draw(self, seat: int, cards: Iterable[Card]) -> Table:
        return self._replace(draw=_put(self.draw, seat, tuple(cards)))

    def with_hand(self, seat: int, cards: Iterable[Card]) -> Table:
        """Cards that stay keep their slots, and new ones fill the gaps."""
        cards = tuple(cards)
        new = iter([card for card in cards if card not in self.slots[seat]])
        slots = [card if card in cards else next(new, None) for card in self.slots[seat]]
        return self._replace(slots=_put(self.slots, seat, (*slots, *new)))

    def with_card_drawn(self, seat: int) -> Table:
        """The seat's next card goes to its hand."""
        card, *rest = self.draw[seat]
        return self.with_draw(seat, rest).with_hand(seat, (*self.hand(seat), card))

    def with_card_played(
        self, seat: int, card: Card, pile: int, time: int, refill: bool = False, grace_ms: int = GRACE_MS
    ) -> Table:
        """A card goes from the seat's hand to a pile, matching or not. With `refill`, the next takes its slot."""
        piles, draw, slots, covers = [*self.piles], [*self.draw], [*self.slots], self.covers
        held, drawn = [*slots[seat]], None
        if refill and draw[seat]:
            drawn, draw[seat] = draw[seat][0], draw[seat][1:]
        held[held.index(card)] = drawn
        slots[seat] = tuple(held)
        covers = (time, seat, pile, piles[pile][-1], covers if covers and time - covers[0] <= grace_ms else None)
        piles[pile] += (card,)
        return _new(Table, (tuple(piles), tuple(draw), tuple(slots), covers, self.offers, self.face_up))
