"""The cards, and what is in force on the pile."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from playmat.scene import PlayingCard

Cards = tuple[PlayingCard, ...]


class Penalty(NamedTuple):
    """Cards that the next player must draw, unless they answer it and so pass it on."""

    cards: int
    sender: int
    answers: Cards


class Demand(NamedTuple):
    """A rank that must be played next. It lapses when the turn comes back to the seat that named it."""

    rank: int
    seat: int


class Question(NamedTuple):
    """What a player must choose before their turn ends: a suit, a rank, or a player to swap with or to draw cards."""

    about: Literal["suit", "rank", "swap", "draw"]
    cards: int = 0


class Turn(NamedTuple):
    """How far the present turn has got."""

    played: int = 0
    drawn: int = 0
    is_over: bool = False
    """No more cards may be played, though there may be questions left."""
    questions: tuple[Question, ...] = ()
    has_called: bool = False
    """The player has called "last card"."""
    skips: int = 0
    """How many players are passed over when it ends."""
    goes_to: int | None = None
    """The seat that plays next, if not the usual one."""


class Table(NamedTuple):
    hands: tuple[Cards, ...]
    """Each seat's cards, newest last."""
    stock: Cards
    """Face down, top card last."""
    pile: Cards
    """Face up, top card last."""
    named_suit: str | None = None
    demand: Demand | None = None
    penalty: Penalty | None = None
    turn: Turn = Turn()
    last_draw: int = 0
    """How many cards the latest `Draw` took."""
    passes: int = 0
    """How many turns running have found nothing to play or to draw."""

    @property
    def top(self) -> PlayingCard:
        return self.pile[-1]

    @property
    def suit(self) -> str:
        """The suit to follow."""
        return self.named_suit or self.top.suit

    @property
    def is_finished(self) -> bool:
        """Somebody has gone out, or nobody can go on."""
        return not all(self.hands) or self.passes >= len(self.hands)

    def owed_by(self, seat: int) -> int:
        """Returns how many cards the seat must draw, if it is its turn and it does not answer."""
        return self.penalty.cards if self.penalty and self.penalty.sender != seat else 0

    def with_hand(self, seat: int, cards: Iterable[PlayingCard]) -> Table:
        return self._replace(hands=(*self.hands[:seat], tuple(cards), *self.hands[seat + 1 :]))

    def without(self, seat: int, cards: Iterable[PlayingCard]) -> Table:
        """Returns the table with those cards taken out of the seat's hand."""
        hand = list(self.hands[seat])
        for card in cards:
            hand.remove(card)
        return self.with_hand(seat, hand)
