"""The course of a game of Paintbrush: the start, whose move it is, and the end."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Result, Rules, State, Step
from playmat_paintbrush.board import Board
from playmat_paintbrush.moves import Moves, Passed, Place
from playmat_paintbrush.paint import spread
from playmat_paintbrush.setup import Options, first_board, recolouring


@playmat.rule
def set_up(step: Step[Board], options: Options) -> Board:
    return first_board(options, step.seats)


@playmat.rule
def on_reset(step: Step[Board], before: State[Board]) -> None:
    step.table = step.table._replace(colours=before.table.colours)


@playmat.rule
def repeat_choices(state: State[Board], before: State[Board]) -> Sequence[tuple[int, playmat.Action]]:
    return recolouring(state.table.colours, before.table.colours)


@playmat.rule
def actions(state: State[Board], seat: int, rules: Rules) -> Sequence[playmat.Action]:
    if state.phase == "moving":
        return Moves(state, seat, rules)
    if state.phase == "placing":
        return [Place(cell) for cell in state.table.shore()]
    return []


@playmat.rule
def settle(step: Step[Board], rules: Rules) -> None:
    """Spreads any paint that a house rule has laid on, and skips any seat that house rules leave without a move."""
    wet = step.table.wet
    if wet:
        step.table = step.table._replace(wet=())
        spread(step, wet, rules)
    if step.phase == "placing":
        _pass_turn_to_an_unplaced_brush(step)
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


def _pass_turn_to_an_unplaced_brush(step: Step[Board]) -> None:
    """A house rule may have given the turn to a seat whose brush is down already."""
    waiting = step.table.yet_to_place()
    if waiting and step.turn not in waiting:
        step.turn = waiting[0]


@playmat.rule
def scores(state: State[Board], rules: Rules) -> list[int]:
    return [rules.score(state, seat) for seat in range(state.seats)]


@playmat.rule
def best_scorers(state: State[Board], rules: Rules) -> Sequence[int]:
    leaders: Sequence[int] = rules.leaders(state)
    return leaders


@playmat.rule
def outcome(state: State[Board], rules: Rules) -> Result | None:
    board = state.table
    canvases_left = len(board.tiles) - sum(board.brushes) - len(rules.unpaintable(state))
    if canvases_left == 0 and state.phase == "moving":
        return Result(rules.leaders(state), "all-brushes")
    return None


@playmat.rule
def action_cap(state: State[Board]) -> int:
    return max(400, 40 * len(state.table.tiles))
