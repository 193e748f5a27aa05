"""How a pawn moves, and the events that tell of it."""

from __future__ import annotations

import attrs

from playmat import Event, Rules, Step, who
from playmat_snakes_and_ladders.table import START, Table, place_name


@attrs.frozen
class Moved(Event):
    """A pawn has been counted along to `square`. A snake or a ladder may follow."""

    seat: int
    square: int

    def __str__(self) -> str:
        return f"{who(self.seat)} moved to {place_name(self.square)}"


@attrs.frozen
class Overshot(Event):
    """A pawn was to move further than the last square."""

    seat: int
    needed: int

    def __str__(self) -> str:
        return f"{who(self.seat)} needed exactly {self.needed}"


@attrs.frozen
class Climbed(Event):
    seat: int
    start: int
    end: int

    def __str__(self) -> str:
        return f"Up the ladder to {self.end}"


@attrs.frozen
class Slid(Event):
    seat: int
    start: int
    end: int

    def __str__(self) -> str:
        return f"Down the snake to {self.end}"


@attrs.frozen
class Landed(Event):
    """A pawn has come to rest, after any snake or ladder. `others` are the seats that stood there already."""

    seat: int
    square: int
    others: tuple[int, ...]

    def __str__(self) -> str:
        return ""


def move(step: Step[Table], seat: int, distance: int, rules: Rules) -> None:
    """Counts the seat's pawn along, or with a negative distance back, and takes any snake or ladder there."""
    table = step.table
    start = table.squares[seat]
    square = max(START, start + distance)
    if square > table.last_square:
        square = rules.overshoot(step.state, seat, square - table.last_square)
        if square != table.last_square:
            step.emit(Overshot(seat, table.last_square - start))
    if square != start:
        step.emit(Moved(seat, square))
        put(step, seat, square, rules)


def put(step: Step[Table], seat: int, square: int, rules: Rules) -> None:
    """Puts the seat's pawn on a square, and takes any snake or ladder there."""
    step.table = step.table.with_pawn(seat, square)
    end = rules.leads_to(step.state, seat, square)
    if end != square:
        step.keyframe()
        step.table = step.table.with_pawn(seat, end)
        step.emit(Climbed(seat, square, end) if end > square else Slid(seat, square, end))
    step.emit(Landed(seat, end, step.table.beside(seat)))
