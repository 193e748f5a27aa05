"""Whoever has the most cards plays by an easier rule: any higher count fits too."""

from collections.abc import Sequence

import playmat
from playmat import State
from playmat_blink import Card, Table, Way

variant = playmat.Variant("underdog", games=["blink"])


def has_most_cards(state: State[Table], seat: int) -> bool:
    others = [state.table.cards_left(other) for other in range(state.seats) if other != seat]
    return state.table.cards_left(seat) > max(others)


def is_higher(card: Card, top: Card) -> bool:
    return card.count > top.count


# A rule may differ from seat to seat, and from moment to moment.
@playmat.rule
def matches(state: State[Table], seat: int, card: Card, top: Card, result: bool) -> bool:
    return result or (is_higher(card, top) and has_most_cards(state, seat))


# So may its explanation, and then each seat gets a prompt of its own.
@playmat.rule
def ways_to_match(state: State[Table], seat: int, result: Sequence[Way]) -> Sequence[Way]:
    if has_most_cards(state, seat):
        return [*result, Way("higher", is_higher, "a higher count fits")]
    return result
