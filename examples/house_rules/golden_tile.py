"""One tile is golden, and as a brush it counts for three."""

import attrs

import playmat
from playmat import State
from playmat.scene import Colour, Mark, Scene, Tile
from playmat_paintbrush import Board, Cell, Move

GOLD = Colour("gold", (255, 200, 40), (255, 160, 0))

# The memory is the cell of the golden tile, which is drawn by lot once the brushes are down.
variant = playmat.Variant("golden-tile", games=["paintbrush"])


@playmat.rule
def after_action(step: playmat.Step[Board], action: playmat.Action, memory: Cell | None) -> None:
    if isinstance(action, Move) and action.source == memory:
        step.remember(variant, action.target)
    elif memory is None and step.phase == "moving":
        canvases = [cell for cell in step.table.tiles if step.table.brush_at(cell) is None]
        if canvases:
            step.remember(variant, step.random.choice(canvases))


@playmat.rule
def score(state: State[Board], seat: int, memory: Cell | None, result: int) -> int:
    if memory is not None and state.table.brush_at(memory) == seat:
        return result + 2  # The brush has already been counted once.
    return result


@playmat.rule
def score_unit() -> tuple[str, str]:
    return "point", "points"


@playmat.rule
def scene(memory: Cell | None, result: Scene) -> Scene:
    marks = list(result.marks)
    for thing in result.things:
        if isinstance(thing, Tile) and memory is not None and thing.cell == memory:
            marks.append(Mark(thing.id, "x3", GOLD))
    return attrs.evolve(result, marks=tuple(marks))
