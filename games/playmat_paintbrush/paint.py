"""How paint spreads, wave by wave."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

import playmat
from playmat import Rules, State, Step
from playmat_paintbrush.board import BRUSHES, Board
from playmat_paintbrush.hexes import Cell, around

_MOST_WAVES = 1000


@attrs.frozen
class Painted(playmat.Event):
    """One wave of paint changed these tiles. The first wave of a move is number 1."""

    wave: int
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return f"Paint reaches {' '.join(map(str, self.cells))}"


@attrs.frozen
class BrushMade(playmat.Event):
    """`mover` is the seat whose move made it, which need not be the seat that owns it."""

    seat: int
    cell: Cell
    mover: int | None = None

    def __str__(self) -> str:
        return f"{playmat.who(self.seat)} has a new brush at {self.cell}"


@attrs.frozen
class Cascade(playmat.Event):
    """A move made more than one wave of brushes."""

    brushes: int

    def __str__(self) -> str:
        return f"A cascade makes {self.brushes} brushes"


def spread(step: Step[Board], stirred: Iterable[Cell], rules: Rules, mover: int | None = None) -> None:
    """Let paint settle round the tiles at `stirred`. Each wave reads the tiles as they stood before it."""
    made: list[int] = []
    for number in range(1, _MOST_WAVES):
        changes = wave(step.state, stirred, rules)
        if not changes:
            if made and made[0] != made[-1]:
                step.emit(Cascade(len(made)))
            return
        step.keyframe()
        step.table = step.table.with_faces(changes, _wet=False)
        stirred = tuple(sorted(changes))
        step.emit(Painted(number, stirred))
        for cell in stirred:
            if changes[cell] in BRUSHES:
                made.append(number)
                step.emit(BrushMade(BRUSHES[changes[cell]], cell, mover))
    raise RecursionError("the paint never settles: a rule for `passes` or `absorbs` feeds itself for ever")


def wave(state: State[Board], stirred: Iterable[Cell], rules: Rules) -> dict[Cell, str]:
    """The tiles that change. Paint can only move, either way, over an edge of a tile that was stirred."""
    tiles, passes = state.table.tiles, rules.passes
    wet: dict[Cell, str] = {}
    for cell in stirred:
        mine = tiles[cell]
        for face, neighbour in enumerate(around(cell)):
            if neighbour in tiles:
                theirs, facing = tiles[neighbour], (face + 3) % 6
                here, there = mine[face], theirs[facing]
                if mine not in BRUSHES and (colour := passes(state, here, there, theirs in BRUSHES)) != here:
                    wet[cell] = _painted(wet.get(cell, mine), face, colour)
                if theirs not in BRUSHES and (colour := passes(state, there, here, mine in BRUSHES)) != there:
                    wet[neighbour] = _painted(wet.get(neighbour, theirs), facing, colour)
    changes, spared = {}, rules.unpaintable(state) if wet else ()
    for cell, faces in wet.items():
        if cell not in spared and (faces := rules.absorbs(state, cell, tiles[cell], faces)) != tiles[cell]:
            changes[cell] = faces
    return changes


def _painted(faces: str, face: int, colour: str) -> str:
    return faces[:face] + colour + faces[face + 1 :]
