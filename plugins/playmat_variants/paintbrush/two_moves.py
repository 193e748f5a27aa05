"""Everybody makes two moves in each turn."""

import playmat
from playmat import State, Step, who
from playmat_paintbrush import Board, Move

# It remembers the seat that has made the first of its two moves.
variant = playmat.Variant("two-moves", title="Two moves a turn", games=["paintbrush"])


@playmat.rule
def after_action(step: Step[Board], seat: int, action: playmat.Action, memory: int | None) -> None:
    is_first = isinstance(action, Move) and memory != seat
    step.remember(variant, seat if is_first else None)
    if is_first:
        step.turn = seat


@playmat.rule
def note(state: State[Board], memory: int | None) -> str | None:
    if state.phase != "moving" or state.turn is None or state.result:
        return None
    return f"{who(state.turn)}: {'second' if memory == state.turn else 'first'} move of two"
