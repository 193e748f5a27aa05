"""Guesses that guide a bot's search. No rule depends on them."""

from __future__ import annotations

import functools

import playmat
from playmat import Rules, State
from playmat_paintbrush.board import BRUSHES, Board

_FACES_WORTH = (0, 2, 5, 10, 18, 32)
"""What so many faces of one colour on a canvas are worth, where a brush is 100."""


@playmat.rule
def evaluate(state: State[Board], seat: int, rules: Rules) -> float:
    """The lead over the best rival, in brushes and in faces that are on the way to being one."""
    board, seats = state.table, range(state.seats)
    paint = map(sum, zip(*map(_worth, board.tiles.values()), strict=True))
    worth = [100 * rules.score(state, one) + painted for one, painted in zip(seats, paint, strict=False)]
    lead: float = worth.pop(seat) - max(worth)
    return 1000 * lead / (abs(lead) + 1000)


@functools.lru_cache(maxsize=16384)
def _worth(faces: str) -> tuple[int, ...]:
    return tuple(0 if faces in BRUSHES else _FACES_WORTH[faces.count(digit)] for digit in "0123")
