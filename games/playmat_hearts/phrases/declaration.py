"""The set that the phrases of Hearts are added to."""

import playmat
from playmat.scene import PlayingCard

CardSet = frozenset[PlayingCard]

phrases = playmat.Phrases(
    "hearts",
    games=["hearts"],
    playing_cards=True,
    examples=[
        "The jack of diamonds scores -10.",
        "The queen of spades breaks hearts.",
        "Everybody passes 2 cards.",
        "A player who takes no tricks scores -5.",
        "The ten of clubs doubles a player's points.",
        "When a player reaches exactly 100 points, they go back to 50 points.",
        "When a player shoots the moon, they win.",
    ],
)
