"""A player who cannot play draws until a card fits, and may play it."""

import playmat
from playmat import Rules

variant = playmat.Variant(
    "keep-drawing",
    group="Playing and drawing",
    games=["crazy-eights"],
    sentence="A player who cannot play draws until a card fits",
)


@playmat.rule
def most_drawn(rules: Rules) -> int:
    return len(rules.deck())


@playmat.rule
def may_play_drawn(result: bool) -> bool:
    return True
