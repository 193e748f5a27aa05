"""Blink's cards."""

from __future__ import annotations

import re
from collections.abc import Callable

import attrs

COLOURS = ("red", "yellow", "green", "blue", "grey", "brown")
SHAPES = ("crescent", "star", "triangle", "lightning", "drop", "flower")
COUNTS = (1, 2, 3, 4, 5)


_MADE: dict[str, Card] = {}
"""Every card, by its notation."""


@attrs.frozen(init=False, eq=False, getstate_setstate=False)
class Card:
    """There is one object for each card, which makes comparing them as quick as it can be."""

    colour: str
    shape: str
    count: int

    def __new__(cls, colour: str, shape: str, count: int) -> Card:
        if card := _MADE.get(f"{colour}-{shape}-{count}"):
            return card
        if shape not in SHAPES:
            raise ValueError(f"there is no card {colour}-{shape}-{count}")
        return Card.special(colour, shape, count)

    @staticmethod
    def special(colour: str, shape: str, count: int) -> Card:
        """A card with a shape of your own naming. Make it as your module loads, and add it with a `deck` rule."""
        if colour not in COLOURS or count not in COUNTS:
            raise ValueError(f"there is no card {colour}-{shape}-{count}")
        if not re.fullmatch("[a-z]{1,20}", shape):
            raise ValueError(f"a shape is one word of small letters, got {shape[:40]!r}")
        card = object.__new__(Card)
        card.__attrs_init__(colour, shape, int(count))
        return _MADE.setdefault(str(card), card)

    def __reduce__(self) -> tuple[Callable[[str, str, int], Card], tuple[str, str, int]]:
        return Card.special, (self.colour, self.shape, self.count)

    def __lt__(self, other: Card) -> bool:
        return str(self) < str(other)

    def __str__(self) -> str:
        return f"{self.colour}-{self.shape}-{self.count}"

    @staticmethod
    def parse(text: str) -> Card:
        """The card that `red-star-3` names. Any mix of colour, shape and count is a card."""
        card = _MADE.get(text.strip().lower().replace("_", "-").replace("gray", "grey"))
        if card is None:
            raise ValueError(
                f"{text[:40]!r} is not a card such as red-star-3 ({', '.join(COLOURS)}; {', '.join(SHAPES)}; 1 to 5)"
            )
        return card


ALL_CARDS = tuple(Card(colour, shape, count) for colour in COLOURS for shape in SHAPES for count in COUNTS)

DECK = tuple(
    Card.parse(f"{COLOURS[(s + count - 1 + 3 * k) % 6]}-{shape}-{count}")
    for s, shape in enumerate(SHAPES)
    for count in COUNTS
    for k in (0, 1)
)
"""Ten cards of each colour, ten of each shape and twelve of each count."""
