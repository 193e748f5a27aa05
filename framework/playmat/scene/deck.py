"""The ordinary deck of 52 cards."""

from __future__ import annotations

import functools
from typing import NamedTuple

from playmat.errors import SetupError
from playmat.scene.looks import Colour, Face, Glyph
from playmat.scene.outlines import arc, circle, curve, mirrored
from playmat.support.text import shown

_RED = Colour("red", (208, 36, 48), (255, 0, 0))
_BLACK = Colour("black", (30, 34, 46), (0, 40, 255))

_LOBE = arc(0.47, range(-165, 40, 12), 0.455, -0.42)
_HEART = mirrored((0, -0.52), *_LOBE[1:-1], *curve(_LOBE[-1], (0.6, 0.24), (0, 0.95)), (0, 0.95))
_DIAMOND = mirrored(*curve((0, -1), (0.32, -0.44), (0.76, 0)), *curve((0.76, 0), (0.32, 0.44), (0, 1)), (0, 1))
_STEM = mirrored(*curve((0.06, 0.1), (0.08, 0.72), (0.36, 0.97)), (0.36, 0.97))
_SPADE = (tuple((0.92 * x, -0.86 * y - 0.17) for x, y in _HEART), _STEM)
_CLUB = (circle(0.42, 0, -0.54), circle(0.42, -0.5, 0.2), circle(0.42, 0.5, 0.2), circle(0.24, 0, -0.04), _STEM)

SUITS = {
    "clubs": Face(Glyph("club", _CLUB, "♣", "spin"), _BLACK, name="clubs"),
    "diamonds": Face(Glyph("diamond", (_DIAMOND,), "♦", "blink"), _RED, name="diamonds"),
    "hearts": Face(Glyph("heart", (_HEART,), "♥", "pulse"), _RED, name="hearts"),
    "spades": Face(Glyph("spade", _SPADE, "♠", "steady"), _BLACK, name="spades"),
}
"""The face of each suit, by its name."""

_INDICES = ("A", *map(str, range(2, 11)), "J", "Q", "K")
RANK_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")


class PlayingCard(NamedTuple):
    """Its notation is its index and the first letter of its suit: `AS`, `10H`, `QC`."""

    rank: int
    """From 1 for an ace to 13 for a king."""
    suit: str

    @property
    def name(self) -> str:
        """Such as "queen of clubs"."""
        return f"{RANK_NAMES[self.rank - 1]} of {self.suit}"

    @property
    def face(self) -> Face:
        return _face(self)

    def __str__(self) -> str:
        return _INDICES[self.rank - 1] + self.suit[0].upper()

    @staticmethod
    def parse(text: str) -> PlayingCard:
        if card := _BY_NOTATION.get(text.upper()):
            return card
        raise ValueError(f"{shown(text)} is not a card; write A, 2 to 10, J, Q or K, then C, D, H or S, as in 10H")

    @staticmethod
    def in_position(given: object, key: str) -> tuple[PlayingCard, ...]:
        """Reads a list of cards, or one text with spaces between them. A `SetupError` names the key."""
        names = given.split() if isinstance(given, str) else given
        if not isinstance(names, list | tuple):
            raise SetupError(f"position.{key} must hold lists of cards, got a {type(given).__name__}")
        try:
            return tuple(PlayingCard.parse(str(name)) for name in names)
        except ValueError as error:
            raise SetupError(f"position.{key}: {error}") from None


@functools.cache
def _face(card: PlayingCard) -> Face:
    suit = SUITS[card.suit]
    return Face(suit.glyph, suit.colour, text=_INDICES[card.rank - 1], name=card.name)


DECK = tuple(PlayingCard(rank, suit) for suit in SUITS for rank in range(1, 14))
_BY_NOTATION = {str(card): card for card in DECK}
