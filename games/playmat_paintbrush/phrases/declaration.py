"""The set that Paintbrush's phrases are added to."""

import playmat

phrases = playmat.Phrases(
    "paintbrush",
    games=["paintbrush"],
    examples=[
        "The first to 4 brushes wins.",
        "When a player makes a brush, they move again.",
        "Nobody may lift another player's brush.",
        "When a player makes a brush, the next player misses a turn.",
        "When a player makes a brush and they are behind, they score 1 extra point.",
        "A turn lasts 30 seconds.",
    ],
)
