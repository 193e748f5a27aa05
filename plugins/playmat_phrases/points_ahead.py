"""The players you choose start with a better score: higher, or lower where the lowest wins."""

from collections.abc import Sequence
from typing import Any

import attrs

import playmat
from playmat import Rules, SetupError, State


@attrs.frozen
class Options:
    points: dict[playmat.PlayerName, int] = playmat.option({}, "Points ahead", least=0, most=100_000)


variant = playmat.Variant(
    "points-ahead",
    title="Head start in points",
    group="A fairer game",
    needs_rule="scores",
    options=Options,
    handicaps=[
        playmat.Handicap(
            "{player} [starts|start] {value} [point|points] ahead",
            option="points",
            values=[*range(1, 500), *range(500, 5001, 10)],
            replaces=[
                "{player} [starts|start] with {value} extra [point|points]",
                "{player} [starts|start] with {value} fewer [point|points]",
            ],
        )
    ],
)


@playmat.rule
def on_start(rules: Rules) -> None:
    if not rules.game.has_rule("scores"):
        raise SetupError(f"the variant {variant.name} needs a game with scores")


@playmat.rule
def scores(state: State[Any], options: Options, rules: Rules, result: Sequence[int] | None) -> list[int] | None:
    if result is None:
        return None
    sign = -1 if rules.lowest_wins() else 1
    ahead = [options.points.get(playmat.PlayerName(name), 0) for name in state.names]
    return [score + sign * points for score, points in zip(result, ahead, strict=True)]
