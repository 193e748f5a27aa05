"""Four play as two pairs: the first and third players against the second and fourth."""

from collections.abc import Sequence
from typing import Any

import playmat
from playmat import State, Step
from playmat_blink import Seating, Table

variant = playmat.Variant(
    "teams", title="Teams", group="Three or four players", games=["blink", "paintbrush"], players=4
)


@playmat.rule
def sides() -> list[tuple[int, int]]:
    return [(0, 2), (1, 3)]


@playmat.rule
def decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """The teams never change, so a lead that cannot be caught still decides the game."""
    return result


# The rest is for Blink.


@playmat.rule(optionalhook=True)
def reach(seat: int) -> tuple[int, int]:
    """Each seat shares a pile with each of its opponents."""
    return seat, (seat - 1) % 4


@playmat.rule(optionalhook=True)
def seating(width: float) -> Seating:
    """A seat in each corner, with partners across from each other."""
    x = width / 2 + 1.2
    return Seating(
        rows=((-x, 2.1), (-x, -2.1), (x, -2.1), (x, 2.1)),
        piles=((-x + 0.6, 0), (0, -1.2), (x - 0.6, 0), (0, 1.2)),
        rings=True,
    )


@playmat.rule
def after_action(step: Step[Any], seat: int) -> None:
    """Fifteen cards are soon gone, so whoever has none left to draw takes half of their partner's."""
    table = step.table
    if not isinstance(table, Table) or table.draw[seat]:
        return
    partner = (seat + 2) % 4
    cards = table.draw[partner]
    half = len(cards) // 2
    if half > 0:
        step.table = table.with_draw(partner, cards[:-half]).with_draw(seat, cards[-half:])


@playmat.rule
def instructions(state: State[Any], result: str) -> str:
    if isinstance(state.table, Table):
        return f"{result} When your draw pile is empty, you take half of your partner's."
    return result
