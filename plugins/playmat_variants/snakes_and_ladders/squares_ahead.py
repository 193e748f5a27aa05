"""The players you choose start some squares further on."""

import attrs

import playmat
from playmat import Step


@attrs.frozen
class Options:
    squares: dict[playmat.PlayerName, int] = playmat.option({}, "Squares ahead", least=0, most=99)


variant = playmat.Variant(
    "squares-ahead",
    title="Head start",
    group="A fairer game",
    games=["snakes-and-ladders"],
    options=Options,
    handicaps=[
        playmat.Handicap(
            "{player} [starts|start] {value} [square|squares] ahead",
            option="squares",
            replaces=["{player} [starts|start] on square {value}"],
        )
    ],
)


@playmat.rule
def first_square(step: Step[None], seat: int, options: Options, result: int) -> int:
    return result + options.squares.get(playmat.PlayerName(step.state.names[seat]), 0)
