"""Everybody makes two moves in each turn."""

from collections.abc import Sequence

import playmat
from playmat import State, Step, who
from playmat_paintbrush import Board, Move

# The memory is the seat that has made the first of its two moves.
variant = playmat.Variant(
    "two-moves",
    title="Two moves a turn",
    group="Twists",
    games=["paintbrush"],
    sentence="Everybody makes two moves in each turn",
)


@playmat.rule
def after_action(step: Step[Board], seat: int, action: playmat.Action, memory: int | None) -> None:
    if isinstance(action, Move) and memory != seat:
        step.remember(variant, seat)
        step.turn = seat
    else:
        step.remember(variant, None)


@playmat.rule
def decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """Only the order of turns changes, so a lead that cannot be caught still decides the game."""
    return result


@playmat.rule
def note(state: State[Board], memory: int | None) -> str | None:
    if state.phase != "moving" or state.turn is None or state.result:
        return None
    which = "second" if memory == state.turn else "first"
    return f"{who(state.turn)}: {which} move of two"
