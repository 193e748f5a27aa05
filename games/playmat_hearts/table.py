"""The pieces of Hearts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from playmat.scene import DECK, PlayingCard

T = TypeVar("T")
Cards = tuple[PlayingCard, ...]
Plays = tuple[tuple[int, PlayingCard], ...]
"""The seats and cards of a trick, from the lead on."""

QUEEN_OF_SPADES = PlayingCard(12, "spades")
SUIT_ORDER = ("clubs", "diamonds", "spades", "hearts")
"""Black and red take turns, so that a hand is easy to read."""


def face_value(card: PlayingCard) -> int:
    """Returns 2 for a two, up to 14 for an ace."""
    return 14 if card.rank == 1 else card.rank


_PLACE_IN_HAND = {card: (SUIT_ORDER.index(card.suit), face_value(card)) for card in DECK}


def in_order(cards: Iterable[PlayingCard]) -> Cards:
    return tuple(sorted(cards, key=_PLACE_IN_HAND.__getitem__))


def with_item(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


class Table(NamedTuple):
    hands: tuple[Cards, ...]
    taken: tuple[Cards, ...]
    """The cards of the tricks that each seat has taken in this hand."""
    totals: tuple[int, ...]
    """The points of the hands that are over. House rules may add to them, so ask `rules.scores` for a score."""
    number: int = 1
    """Which hand of the game this is."""
    spare: Cards = ()
    """What is left over from the deal. It lies face down, and goes with the first trick."""
    passed: tuple[Cards, ...] = ()
    """The cards that each seat has passed, once everybody has."""
    leader: int = 0
    next_leader: int | None = None
    """Who leads after this trick, if that is not its taker."""
    opening: PlayingCard | None = None
    """The card that must be led to the first trick, until it is."""
    trick: Plays = ()
    last_trick: Plays = ()
    last_taker: int = 0
    is_broken: bool = False
    last_points: tuple[int, ...] = ()
    """What each seat scored in the latest hand that is over."""

    @property
    def is_first_trick(self) -> bool:
        return not any(self.taken)

    def tricks_taken(self, seat: int) -> int:
        return len(self.taken[seat]) // len(self.hands)

    def cards(self) -> Cards:
        """Returns all the cards of this hand, wherever they are."""
        lying = [card for cards in (*self.hands, *self.taken, self.spare) for card in cards]
        return in_order([*lying, *(card for _, card in self.trick)])
