"""Any roll that reaches the last square wins, exact or not."""

import playmat
from playmat import State
from playmat_snakes_and_ladders import Table

variant = playmat.Variant(
    "easy-finish", group="Finishing", games=["snakes-and-ladders"], sentence="No exact roll is needed to finish"
)


@playmat.rule
def overshoot(state: State[Table]) -> int:
    return state.table.last_square
