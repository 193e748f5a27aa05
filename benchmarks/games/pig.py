"""Pig: roll to add to your turn's total, or hold to bank it. A 1 loses it. The first to bank 100 wins."""

from typing import Literal, NamedTuple

import attrs

import playmat


class Table(NamedTuple):
    banked: tuple[int, ...]
    total: int = 0


@attrs.frozen
class Options:
    evaluate: Literal["all", "banked", "none"] = playmat.option("all", "The points that `evaluate` counts")


@attrs.frozen
class Roll(playmat.Action):
    def apply(self, step: playmat.Step[Table]) -> None:
        die = step.random.randint(1, 6)
        step.table = Table(step.table.banked, 0 if die == 1 else step.table.total + die)
        if die == 1:
            step.next_turn()


@attrs.frozen
class Hold(playmat.Action):
    def apply(self, step: playmat.Step[Table], seat: int) -> None:
        banked = list(step.table.banked)
        banked[seat] += step.table.total
        step.table = Table(tuple(banked))
        if banked[seat] >= 100:
            step.end([seat], "hundred")
        step.next_turn()


game = playmat.Game("pig", players=2, options=Options, actions=[Roll, Hold])


@playmat.rule
def set_up() -> Table:
    return Table((0, 0))


@playmat.rule
def evaluate(state: playmat.State[Table], seat: int, options: Options) -> float:
    banked, total = state.table
    at_stake = total if state.turn == seat else -total
    lead = banked[seat] - banked[1 - seat]
    return {"all": lead + at_stake, "banked": lead, "none": 0}[options.evaluate]
