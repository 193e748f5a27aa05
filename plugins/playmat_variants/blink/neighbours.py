"""Counts that are one apart match too."""

from collections.abc import Sequence

import playmat
from playmat_blink import Card, Way

variant = playmat.Variant(
    "neighbours",
    title="Neighbours",
    group="What matches",
    games=["blink"],
    sentence="Counts that are one apart match too",
)


def _are_one_apart(card: Card, top: Card) -> bool:
    return abs(card.count - top.count) == 1


@playmat.rule
def matches(card: Card, top: Card, result: bool) -> bool:
    return result or _are_one_apart(card, top)


@playmat.rule
def ways_to_match(result: Sequence[Way]) -> list[Way]:
    return [*result, Way("one apart", _are_one_apart, "counts one apart fit")]
