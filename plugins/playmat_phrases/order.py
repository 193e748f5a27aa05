"""The order of play, as house rules change it: its direction, extra turns and missed ones.

A change waits until the present turn has ended, since a turn may take several actions.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import playmat
from playmat import Rules, State, Step


class Order(NamedTuple):
    is_reversed: bool = False
    has_just_reversed: bool = False
    """The direction has changed in this turn, perhaps after the game had passed the turn on."""
    extra: tuple[int, ...] = ()
    """A seat is here once for each extra turn that it is owed."""
    missed: tuple[int, ...] = ()
    """A seat is here once for each turn that it has yet to miss."""


def next_player(state: State[Any], seat: int, memory: Order, result: int) -> int:
    """It steps back as far as `result` steps on, so that it undoes another rule's reversal."""
    return (seat - (result - seat)) % state.seats if memory.is_reversed else result


def on_turn(step: Step[Any], before: int | None, memory: Order, rules: Rules) -> None:
    if step.turn is None or not (memory.extra or memory.missed or memory.has_just_reversed):
        return
    extra = [seat for seat in memory.extra if not rules.is_out(step.state, seat)]
    missed = list(memory.missed)
    if before is not None and before in extra:
        extra.remove(before)
        step.turn = before
    else:
        if before is not None and memory.has_just_reversed:
            step.turn = before
            step.next_turn()
        while step.turn in missed:
            missed.remove(step.turn)
            step.next_turn()
    step.remember(ORDER, Order(memory.is_reversed, False, tuple(extra), tuple(missed)))


ORDER = playmat.Variant("order-of-play", rules=[next_player, on_turn], memory=Order())


def order_in(step: Step[Any]) -> Order:
    order: Order = step.state.memory[ORDER.name]
    return order
