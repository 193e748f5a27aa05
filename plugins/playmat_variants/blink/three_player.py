"""Blink for three: you play only on the two piles beside you."""

import playmat
from playmat_blink import Seating

variant = playmat.Variant(
    "three-player",
    title="Three players",
    group="Three or four players",
    games=["blink"],
    players=3,
    needed_by=["blink"],
)


@playmat.rule
def reach(seat: int) -> tuple[int, int]:
    return seat, (seat - 1) % 3


@playmat.rule
def seating(width: float) -> Seating:
    """A triangle, with each pile between the two seats that share it."""
    side = width / 2 + 1.1
    return Seating(
        rows=((0, 2.3), (-side, -2.0), (side, -2.0)),
        piles=((-1.5, 0.45), (0, -0.75), (1.5, 0.45)),
        rings=True,
    )
