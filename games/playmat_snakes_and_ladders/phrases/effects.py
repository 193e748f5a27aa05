"""What a house rule can do to the pawns. A pawn that is sent to a snake or a ladder takes it."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import Rules, Step, who
from playmat_snakes_and_ladders.moving import move, put
from playmat_snakes_and_ladders.phrases.declaration import phrases
from playmat_snakes_and_ladders.table import START, Table

Seats = Sequence[int]


@phrases.then(
    "{players} [goes|go] forward {number:1..50=3} [square|squares]",
    "{players} [moves|move] forward {number} [square|squares]",
    "{players} [moves|move] forward {number} [space|spaces]",
    "{players} [moves|move] on {number} [square|squares]",
)
def goes_forward(step: Step[Table], players: Seats, number: int, rules: Rules) -> bool:
    before = step.table
    for seat in players:
        move(step, seat, number, rules)
    return step.table is not before


@phrases.then(
    "{players} [goes|go] back {number:1..50=3} [square|squares]",
    "{players} [moves|move] back {number} [square|squares]",
    "{players} [goes|go] back {number} [space|spaces]",
    "{players} [moves|move] back {number} [space|spaces]",
)
def goes_back(step: Step[Table], players: Seats, number: int, rules: Rules) -> bool:
    return goes_forward(step, players, -number, rules)


@phrases.then("{players} [goes|go] to square {number:1..200=50}", "{players} [goes|go] back to square {number}")
def goes_to(step: Step[Table], players: Seats, number: int, rules: Rules) -> bool:
    """A square past the end of a short board does not exist, so nobody goes there."""
    movers = [seat for seat in players if step.table.squares[seat] != number <= step.table.last_square]
    for seat in movers:
        put(step, seat, number, rules)
    return bool(movers)


@phrases.then(
    "{players} [goes|go] back to the start",
    "{players} [goes|go] home",
    "{players} [is|are] sent home",
    "{players} [starts|start] again",
)
def goes_home(step: Step[Table], players: Seats, rules: Rules) -> bool:
    return goes_to(step, players, START, rules)


@phrases.then("{players} [goes|go] on to the next ladder", "{players} [climbs|climb] the next ladder")
def next_ladder(step: Step[Table], players: Seats, rules: Rules) -> bool:
    before = step.table
    for seat in players:
        feet = [start for start, end in before.jumps.items() if end > start > before.squares[seat]]
        if feet:
            put(step, seat, min(feet), rules)
    return step.table is not before


@phrases.then("{players} [goes|go] back to the nearest snake", "{players} [slides|slide] down the nearest snake")
def nearest_snake(step: Step[Table], players: Seats, rules: Rules) -> bool:
    before = step.table
    for seat in players:
        heads = [start for start, end in before.jumps.items() if end < start < before.squares[seat]]
        if heads:
            put(step, seat, max(heads), rules)
    return step.table is not before


@phrases.then(
    "whoever was there goes back to the start",
    "whoever was there goes home",
    "whoever was there is sent home",
    "they send them home",
    "they send them back to the start",
)
def bumps_home(step: Step[Table], seat: int, rules: Rules) -> str | bool:
    others = step.table.beside(seat)
    return goes_home(step, others, rules) and f"back to the start for {_names(others)}"


@phrases.then("whoever was there goes back {number:1..50=10} [square|squares]")
def bumps_back(step: Step[Table], seat: int, number: int, rules: Rules) -> str | bool:
    others = step.table.beside(seat)
    return goes_back(step, others, number, rules) and f"back {number} for {_names(others)}"


@phrases.then("they swap places with the leader", "they change places with the leader")
def swaps_with_leader(step: Step[Table], seat: int) -> str | bool:
    squares = step.table.squares
    return swaps(step, seat, [squares.index(max(squares))])


@phrases.then("they swap places with {players=the next player}", "they change places with {players}")
def swaps(step: Step[Table], seat: int, players: Seats) -> str | bool:
    """Of several players, it is the furthest."""
    squares = step.table.squares
    other = max(players, key=lambda player: squares[player])
    if squares[other] == squares[seat]:
        return False
    step.table = step.table.with_pawn(seat, squares[other]).with_pawn(other, squares[seat])
    return f"{_names([seat, other])} swap places"


def _names(seats: Seats) -> str:
    return " and ".join(map(who, seats))
