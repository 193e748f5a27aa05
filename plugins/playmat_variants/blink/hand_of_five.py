"""Everybody holds five cards."""

import playmat

variant = playmat.Variant("hand-of-five", title="Hand of five", group="Cards and piles", games=["blink"])


@playmat.rule
def hand_size() -> int:
    return 5
