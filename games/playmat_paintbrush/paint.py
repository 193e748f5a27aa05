"""How paint spreads, wave by wave."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

import playmat
from playmat import Rules, State, Step
from playmat_paintbrush.board import BRUSHES, Board, with_face
from playmat_paintbrush.hexes import OPPOSITE, Cell, around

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


def spread(step: Step[Board], changed: Iterable[Cell], rules: Rules, mover: int | None = None) -> None:
    """Lets paint spread from and to the tiles at `changed`, wave by wave, until it has settled."""
    waves_of_new_brushes: list[int] = []
    for wave in range(1, _MOST_WAVES):
        changes = _next_wave(step.state, changed, rules)
        if not changes:
            if len(set(waves_of_new_brushes)) > 1:
                step.emit(Cascade(len(waves_of_new_brushes)))
            return
        step.keyframe()
        step.table = step.table.with_faces(changes, _wet=False)
        changed = tuple(sorted(changes))
        step.emit(Painted(wave, changed))
        for cell in changed:
            if changes[cell] in BRUSHES:
                waves_of_new_brushes.append(wave)
                step.emit(BrushMade(BRUSHES[changes[cell]], cell, mover))
    raise RecursionError("the paint never settles: a rule for `passes` or `absorbs` feeds itself for ever")


def _next_wave(state: State[Board], changed: Iterable[Cell], rules: Rules) -> dict[Cell, str]:
    """Returns the new faces of the tiles that one wave paints. It reads every tile as it stood before the wave.

    Paint can pass only over an edge of a tile that has just changed, though in either direction.
    """
    tiles, passes = state.table.tiles, rules.passes
    painted: dict[Cell, str] = {}
    for cell in changed:
        own_faces = tiles[cell]
        is_brush = own_faces in BRUSHES
        for side, neighbour in enumerate(around(cell)):
            if neighbour not in tiles:
                continue
            their_faces = tiles[neighbour]
            their_side = OPPOSITE[side]
            own_face, their_face = own_faces[side], their_faces[their_side]
            touches_brush = their_faces in BRUSHES
            if not is_brush:
                colour = passes(state, own_face, their_face, touches_brush)
                if colour != own_face:
                    painted[cell] = with_face(painted.get(cell, own_faces), side, colour)
            if not touches_brush:
                colour = passes(state, their_face, own_face, is_brush)
                if colour != their_face:
                    painted[neighbour] = with_face(painted.get(neighbour, their_faces), their_side, colour)
    if not painted:
        return painted

    unpaintable = rules.unpaintable(state)
    changes = {}
    for cell, faces in painted.items():
        if cell not in unpaintable:
            absorbed = rules.absorbs(state, cell, tiles[cell], faces)
            if absorbed != tiles[cell]:
                changes[cell] = absorbed
    return changes
