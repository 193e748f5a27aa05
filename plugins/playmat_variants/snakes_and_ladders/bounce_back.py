"""Roll too much at the end, and you count the rest backwards from the last square."""

import playmat
from playmat import State
from playmat_snakes_and_ladders import Table

variant = playmat.Variant(
    "bounce-back", group="Finishing", games=["snakes-and-ladders"], sentence="Overshooting the end bounces you back"
)


@playmat.rule
def overshoot(state: State[Table], excess: int) -> int:
    return max(1, state.table.last_square - excess)


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} Roll more, and you bounce back."
