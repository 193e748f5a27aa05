"""Three in a row wins."""

import attrs

import playmat
from playmat.scene import Scene, grid

Board = tuple[int | None, ...]
"""The seat that has marked each square, row by row, or `None` for a free square."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@attrs.frozen
class Mark(playmat.Action):
    square: int

    def check(self, state: playmat.State[Board]) -> None:
        if self.square not in range(9) or state.table[self.square] is not None:
            raise playmat.Refused("taken", f"square {self.square} is not free")

    def apply(self, step: playmat.Step[Board], seat: int) -> None:
        board = list(step.table)
        board[self.square] = seat
        step.table = tuple(board)
        step.next_turn()


game = playmat.Game("tic-tac-toe", players=2, actions=[Mark])

MARKS = [Mark(square) for square in range(9)]
"""Bots list the actions very often, so each is made only once."""


@playmat.rule
def set_up() -> Board:
    return (None,) * 9


@playmat.rule
def actions(state: playmat.State[Board]) -> list[Mark]:
    return [MARKS[square] for square, owner in enumerate(state.table) if owner is None]


@playmat.rule
def outcome(state: playmat.State[Board]) -> playmat.Result | None:
    board = state.table
    for a, b, c in LINES:
        owner = board[a]
        if owner is not None and owner == board[b] == board[c]:
            return playmat.Result([owner], "line")
    if None not in board:
        return playmat.Result([0, 1], "tie")
    return None


@playmat.rule
def scene(state: playmat.State[Board]) -> Scene:
    return grid(state.table, columns=3, action="mark {index}", seat=state.turn)


@playmat.rule
def wording(subject: object) -> str | None:
    if isinstance(subject, playmat.Acted) and isinstance(subject.action, Mark):
        row, column = divmod(subject.action.square, 3)
        return f"{playmat.who(subject.seat)} marked row {row + 1}, column {column + 1}"
    return None
