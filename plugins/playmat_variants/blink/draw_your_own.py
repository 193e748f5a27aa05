"""Hands do not fill by themselves: draw each card."""

import attrs

import playmat
from playmat_blink import Table


@attrs.frozen
class Draw(playmat.Action):
    def allowed(self, state: playmat.State[Table], seat: int, rules: playmat.Rules) -> bool:
        has_room: bool = len(state.table.hand(seat)) < rules.hand_size(state, seat)
        return has_room and len(state.table.draw[seat]) > 0

    def apply(self, step: playmat.Step[Table], seat: int) -> None:
        step.table = step.table.with_card_drawn(seat)


variant = playmat.Variant(
    "draw-your-own",
    title="Draw your own",
    group="Cards and piles",
    games=["blink"],
    sentence="Everybody draws their own cards",
    phases=[playmat.Phase("race", allows=[Draw])],
)


@playmat.rule
def refills() -> bool:
    return False
