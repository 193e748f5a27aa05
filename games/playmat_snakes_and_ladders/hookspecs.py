"""What a house rule can change in Snakes and Ladders. The body of each hook is the standard rule.

The hooks that every game has are in `playmat/hookspecs.py`.
"""

from __future__ import annotations

from collections.abc import Mapping

import playmat
from playmat import Rules, State, Step
from playmat_snakes_and_ladders.moving import move
from playmat_snakes_and_ladders.table import LADDERS, SNAKES, START, Table

# The board


@playmat.hook
def last_square() -> int:
    """The number of the square that wins, from 10 to 400."""
    return 100


@playmat.hook
def jumps(step: Step[None], last_square: int) -> Mapping[int, int]:
    """Where each ladder and each snake leads, by the square on which it begins. Asked once, at the start."""
    return {start: end for start, end in (LADDERS | SNAKES).items() if max(start, end) < last_square}


@playmat.hook
def first_square(step: Step[None], seat: int) -> int:
    """Where the seat's pawn begins. 0 is off the board."""
    return START


# A turn


@playmat.hook
def dice_count(state: State[Table], seat: int) -> int:
    """How many dice the seat rolls."""
    return 1


@playmat.hook
def throw(step: Step[Table], seat: int, rules: Rules) -> tuple[int, ...]:
    """The numbers that the seat rolls."""
    return tuple(step.random.randint(1, 6) for _ in range(rules.dice_count(step.state, seat)))


@playmat.hook
def use_roll(step: Step[Table], seat: int, dice: tuple[int, ...], rules: Rules) -> None:
    """Moves the seat's pawn by the `distance` of its roll, and passes the turn."""
    move(step, seat, rules.distance(step.state, seat, dice), rules)
    step.next_turn()


@playmat.hook
def distance(state: State[Table], seat: int, dice: tuple[int, ...]) -> int:
    """How far those dice move the seat's pawn."""
    return sum(dice)


@playmat.hook
def overshoot(state: State[Table], seat: int, excess: int) -> int:
    """Where a pawn goes that would pass the last square by `excess`. It stays where it is."""
    return state.table.squares[seat]


@playmat.hook
def leads_to(state: State[Table], seat: int, square: int) -> int:
    """Where the seat's pawn ends up when it lands on that square."""
    return state.table.jumps.get(square, square)
