"""Drop discs into the columns, and get four in a row."""

import attrs

import playmat
from playmat.scene import grid

COLUMNS, ROWS = 7, 6


@attrs.frozen
class Drop(playmat.Action):
    column: int

    def apply(self, step, seat):
        index = max(index for index in range(self.column, COLUMNS * ROWS, COLUMNS) if step.table[index] is None)
        step.table = (*step.table[:index], seat, *step.table[index + 1 :])
        step.next_turn()


game = playmat.Game("connect-four", players=2, actions=[Drop])

LINES = [
    [(row + down * n) * COLUMNS + column + across * n for n in range(4)]
    for row in range(ROWS)
    for column in range(COLUMNS)
    for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1))
    if 0 <= column + 3 * across < COLUMNS and row + 3 * down < ROWS
]


@playmat.rule
def set_up():
    return (None,) * (COLUMNS * ROWS)


@playmat.rule
def actions(state):
    return [Drop(column) for column in range(COLUMNS) if state.table[column] is None]


@playmat.rule
def outcome(state):
    board = state.table
    for a, b, c, d in LINES:
        if board[a] is not None and board[a] == board[b] == board[c] == board[d]:
            return playmat.Result([board[a]], "four")
    return None if None in board else playmat.Result([0, 1], "tie")


@playmat.rule
def scene(state):
    return grid(state.table, columns=COLUMNS, action="drop {column}", seat=state.turn)
