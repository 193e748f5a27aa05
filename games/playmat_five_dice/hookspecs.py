"""What a house rule can change in Five Dice. The body of each hook is the standard rule.

The hooks that every game has are in `playmat/hookspecs.py`.
"""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Rules, State, Step
from playmat_five_dice import scoring
from playmat_five_dice.boxes import LOWER, UPPER, Box, Dice, upper_row, usual_points, usually_fits
from playmat_five_dice.table import Table

# Rolling


@playmat.hook
def rolls_allowed(state: State[Table], seat: int) -> int:
    """How often the seat may roll in a turn, spare rolls aside."""
    return 3


@playmat.hook
def throw(step: Step[Table], count: int) -> Dice:
    """The numbers that `count` dice show when they are rolled."""
    return tuple(step.random.randint(1, 6) for _ in range(count))


# The sheet


@playmat.hook
def rows() -> Sequence[str]:
    """The names of the boxes, from the top. Any dice fit one that the game does not know, and score their total."""
    return UPPER + LOWER


@playmat.hook
def columns() -> Sequence[int]:
    """What each of a player's columns is multiplied by. Every column has all the boxes, and its own upper bonus."""
    return (1,)


@playmat.hook
def open_boxes(state: State[Table], seat: int, rules: Rules) -> Sequence[Box]:
    """The boxes that the seat may fill next, whatever the dice show: all its empty ones."""
    return scoring.empty_boxes(state.table.sheets[seat], rules)


# Scoring


@playmat.hook
def fits(row: str, dice: Dice) -> bool:
    """Whether the dice, in rising order, fit that box. Dice that do not fit score 0 there."""
    return usually_fits(row, dice)


@playmat.hook
def points(state: State[Table], seat: int, row: str, dice: Dice) -> int:
    """What dice that fit a box score in it."""
    return usual_points(row, dice)


@playmat.hook
def upper_target() -> int:
    """How many points in the upper half earn its bonus."""
    return 63


@playmat.hook
def upper_bonus() -> int:
    """The bonus for the upper half."""
    return 35


@playmat.hook
def further_five_bonus() -> int:
    """The bonus for each further five of a kind, for a player who has scored in the box for it."""
    return 100


@playmat.hook
def is_joker(state: State[Table], seat: int, dice: Dice, rules: Rules) -> bool:
    """Whether the dice are a joker: five of a kind, when that box is filled, even with a 0."""
    return scoring.is_further_five(state.table.sheets[seat], dice, rules)


@playmat.hook
def joker_boxes(boxes: Sequence[Box], face: int) -> Sequence[Box]:
    """Which of the open `boxes` a joker may go in: its own upper box, or else a lower one, or else any."""
    own = [box for box in boxes if box.row == upper_row(face)]
    lower = [box for box in boxes if box.row not in UPPER]
    return own or lower or boxes
