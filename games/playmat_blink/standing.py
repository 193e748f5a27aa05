"""Who is ahead. Blink has no scores, and the lab asks this to follow the lead."""

import playmat
from playmat import State
from playmat_blink.table import Table


@playmat.rule
def evaluate(state: State[Table], seat: int) -> float:
    """Returns how many cards fewer the seat has left than the others have on average."""
    left = [state.table.cards_left(other) for other in range(state.seats)]
    own = left.pop(seat)
    return sum(left) / len(left) - own if left else 0.0
