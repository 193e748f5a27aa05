"""A position as JSON: what each player has written, the dice, and who is to move."""

from __future__ import annotations

from typing import Any

import playmat
from playmat import Rules, SetupError, State, Step
from playmat_five_dice.boxes import DICE, FACES
from playmat_five_dice.scoring import every_box
from playmat_five_dice.table import Sheet, Table

_COUNTS = range(100_000)


@playmat.rule
def position(state: State[Table]) -> dict[str, Any]:
    table = state.table
    return {
        "sheets": [{str(box): points for box, points in sheet.written.items()} for sheet in table.sheets],
        "extra": [sheet.extra for sheet in table.sheets],
        "dice": list(table.dice),
        "rolls": table.rolls,
        "to_move": state.turn,
    }


@playmat.rule
def from_position(step: Step[Any], position: dict[str, Any], rules: Rules) -> Table:
    given = playmat.position_fields(step, position, ["sheets", "extra", "dice", "rolls"])
    sheets = given.get("sheets", [{}] * step.seats)
    if not isinstance(sheets, list | tuple) or len(sheets) != step.seats:
        raise SetupError(f"position.sheets must list {step.seats} sheets, one for each seat")
    extras = given.get("extra", [0] * step.seats)
    if not _are_numbers(extras, step.seats, _COUNTS):
        raise SetupError(f"position.extra must list {step.seats} numbers of points, one for each seat")
    dice = given.get("dice") or []
    if dice and not _are_numbers(dice, DICE, FACES):
        raise SetupError(f"position.dice must be {DICE} numbers from 1 to 6, or none")
    rolls = given.get("rolls", 1 if dice else 0)
    if not _are_numbers([rolls], 1, _COUNTS) or bool(rolls) != bool(dice):
        raise SetupError("position.rolls must be 1 or more with dice, and 0 without")
    read = tuple(_read_sheet(sheet, extra, rules) for sheet, extra in zip(sheets, extras, strict=True))
    if dice and len(read[step.turn or 0].written) == len(every_box(rules)):
        raise SetupError("position: the player who has rolled has no empty box")
    if dice:
        step.enter("choosing")
    return Table(read, tuple(dice), rolls)


def _are_numbers(given: object, count: int, allowed: range) -> bool:
    if not isinstance(given, list | tuple) or len(given) != count:
        return False
    return all(type(number) is int and number in allowed for number in given)


def _read_sheet(given: object, extra: int, rules: Rules) -> Sheet:
    if not isinstance(given, dict) or not _are_numbers(list(given.values()), len(given), _COUNTS):
        raise SetupError('position.sheets: a sheet gives the points in each filled box, as in "full-house": 25')
    boxes = {str(box): box for box in every_box(rules)}
    for name in given:
        if name not in boxes:
            raise SetupError(f"position.sheets: there is no box {repr(name)[:40]}; choose from {', '.join(boxes)}")
    return Sheet({boxes[name]: points for name, points in given.items()}, extra)
