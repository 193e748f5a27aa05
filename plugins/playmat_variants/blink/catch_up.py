"""Whoever won their last game starts the next with more cards."""

import itertools

import attrs

import playmat
from playmat import State, Step, who
from playmat_blink import Table


@attrs.frozen
class Options:
    cards: int = playmat.option(4, "Extra cards for a winner", least=1, most=30)


variant = playmat.Variant("catch-up", title="Catch up", games=["blink"], options=Options, memory=())


def _won_last(state: State[Table], seat: int) -> bool:
    last = next((game for game in reversed(state.earlier) if seat in game.seats), None)
    return last is not None and seat in last.winners and not last.is_tie


@playmat.rule
def set_up(step: Step[Table], options: Options, result: Table) -> Table:
    winners = [seat for seat in range(step.seats) if _won_last(step.state, seat)]
    others = [seat for seat in range(step.seats) if seat not in winners]
    table, takers = result, []
    for taker, giver in zip(winners * options.cards, itertools.cycle(others)):
        if len(table.draw[giver]) > 1:
            *kept, card = table.draw[giver]
            table = table.with_draw(giver, kept).with_draw(taker, [*table.draw[taker], card])
            takers.append(taker)
    step.remember(variant, tuple(takers))
    return table


@playmat.rule
def note(state: State[Table], memory: tuple[int, ...]) -> str | None:
    if memory and state.phase == "countdown":
        return "Extra cards for winning: " + ", ".join(
            f"{who(seat)} {memory.count(seat)}" for seat in sorted({*memory})
        )
    return None
