"""Reversi on 8 by 8 squares. It has no `evaluate` and no scores, so a bot gets no help."""

import attrs

import playmat

SIZE = 8
Board = tuple[int | None, ...]
STEPS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


def ray(square: int, across: int, down: int) -> list[int]:
    cells = [(square % SIZE + across * far, square // SIZE + down * far) for far in range(1, SIZE)]
    return [row * SIZE + column for column, row in cells if 0 <= column < SIZE and 0 <= row < SIZE]


RAYS = [[ray(square, *step) for step in STEPS] for square in range(SIZE**2)]


def flips(board: Board, square: int, seat: int) -> list[int]:
    flipped = []
    for squares in RAYS[square]:
        for far, other in enumerate(squares):
            if board[other] != 1 - seat:
                if board[other] == seat:
                    flipped += squares[:far]
                break
    return flipped


@attrs.frozen
class Put(playmat.Action):
    square: int

    def check(self, state: playmat.State[Board], seat: int) -> None:
        if self.square not in range(SIZE**2) or not is_open(state.table, self.square, seat):
            raise playmat.Refused("no-flips", "a disc must go on a free square, and flip another")

    def apply(self, step: playmat.Step[Board], seat: int) -> None:
        changed = {self.square, *flips(step.table, self.square, seat)}
        step.table = board = tuple(seat if square in changed else owner for square, owner in enumerate(step.table))
        if can_move(board, 1 - seat):
            step.next_turn()
        elif not can_move(board, seat):
            step.end([side for side in (0, 1) if board.count(side) >= board.count(1 - side)], "most-discs")


def is_open(board: Board, square: int, seat: int) -> bool:
    return board[square] is None and bool(flips(board, square, seat))


def can_move(board: Board, seat: int) -> bool:
    return any(is_open(board, square, seat) for square in range(SIZE**2))


game = playmat.Game("reversi", players=2, actions=[Put])


@playmat.rule
def set_up() -> Board:
    return tuple({27: 1, 28: 0, 35: 0, 36: 1}.get(square) for square in range(SIZE**2))


@playmat.rule
def actions(state: playmat.State[Board], seat: int) -> list[Put]:
    return [Put(square) for square in range(SIZE**2) if is_open(state.table, square, seat)]
