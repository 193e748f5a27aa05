"""Colour does not count: match shape or count."""

import playmat
from playmat_blink import Card, Way

variant = playmat.Variant(
    "no-colour", title="No colour", group="What matches", games=["blink"], sentence="Colour does not count"
)


@playmat.rule
def matches(card: Card, top: Card) -> bool:
    return card.shape == top.shape or card.count == top.count


@playmat.rule
def ways_to_match() -> list[Way]:
    return [Way.same("shape"), Way.same("count")]
