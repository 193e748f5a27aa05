"""A position as JSON: where the pawns stand, and who is to move."""

from __future__ import annotations

from typing import Any

import attrs

import playmat
from playmat import Rules, SetupError, State, Step
from playmat_snakes_and_ladders import race
from playmat_snakes_and_ladders.table import Table


@playmat.rule
def position(state: State[Table]) -> dict[str, Any]:
    return {"squares": list(state.table.squares), "to_move": state.turn}


@playmat.rule
def view(state: State[Table], rules: Rules) -> dict[str, Any]:
    table = state.table
    jumps = {str(start): end for start, end in table.jumps.items()}
    return {**rules.position(state), "last_square": table.last_square, "jumps": jumps, "dice": list(table.dice)}


@playmat.rule
def from_position(step: Step[Any], position: dict[str, Any], rules: Rules) -> Table:
    given = playmat.position_fields(step, position, ["squares"])
    squares = given.get("squares")
    if not isinstance(squares, list | tuple) or len(squares) != step.seats:
        raise SetupError(f"position.squares must list {step.seats} squares, one for each seat")
    return race.checked(attrs.evolve(race.set_up(step, rules), squares=tuple(squares)))
