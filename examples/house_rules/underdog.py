"""Whoever has the most cards plays by an easier rule: any higher count fits too."""

import playmat
from playmat_blink import Card, Table

variant = playmat.Variant("underdog", games=["blink"])


def _is_last(state: playmat.State[Table], seat: int) -> bool:
    left = [state.table.cards_left(one) for one in range(state.seats)]
    return left.pop(seat) > max(left)


# A rule may differ from seat to seat and from moment to moment. Each seat's prompt follows it.
@playmat.rule
def matches(state: playmat.State[Table], seat: int, card: Card, top: Card, result: bool) -> bool:
    return result or (card.count > top.count and _is_last(state, seat))
