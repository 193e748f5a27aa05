"""The king of spades costs 10 points, and the ace of spades 7."""

import playmat
from playmat.scene import PlayingCard

variant = playmat.Variant("black-maria", title="Black Maria", group="Scoring", games=["hearts"])

_POINTS = {PlayingCard(13, "spades"): 10, PlayingCard(1, "spades"): 7}


@playmat.rule
def card_points(card: PlayingCard, result: int) -> int:
    return _POINTS.get(card, result)
