"""The first to a number of brushes wins."""

from collections.abc import Sequence

import attrs

import playmat
from playmat import Result, Rules, State
from playmat_paintbrush import Board, first_to


@attrs.frozen
class Options:
    brushes: int = playmat.option(3, "Brushes to win", least=2)


variant = playmat.Variant(
    "first-to", title="Race to the brushes", group="How it ends", games=["paintbrush"], options=Options
)


@playmat.rule
def outcome(state: State[Board], options: Options, rules: Rules, result: Result | None) -> Result | None:
    if result is None and first_to(state.table, options.brushes):
        return Result(rules.leaders(state), "first-to")
    return result


@playmat.rule
def decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """This ending goes to the leader, so a lead that cannot be caught still decides the game."""
    return result


@playmat.rule
def instructions(options: Options, result: str) -> str:
    return f"{result} The game is scored as soon as a player has {options.brushes} brushes."


@playmat.rule
def wording(subject: object, options: Options, result: str | None) -> str | None:
    if isinstance(subject, Result) and subject.reason == "first-to":
        return f"{result or subject.headline}. The race was to {options.brushes} brushes"
    return result
