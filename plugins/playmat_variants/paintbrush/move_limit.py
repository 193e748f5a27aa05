"""The game is scored after a set number of moves, so that nobody can drag it out."""

from collections.abc import Sequence

import attrs

import playmat
from playmat import Result, Rules, State, Step
from playmat_paintbrush import Board, Move


@attrs.frozen
class Options:
    moves: int = playmat.option(200, "Moves in all", least=1, most=100_000)


# The memory is the number of moves so far.
variant = playmat.Variant(
    "move-limit",
    title="Move limit",
    group="How it ends",
    games=["paintbrush"],
    sentence="The game ends after {moves=40} [move|moves]",
    options=Options,
    memory=0,
)


@playmat.rule
def after_action(step: Step[Board], action: playmat.Action, memory: int) -> None:
    if isinstance(action, Move):
        step.remember(variant, memory + 1)


@playmat.rule
def outcome(state: State[Board], memory: int, options: Options, rules: Rules, result: Result | None) -> Result | None:
    if result is None and memory >= options.moves:
        return Result(rules.leaders(state), "move-limit")
    return result


@playmat.rule
def action_cap(options: Options, result: int) -> int:
    return result + options.moves


@playmat.rule
def note(memory: int, options: Options) -> str:
    return f"Moves left: {options.moves - memory}"


@playmat.rule
def decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """This ending goes to the leader, so a lead that cannot be caught still decides the game."""
    return result


@playmat.rule
def instructions(options: Options, result: str) -> str:
    return f"{result} The game is scored after {options.moves} moves at the latest."


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, Result) and subject.reason == "move-limit":
        return f"{result or subject.headline}. The moves ran out"
    return result
