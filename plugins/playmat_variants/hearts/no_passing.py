"""Everybody plays the cards that they are dealt."""

import playmat

variant = playmat.Variant(
    "no-passing", title="No passing", group="Twists", games=["hearts"], sentence="Nobody passes cards"
)


@playmat.rule
def pass_distance() -> int:
    return 0
