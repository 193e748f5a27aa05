"""What dice are worth in a box and what a sheet adds up to, under the rules in force."""

from __future__ import annotations

import functools

from playmat import Rules, State
from playmat_five_dice.boxes import FIVE_OF_A_KIND, UPPER, Box, Dice, upper_row
from playmat_five_dice.table import Sheet, Table


def every_box(rules: Rules) -> tuple[Box, ...]:
    return _boxes(tuple(rules.rows()), len(rules.columns()))


@functools.lru_cache(maxsize=64)  # Nearly every rule asks for them.
def _boxes(rows: tuple[str, ...], columns: int) -> tuple[Box, ...]:
    return tuple(Box(row, column) for row in rows for column in range(columns))


def empty_boxes(sheet: Sheet, rules: Rules) -> list[Box]:
    return [box for box in every_box(rules) if box not in sheet.written]


def is_further_five(sheet: Sheet, dice: Dice, rules: Rules) -> bool:
    """Whether the dice are five of a kind, and every box for that is filled."""
    if len(set(dice)) != 1:
        return False
    return all(Box(FIVE_OF_A_KIND, column) in sheet.written for column in range(len(rules.columns())))


def points_in(state: State[Table], seat: int, row: str, dice: Dice, rules: Rules) -> int:
    """Returns what the seat would write in that row. A joker fits a lower box once its own upper box is filled."""
    fits = rules.fits(row, dice)
    if not fits and row not in UPPER and rules.is_joker(state, seat, dice):
        fits = all(box.row != upper_row(dice[0]) for box in empty_boxes(state.table.sheets[seat], rules))
    points: int = rules.points(state, seat, row, dice) if fits else 0
    return points


@functools.cache
def _upper_boxes(column: int) -> tuple[Box, ...]:
    return tuple(Box(row, column) for row in UPPER)


def upper_total(sheet: Sheet, column: int) -> int:
    return sum([sheet.written.get(box, 0) for box in _upper_boxes(column)])


def upper_bonus_earned(sheet: Sheet, column: int, rules: Rules) -> int:
    bonus: int = rules.upper_bonus() if upper_total(sheet, column) >= rules.upper_target() else 0
    return bonus


def column_total(sheet: Sheet, column: int, rules: Rules) -> int:
    written = sum(points for box, points in sheet.written.items() if box.column == column)
    multiplier: int = rules.columns()[column]
    return multiplier * (written + upper_bonus_earned(sheet, column, rules))
