"""The snakes and ladders lie somewhere else in every game."""

import playmat
from playmat import Step

variant = playmat.Variant(
    "surprise-board", group="The board", games=["snakes-and-ladders"], sentence="Chance places the snakes and ladders"
)

_ROW = 10
_SQUARES_PER_JUMP = 7


@playmat.rule
def jumps(step: Step[None], last_square: int) -> dict[int, int]:
    """Ladders and snakes take turns. Each is short and steep, so that the board stays easy to read."""
    free = list(step.random.shuffled(range(2, last_square)))
    placed: dict[int, int] = {}
    while free and len(placed) < last_square // _SQUARES_PER_JUMP:
        one_end = free.pop()
        other_end = next((square for square in free if _can_be_joined(one_end, square)), None)
        if other_end is not None:
            free.remove(other_end)
            start, end = sorted((one_end, other_end), reverse=len(placed) % 2 == 1)
            placed[start] = end
    return placed


def _can_be_joined(first: int, second: int) -> bool:
    (first_row, first_column), (second_row, second_column) = _place(first), _place(second)
    return 1 <= abs(first_row - second_row) <= 3 and abs(first_column - second_column) <= 1


def _place(square: int) -> tuple[int, int]:
    row, along = divmod(square - 1, _ROW)
    return row, _ROW - 1 - along if row % 2 else along
