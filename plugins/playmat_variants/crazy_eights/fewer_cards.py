"""The players you choose are dealt fewer cards."""

import attrs

import playmat
from playmat import SetupError, State


@attrs.frozen
class Options:
    cards: dict[playmat.PlayerName, int] = playmat.option({}, "Cards fewer", least=0)


variant = playmat.Variant(
    "fewer-cards",
    title="Head start",
    group="A fairer game",
    games=["crazy-eights"],
    options=Options,
    handicaps=[
        playmat.Handicap(
            "{player} [starts|start] with {value} fewer [card|cards]",
            option="cards",
            values=range(1, 20),
            replaces=["{player} [is|are] dealt {value} [card|cards]"],
        )
    ],
)


@playmat.rule
def cards_dealt(state: State[None], seat: int, options: Options, result: int) -> int:
    name = playmat.PlayerName(state.names[seat])
    fewer = options.cards.get(name, 0)
    if fewer >= result:
        raise SetupError(f"must be {result - 1} or less, got {fewer}", option=f"fewer-cards.cards.{name}")
    return result - fewer
