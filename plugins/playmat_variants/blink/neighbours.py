"""Counts that are one apart match too."""

import playmat
from playmat_blink import Card

variant = playmat.Variant("neighbours", title="Neighbours", games=["blink"])


@playmat.rule
def matches(card: Card, top: Card, result: bool) -> bool:
    return result or abs(card.count - top.count) == 1
