"""Whoever shoots the moon chooses: 26 points for the others, or 26 off their own score."""

import playmat
from playmat_hearts import Add, Subtract

variant = playmat.Variant(
    "moon-choice",
    title="Shooter's choice",
    group="Scoring",
    games=["hearts"],
    sentence="The shooter of the moon chooses whether to add or subtract",
)


@playmat.rule
def moon_rewards() -> list[playmat.Action]:
    return [Add(), Subtract()]
