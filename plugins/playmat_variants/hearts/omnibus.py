"""The jack of diamonds takes 10 points off."""

import playmat
from playmat.scene import PlayingCard

variant = playmat.Variant("omnibus", title="Jack of diamonds", group="Scoring", games=["hearts"])


@playmat.rule
def card_points(card: PlayingCard, result: int) -> int:
    return -10 if card == PlayingCard(11, "diamonds") else result
