"""Hex on 7 by 7 cells: seat 0 joins top and bottom, and seat 1 left and right. It has no `evaluate`."""

import attrs

import playmat
from playmat.scene import HEX_STEPS

SIZE = 7
Board = tuple[int | None, ...]
AROUND = [
    [(row + r) * SIZE + column + q for q, r in HEX_STEPS if 0 <= row + r < SIZE and 0 <= column + q < SIZE]
    for row in range(SIZE)
    for column in range(SIZE)
]


@attrs.frozen
class Put(playmat.Action):
    cell: int

    def check(self, state: playmat.State[Board]) -> None:
        if not 0 <= self.cell < SIZE**2 or state.table[self.cell] is not None:
            raise playmat.Refused("taken", f"cell {self.cell} is not free")

    def apply(self, step: playmat.Step[Board], seat: int) -> None:
        step.table = board = (*step.table[: self.cell], seat, *step.table[self.cell + 1 :])
        chain = [self.cell]
        for cell in chain:
            chain += [other for other in AROUND[cell] if board[other] == seat and other not in chain]
        if {0, SIZE - 1} <= {divmod(cell, SIZE)[seat] for cell in chain}:
            step.end([seat], "joined")
        step.next_turn()


game = playmat.Game("hex", players=2, actions=[Put])
PUTS = [Put(cell) for cell in range(SIZE**2)]


@playmat.rule
def set_up() -> Board:
    return (None,) * SIZE**2


@playmat.rule
def actions(state: playmat.State[Board]) -> list[Put]:
    return [put for put, owner in zip(PUTS, state.table, strict=True) if owner is None]
