"""Blink's cards."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable

import attrs

COLOURS = ("red", "yellow", "green", "blue", "grey", "brown")
SHAPES = ("crescent", "star", "triangle", "lightning", "drop", "flower")
COUNTS = (1, 2, 3, 4, 5)


_CARDS_BY_NAME: dict[str, Card] = {}
"""Every card that has been made, by its notation."""


@attrs.frozen(init=False, eq=False, getstate_setstate=False)
class Card:
    """A card. Equal cards are the same object, so that comparing them is quick."""

    colour: str
    shape: str
    count: int

    def __new__(cls, colour: str, shape: str, count: int) -> Card:
        card = _CARDS_BY_NAME.get(f"{colour}-{shape}-{count}")
        if card is not None:
            return card
        if shape not in SHAPES:
            raise ValueError(f"there is no card {colour}-{shape}-{count}")
        return Card.special(colour, shape, count)

    @staticmethod
    def special(colour: str, shape: str, count: int) -> Card:
        """Returns a card with a new shape. Make it as your module loads, and add it with a `deck` rule."""
        if colour not in COLOURS or count not in COUNTS:
            raise ValueError(f"there is no card {colour}-{shape}-{count}")
        if not re.fullmatch("[a-z]{1,20}", shape):
            raise ValueError(f"a shape is one word of small letters, got {shape[:40]!r}")
        card = object.__new__(Card)
        card.__attrs_init__(colour, shape, int(count))
        return _CARDS_BY_NAME.setdefault(str(card), card)

    def __reduce__(self) -> tuple[Callable[[str, str, int], Card], tuple[str, str, int]]:
        return Card.special, (self.colour, self.shape, self.count)

    def __lt__(self, other: Card) -> bool:
        return str(self) < str(other)

    @functools.cache  # noqa: B019  # Cards live for ever anyway, and a log writes all sixty after each play.
    def __str__(self) -> str:
        return f"{self.colour}-{self.shape}-{self.count}"

    @staticmethod
    def parse(text: str) -> Card:
        """Returns the card that a text such as `red-star-3` names. Any mix of colour, shape and count is a card."""
        card = _CARDS_BY_NAME.get(text.strip().lower().replace("_", "-").replace("gray", "grey"))
        if card is None:
            raise ValueError(
                f"{text[:40]!r} is not a card such as red-star-3 ({', '.join(COLOURS)}; {', '.join(SHAPES)}; 1 to 5)"
            )
        return card


# Making the ordinary cards now lets `Card.parse` find them.
ALL_CARDS = tuple(Card(colour, shape, count) for colour in COLOURS for shape in SHAPES for count in COUNTS)


def _balanced_deck() -> tuple[Card, ...]:
    """Returns two cards for each shape and count, whose colours lie three apart in `COLOURS`."""
    cards = []
    for shape_index, shape in enumerate(SHAPES):
        for count in COUNTS:
            for offset in (0, 3):
                colour = COLOURS[(shape_index + count - 1 + offset) % len(COLOURS)]
                cards.append(Card(colour, shape, count))
    return tuple(cards)


DECK = _balanced_deck()
"""Ten cards of each colour, ten of each shape and twelve of each count."""
