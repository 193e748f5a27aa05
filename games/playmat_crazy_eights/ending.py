"""Who wins, and what the hands cost."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Result, Rules, State
from playmat_crazy_eights.table import Table


def holders_of_fewest(table: Table) -> list[int]:
    fewest = min(map(len, table.hands))
    return [seat for seat, hand in enumerate(table.hands) if len(hand) == fewest]


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    table = state.table
    if not table.is_finished:
        return None
    return Result(holders_of_fewest(table), "blocked" if all(table.hands) else "out")


@playmat.rule
def concession(state: State[Table], seat: int, rules: Rules) -> Result:
    rivals = [rival for side in rules.sides(state) if seat not in side for rival in side]
    sizes = {rival: len(state.table.hands[rival]) for rival in rivals}
    return Result([rival for rival in rivals if sizes[rival] == min(sizes.values())], "conceded")


@playmat.rule
def scores(state: State[Table], rules: Rules) -> list[int]:
    """The hands are secret until the end, and so count for nothing before it."""
    if not (state.result or state.table.is_finished):
        return [0] * state.seats
    return [sum(map(rules.card_points, hand)) for hand in state.table.hands]


@playmat.rule
def best_scorers(state: State[Table], rules: Rules, result: Sequence[int]) -> Sequence[int]:
    """A house rule that stops the game early asks this before there is a result, and the hands must count then."""
    if state.result:
        return result
    best: Sequence[int] = rules.best_scorers(state._replace(result=Result([], "scored")))
    return best


@playmat.rule
def lowest_wins() -> bool:
    return True
