"""The course of a game of Paintbrush: the start, whose move it is, the end, and who is ahead."""

from __future__ import annotations

import functools
from collections.abc import Sequence

import playmat
from playmat import Result, Rules, State, Step
from playmat_paintbrush.board import BRUSHES, Board
from playmat_paintbrush.moves import Moves, Passed, Place
from playmat_paintbrush.paint import spread
from playmat_paintbrush.setup import Options, first_board

_FACES_WORTH = (0, 2, 5, 10, 18, 32)
"""What so many faces of one colour on a canvas are worth, where a brush is 100."""


@playmat.rule
def set_up(step: Step[Board], options: Options) -> Board:
    return first_board(options, step.seats)


@playmat.rule
def actions(state: State[Board], seat: int, rules: Rules) -> Sequence[playmat.Action]:
    if state.phase == "moving":
        return Moves(state, seat, rules)
    return [Place(cell) for cell in state.table.shore()] if state.phase == "placing" else []


@playmat.rule
def settle(step: Step[Board], rules: Rules) -> None:
    """A house rule may have repainted tiles, or left a seat without a move. The standard rules do neither."""
    if wet := step.table.wet:
        step.table = step.table._replace(wet=())
        spread(step, wet, rules)
    state = step.state
    if state.phase != "moving" or state.turn is None or not rules.is_stuck(state, state.turn):
        return
    if state.result or rules.outcome(state):
        return
    for _ in range(state.seats - 1):
        step.emit(Passed(step.turn or 0))
        step.next_turn()
        if not rules.is_stuck(step.state, step.turn or 0):
            return
    step.end(rules.leaders(state), "no-moves")


@playmat.rule
def outcome(state: State[Board], rules: Rules) -> Result | None:
    board = state.table
    if sum(board.brushes) == len(board.tiles) and state.phase == "moving":
        return Result(rules.leaders(state), "all-brushes")
    return None


@playmat.rule
def action_cap(state: State[Board]) -> int:
    return max(400, 40 * len(state.table.tiles))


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
