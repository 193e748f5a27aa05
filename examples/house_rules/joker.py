"""Two jokers join the deck, and go on anything."""

from collections.abc import Sequence

import attrs

import playmat
from playmat.scene import Face
from playmat_blink import Card

JOKERS = (Card.special("red", "joker", 1), Card.special("blue", "joker", 1))

variant = playmat.Variant("joker", title="Jokers", games=["blink"])


@playmat.rule
def deck(result: Sequence[Card]) -> list[Card]:
    return [*result, *JOKERS]


@playmat.rule
def matches(card: Card, result: bool) -> bool:
    return result or card in JOKERS


@playmat.rule
def face(card: Card, result: Face) -> Face:
    return attrs.evolve(result, text="J") if card in JOKERS else result


# This adds the jokers to the prompt and the help.
@playmat.rule
def match_text(result: str) -> str:
    return f"{result}; a joker goes on anything"
