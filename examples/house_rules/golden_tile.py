"""One tile is golden, and as a brush it counts for three."""

import attrs

import playmat
from playmat import State
from playmat.scene import Colour, Mark, Scene, Tile
from playmat_paintbrush import Board, Cell, Move

GOLD = Colour("gold", (255, 200, 40), (255, 160, 0))

# It remembers where the tile lies. It is drawn by lot once the brushes are down.
variant = playmat.Variant("golden-tile", games=["paintbrush"])


@playmat.rule
def after_action(step: playmat.Step[Board], action: playmat.Action, memory: Cell | None) -> None:
    if isinstance(action, Move) and action.source == memory:
        step.remember(variant, action.target)
    elif memory is None and step.phase == "moving":
        canvases = [cell for cell in step.table.tiles if step.table.brush_at(cell) is None]
        step.remember(variant, step.random.choice(canvases) if canvases else None)


@playmat.rule
def score(state: State[Board], seat: int, memory: Cell | None, result: int) -> int:
    return result + 2 * (memory is not None and state.table.brush_at(memory) == seat)


@playmat.rule
def score_unit() -> tuple[str, str]:
    return "point", "points"


@playmat.rule
def scene(memory: Cell | None, result: Scene) -> Scene:
    golden = [tile.id for tile in result.things if isinstance(tile, Tile) and memory and tile.cell == memory]
    return attrs.evolve(result, marks=(*result.marks, *(Mark(tile, "x3", GOLD) for tile in golden)))
