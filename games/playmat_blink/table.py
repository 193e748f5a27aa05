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
"""A linked list of the cards that were just covered, latest first: (time, seat, pile, covered card, the rest)."""

# Every play makes a table, and this takes half as long as calling `Table(...)`.
_new_tuple = tuple.__new__


def _with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


class Table(NamedTuple):
    """Where the cards lie. It is immutable: each `with_` method returns a new table. Read its fields by name."""

    piles: tuple[Cards, ...]
    """The centre piles, top card last."""
    draw: tuple[Cards, ...]
    """Each seat's draw pile, next card first."""
    slots: tuple[tuple[Card | None, ...], ...]
    """Each seat's hand, with `None` for a gap. A card keeps its slot, and so its key, while others come and go."""
    covers: Covers = None
    offers: tuple[tuple[int, Card], ...] = ()
    """The seats that have chosen a card in a stall, each with its card."""
    face_up: bool = True
    """Whether the centre cards have been turned up."""

    def hand(self, seat: int) -> Cards:
        return tuple(filter(None, self.slots[seat]))

    def top(self, pile: int) -> Card:
        return self.piles[pile][-1]

    def tops(self) -> Cards:
        return tuple(pile[-1] for pile in self.piles)

    def cards_left(self, seat: int) -> int:
        return len(self.hand(seat)) + len(self.draw[seat])

    def just_covered(self, pile: int, now: int, grace_ms: int = GRACE_MS) -> Iterator[tuple[int, Card]]:
        """Yields (seat, card) for each card that a seat covered on this pile too recently for people to notice."""
        covers = self.covers
        while covers:
            time, seat, covered_pile, card, covers = covers
            if now - time > grace_ms:
                return
            if covered_pile == pile:
                yield seat, card

    def with_pile(self, pile: int, cards: Iterable[Card]) -> Table:
        cards = tuple(cards)
        if not cards:
            raise ValueError("a centre pile cannot be empty")
        return self._replace(piles=_with_item(self.piles, pile, cards))

    def with_draw(self, seat: int, cards: Iterable[Card]) -> Table:
        return self._replace(draw=_with_item(self.draw, seat, tuple(cards)))

    def with_hand(self, seat: int, cards: Iterable[Card]) -> Table:
        """Cards that stay keep their slots, and new ones fill the gaps."""
        cards = tuple(cards)
        new_cards = iter([card for card in cards if card not in self.slots[seat]])
        slots = [card if card in cards else next(new_cards, None) for card in self.slots[seat]]
        return self._replace(slots=_with_item(self.slots, seat, (*slots, *new_cards)))

    def with_card_drawn(self, seat: int) -> Table:
        """Moves the next card of the seat's draw pile to its hand."""
        card, *rest = self.draw[seat]
        return self.with_draw(seat, rest).with_hand(seat, (*self.hand(seat), card))

    def with_cards_given(self, giver: int, taker: int, count: int) -> Table:
        """Moves up to that many cards from the top of one draw pile to the bottom of another."""
        gifts = self.draw[giver][:count]
        table = self.with_draw(giver, self.draw[giver][count:])
        return table.with_draw(taker, table.draw[taker] + gifts)

    def with_card_played(
        self, seat: int, card: Card, pile: int, time: int, refill: bool = False, grace_ms: int = GRACE_MS
    ) -> Table:
        """Moves a hand card to a pile, whether or not it matches. With `refill`, the next card takes its slot."""
        piles, draw, slots = [*self.piles], [*self.draw], [*self.slots]
        drawn = None
        if refill and draw[seat]:
            drawn = draw[seat][0]
            draw[seat] = draw[seat][1:]
        hand = [*slots[seat]]
        hand[hand.index(card)] = drawn
        slots[seat] = tuple(hand)

        earlier_covers = self.covers
        if earlier_covers and time - earlier_covers[0] > grace_ms:
            earlier_covers = None
        covers = (time, seat, pile, piles[pile][-1], earlier_covers)
        piles[pile] += (card,)
        return _new_tuple(Table, (tuple(piles), tuple(draw), tuple(slots), covers, self.offers, self.face_up))
