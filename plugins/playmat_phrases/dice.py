"""Phrases for every game that emits `Rolled`, and says with the kind of slot `roll` what can be rolled.

The value of a roll is a set of sorted tuples: all that the dice may show for it.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import playmat
from playmat import Event, Rolled, Step, This

phrases = playmat.Phrases("dice")

Roll = Collection[tuple[int, ...]]


@phrases.when("a player rolls {roll}", "a player throws {roll}")
def rolls(event: Event, roll: Roll) -> bool:
    return isinstance(event, Rolled) and tuple(sorted(event.numbers)) in roll


@phrases.when(
    "a player rolls {roll} {number:2..5=3} times in a row",
    "a player rolls {roll} {number} times running",
    "a player rolls {number} {roll:rolls} in a row",
    "a player rolls {number} {roll:rolls} running",
    "a player throws {number} {roll:rolls} in a row",
    "a player throws {number} {roll:rolls} running",
)
def rolls_in_a_row(
    step: Step[Any], event: Event, roll: Roll, number: int, this: This, memory: tuple[int, ...] | None
) -> bool:
    """The memory is the length of each seat's run. A run that is complete starts again from nothing."""
    if not isinstance(event, Rolled):
        return False
    runs = list(memory or [0] * step.seats)
    run = runs[event.seat] + 1 if rolls(event, roll) else 0
    runs[event.seat] = run % number
    step.remember(this, tuple(runs))
    return run == number
