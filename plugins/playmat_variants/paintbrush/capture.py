"""Surround an opponent's brush with your own, and it becomes yours."""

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


variant = playmat.Variant("capture", title="Capture", games=["paintbrush"], options=Options)


@playmat.rule
def after_action(step: Step[Board], seat: int, action: playmat.Action, options: Options, rules: Rules) -> None:
    board, side = step.table, next(side for side in rules.sides(step.state) if seat in side)
    if not isinstance(action, Move) or sum(board.brushes[one] for one in side) < options.brushes:
        return
    rivals = (cell for cell in board.tiles if board.brush_at(cell) not in (None, *side))
    taken = [cell for cell in rivals if sum(board.brush_at(one) in side for one in cell.neighbours) >= options.brushes]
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
    return f"{who(subject.seat)} captured a brush" if isinstance(subject, Captured) else result
