"""Four in a row wins. It has no `evaluate`, so a bot gets no help."""

import attrs

import playmat

COLUMNS, ROWS = 7, 6
Board = tuple[tuple[int, ...], ...]
"""The owner of each disc, column by column and from the bottom up."""


@attrs.frozen
class Drop(playmat.Action):
    column: int

    def apply(self, step: playmat.Step[Board], seat: int) -> None:
        board = list(step.table)
        board[self.column] += (seat,)
        step.table = tuple(board)
        if makes_four(step.table, self.column, seat):
            step.end([seat], "four")
        elif all(len(discs) == ROWS for discs in board):
            step.end([0, 1], "tie")
        step.next_turn()


game = playmat.Game("connect-four", players=2, actions=[Drop])
DROPS = [Drop(column) for column in range(COLUMNS)]


def makes_four(board: Board, column: int, seat: int) -> bool:
    row = len(board[column]) - 1
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
        run = 1
        for way in (1, -1):
            x, y = column + way * across, row + way * up
            while 0 <= x < COLUMNS and 0 <= y < len(board[x]) and board[x][y] == seat:
                run, x, y = run + 1, x + way * across, y + way * up
        if run >= 4:
            return True
    return False


@playmat.rule
def set_up() -> Board:
    return ((),) * COLUMNS


@playmat.rule
def actions(state: playmat.State[Board]) -> list[Drop]:
    return [drop for drop, discs in zip(DROPS, state.table, strict=True) if len(discs) < ROWS]
