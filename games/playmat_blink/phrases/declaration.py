"""The set that Blink's phrases are added to."""

import playmat

phrases = playmat.Phrases(
    "blink",
    games=["blink"],
    examples=[
        "Stars go on anything.",
        "When a player plays a red card, their opponents are frozen for 2 seconds.",
        "Everybody holds 4 cards.",
        "When a player tries a wrong card, they take 1 card from the middle.",
        "When a player plays 3 cards in a row, they give 1 card to the next player.",
        "When a player plays a yellow five, the players swap hands.",
        "When a player is down to one card without calling last card, they take 2 cards from the middle.",
    ],
)
