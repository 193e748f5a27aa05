"""Surround an opponent's brush with your own, and it becomes yours."""

from collections.abc import Sequence

import attrs

import playmat
from playmat import Rules, Step, who
from playmat_paintbrush import Board, Cell, Move


@attrs.frozen
class Options:
    brushes: int = playmat.option(3, "Brushes that surround one", least=2, most=6)


@attrs.frozen
class Captured(playmat.Event):
    seat: int
    cell: Cell

    def __str__(self) -> str:
        return f"{who(self.seat)} captured the brush at {self.cell}"


variant = playmat.Variant(
    "capture",
    title="Capture",
    group="Twists",
    games=["paintbrush"],
    sentence="A brush is captured when {brushes=3} of an opponent's brushes touch it",
    options=Options,
)


def _is_surrounded(board: Board, cell: Cell, side: Sequence[int], needed: int) -> bool:
    """Returns whether the cell holds an opponent's brush that touches enough of the side's brushes."""
    owner = board.brush_at(cell)
    if owner is None or owner in side:
        return False
    attackers = [neighbour for neighbour in cell.neighbours if board.brush_at(neighbour) in side]
    return len(attackers) >= needed


@playmat.rule
def after_action(step: Step[Board], seat: int, action: playmat.Action, options: Options, rules: Rules) -> None:
    board = step.table
    own_side = next(side for side in rules.sides(step.state) if seat in side)
    own_brushes = sum(board.brushes[partner] for partner in own_side)
    if not isinstance(action, Move) or own_brushes < options.brushes:
        return
    taken = [cell for cell in board.tiles if _is_surrounded(board, cell, own_side, options.brushes)]
    if taken:
        step.keyframe()
        step.table = board.with_faces(dict.fromkeys(taken, str(seat) * 6))
    for cell in taken:
        step.emit(Captured(seat, cell))


@playmat.rule
def decided(result: object) -> None:
    """No lead is safe while brushes can change hands."""


@playmat.rule
def instructions(options: Options, result: str) -> str:
    return f"{result} After your move, an opponent's brush that touches {options.brushes} of yours becomes yours."


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, Captured):
        return f"{who(subject.seat)} captured a brush"
    return result
