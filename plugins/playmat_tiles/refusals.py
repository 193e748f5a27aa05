"""What no number of tiles could show."""

from __future__ import annotations

import playmat
from playmat.scene import Scene, Spot, Tile, lights_problem
from playmat_tiles.board import tiles_of
from playmat_tiles.packets import MOST_TILES
from playmat_tiles.roles import roles_of


def problem_with(scene: Scene) -> str | None:
    """Returns why the scene cannot be played on tiles, or `None` if it can."""
    if _is_played_on_spots(scene):
        return "it is played on the empty cells of a hex board, where there is no tile to light or to press"
    needed = len(tiles_of(scene)) + sum(1 for role in roles_of(scene) if role.needed or role.waiting)
    if needed > MOST_TILES and not scene.arrange:
        return f"it needs {needed} tiles, and one cable serves {MOST_TILES} at most"
    return lights_problem(scene)


def _is_played_on_spots(scene: Scene) -> bool:
    """Returns whether spots are more than places to put a tile: they show something, or are pressed."""
    spots = [thing for thing in scene.things if isinstance(thing, Spot)]
    tile_ids = {thing.id for thing in scene.things if isinstance(thing, Tile)}
    picks = {gesture.pick for gesture in scene.gestures}
    if any(spot.face for spot in spots):
        return True
    if not tile_ids and any(spot.colour for spot in spots):
        return True
    return tile_ids.isdisjoint(picks) and any(spot.id in picks for spot in spots)


def refusal(host: playmat.Host, problem: str) -> playmat.SetupError:
    return playmat.SetupError(f"the tiles cannot show {host.title}: {problem}. Play it with another --renderer")
