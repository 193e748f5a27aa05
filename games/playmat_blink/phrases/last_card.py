"""Calling "last card": a button for a player who is about to be left with one."""

from __future__ import annotations

import attrs

import playmat
from playmat import Acted, State, Step, who
from playmat_blink.table import Table

_CARDS_TO_CALL = 2


@attrs.frozen
class LastCard(playmat.Action):
    optional = True

    def allowed(self, state: State[Table], seat: int, memory: tuple[int, ...]) -> bool:
        return state.table.cards_left(seat) == _CARDS_TO_CALL and seat not in memory

    def apply(self, step: Step[Table], seat: int, memory: tuple[int, ...]) -> None:
        step.remember(CALLS, (*memory, seat))
        step.emit(playmat.Notice(f'{who(seat)}: "Last card!"'))


def settle(step: Step[Table], memory: tuple[int, ...]) -> None:
    """Whoever has been given more cards must call again."""
    if memory:
        step.remember(CALLS, tuple(seat for seat in memory if step.table.cards_left(seat) <= _CARDS_TO_CALL))


def instructions(result: str) -> str:
    return f'{result} With two cards left, press "Last card!" before you play one of them.'


def wording(subject: object, result: str | None) -> str | None:
    match subject:
        case LastCard():
            return "Last card!"
        case Acted(seat, LastCard()):
            return f"{who(seat)} called last card"
    return result


def has_called(state: State[Table], seat: int) -> bool:
    return seat in state.memory[CALLS.name]


# The memory is the seats that have called.
CALLS = playmat.Variant(
    "calling-last-card",
    rules=[settle, instructions, wording],
    memory=(),
    phases=[playmat.Phase("race", allows=[LastCard])],
)
