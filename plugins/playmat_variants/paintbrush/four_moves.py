"""The game also ends when the same tile keeps being moved."""

from collections.abc import Sequence

import attrs

import playmat
from playmat import Result, Rules, State, Step
from playmat.scene import Scene, Tile
from playmat_paintbrush import Board, Cell, Move


@attrs.frozen
class Options:
    count: int = playmat.option(4, "Moves running of one tile", least=1)


Run = tuple[Cell | None, int]
"""Where the tile that moved last now lies, and how many times running it has moved."""

variant = playmat.Variant(
    "four-moves",
    title="Four moves",
    group="How it ends",
    games=["paintbrush"],
    sentence="The game ends when one tile is moved {count=3} [time|times] running",
    options=Options,
    default=True,
    memory=(None, 0),
)


@playmat.rule
def after_action(step: Step[Board], action: playmat.Action, memory: Run) -> None:
    if isinstance(action, Move):
        cell, moves = memory
        step.remember(variant, (action.target, moves + 1 if action.source == cell else 1))


@playmat.rule
def outcome(state: State[Board], memory: Run, options: Options, rules: Rules, result: Result | None) -> Result | None:
    _, moves = memory
    if result is None and moves >= options.count:
        return Result(rules.leaders(state), "four-moves")
    return result


@playmat.rule
def note(memory: Run, options: Options) -> str | None:
    _, moves = memory
    return f"Same tile moved: {moves} of {options.count}" if moves else None


@playmat.rule
def decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """This ending goes to the leader, so a lead that cannot be caught still decides the game."""
    return result


@playmat.rule
def scene(memory: Run, options: Options, result: Scene) -> Scene:
    """The count goes on the ring round the tile that moved last."""
    cell, moves = memory
    if moves == 0:
        return result
    last_moved = [thing.id for thing in result.things if isinstance(thing, Tile) and thing.cell == cell]
    text = f"{moves}/{options.count}"
    marks = tuple(attrs.evolve(mark, text=text) if mark.thing in last_moved else mark for mark in result.marks)
    return attrs.evolve(result, marks=marks)


@playmat.rule
def instructions(options: Options, result: str) -> str:
    return f"{result} The game also ends when one tile has been moved {options.count} times running, by anybody."


@playmat.rule
def wording(subject: object, options: Options, result: str | None) -> str | None:
    if isinstance(subject, Result) and subject.reason == "four-moves":
        return f"{result or subject.headline}. One tile was moved {options.count} times running"
    return result
