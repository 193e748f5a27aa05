"""The course of the game: the start, a roll, and the end."""

from __future__ import annotations

import attrs

import playmat
from playmat import Result, Rolled, Rules, SetupError, State, Step
from playmat_snakes_and_ladders.table import START, Table

_SIZES = range(10, 401)


@attrs.frozen
class Roll(playmat.Action):
    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        dice = tuple(rules.throw(step, seat))
        table = step.table
        step.table = Table(table.squares, table.last_square, table.jumps, dice, last_mover=seat)
        step.emit(Rolled(seat, dice))
        rules.use_roll(step, seat, dice)


@playmat.rule
def set_up(step: Step[None], rules: Rules) -> Table:
    last_square = rules.last_square()
    if last_square not in _SIZES:
        raise SetupError(f"the board must have {_SIZES[0]} to {_SIZES[-1]} squares, got {last_square!r}")
    squares = tuple(rules.first_square(step, seat) for seat in range(step.seats))
    return checked(Table(squares, last_square, dict(rules.jumps(step, last_square))))


def checked(table: Table) -> Table:
    """Returns the table, or raises `SetupError` if a game cannot start from it."""
    last = table.last_square
    for square in table.squares:
        if type(square) is not int or not START <= square < last:
            raise SetupError(f"a pawn must start on a square from {START} to {last - 1}, got {repr(square)[:40]}")
    for start, end in table.jumps.items():
        if start not in range(1, last) or end not in range(1, last + 1) or start == end:
            raise SetupError(f"no snake or ladder can lead from {start} to {end} on a board of {last} squares")
    return table


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    table = state.table
    if table.last_square not in table.squares:
        return None
    winners = [seat for seat, square in enumerate(table.squares) if square == table.last_square]
    return Result(winners, "finished")


@playmat.rule
def concession(state: State[Table], seat: int) -> Result:
    """Whoever is furthest of the others wins."""
    others = {other: square for other, square in enumerate(state.table.squares) if other != seat}
    return Result([other for other, square in others.items() if square == max(others.values())], "conceded")


@playmat.rule
def action_cap() -> int:
    """A game in which pawns keep being sent back to the start can take thousands of rolls."""
    return 5000


@playmat.rule
def evaluate(state: State[Table], seat: int) -> float:
    return state.table.lead_of(seat)
