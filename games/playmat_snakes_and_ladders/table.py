"""The board and the pawns."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import attrs

START = 0
"""Where a pawn waits before it enters the board."""
COLUMNS = 10
LADDERS = {4: 25, 9: 31, 13: 46, 21: 42, 50: 69, 57: 76, 62: 81, 74: 92}
SNAKES = {26: 6, 38: 18, 54: 32, 66: 45, 71: 52, 89: 68, 95: 75, 99: 43}


@attrs.frozen
class Table:
    squares: tuple[int, ...]
    """The square on which each seat stands."""
    last_square: int
    jumps: Mapping[int, int] = attrs.field(hash=False)
    """From the foot of each ladder to its top, and from the head of each snake to its tail."""
    dice: tuple[int, ...] = ()
    """The latest roll."""
    last_mover: int | None = None

    def with_pawn(self, seat: int, square: int) -> Table:
        squares = list(self.squares)
        squares[seat] = square
        return Table(tuple(squares), self.last_square, self.jumps, self.dice, self.last_mover)

    def lead_of(self, seat: int, over: Callable[[list[int]], int] = max) -> int:
        """Returns how far the seat is ahead of the furthest rival, or with `min` of the hindmost."""
        squares = list(self.squares)
        own = squares.pop(seat)
        return own - over(squares)

    def beside(self, seat: int) -> tuple[int, ...]:
        """Returns the other seats on the seat's square. Nobody meets at the start."""
        own = self.squares[seat]
        return tuple(other for other, square in enumerate(self.squares) if other != seat and square == own != START)


def place_name(square: int) -> str:
    return "the start" if square == START else str(square)
