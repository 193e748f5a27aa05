"""Whoever won their last game starts the next with more cards."""

import itertools

import attrs

import playmat
from playmat import State, Step, who
from playmat_blink import Table


@attrs.frozen
class Options:
    cards: int = playmat.option(4, "Extra cards for a winner", least=1, most=30)


# The memory lists a seat once for each extra card that it got.
variant = playmat.Variant(
    "catch-up",
    title="Catch up",
    group="A fairer game",
    games=["blink"],
    sentence="The last winner starts with {cards=4} extra [card|cards]",
    options=Options,
    memory=(),
)


def _won_last_game(state: State[Table], seat: int) -> bool:
    for game in reversed(state.earlier):
        if seat in game.seats:
            return seat in game.winners and not game.is_tie
    return False


@playmat.rule
def set_up(step: Step[Table], options: Options, result: Table) -> Table:
    winners = [seat for seat in range(step.seats) if _won_last_game(step.state, seat)]
    others = [seat for seat in range(step.seats) if seat not in winners]
    table = result
    takers = []
    # The others take turns to give a card, but each keeps at least one to draw.
    for taker, giver in zip(winners * options.cards, itertools.cycle(others)):
        if len(table.draw[giver]) > 1:
            *kept, card = table.draw[giver]
            table = table.with_draw(giver, kept).with_draw(taker, [*table.draw[taker], card])
            takers.append(taker)
    step.remember(variant, tuple(takers))
    return table


@playmat.rule
def note(state: State[Table], memory: tuple[int, ...]) -> str | None:
    if not memory or state.phase != "countdown":
        return None
    extras = [f"{who(seat)} {memory.count(seat)}" for seat in sorted(set(memory))]
    return f"Extra cards for winning: {', '.join(extras)}"
