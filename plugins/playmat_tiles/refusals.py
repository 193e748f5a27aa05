"""What no number of tiles could show."""

from __future__ import annotations

import playmat
from playmat.scene import Scene, Spot, Tile, lights_problem
from playmat_tiles.board import tiles_of
from playmat_tiles.packets import MOST_TILES
from playmat_tiles.roles import roles_of


def problem_with(scene: Scene) -> str | None:
    spots = [thing for thing in scene.things if isinstance(thing, Spot)]
    tiles = {thing.id for thing in scene.things if isinstance(thing, Tile)}
    picks = {gesture.pick for gesture in scene.gestures}
    if any(spot.face or (spot.colour and not tiles) or (spot.id in picks and not tiles & picks) for spot in spots):
        return "it is played on the empty cells of a hex board, where there is no tile to light or to press"
    needed = len(tiles_of(scene)) + sum(role.needed or role.waiting for role in roles_of(scene))
    if needed > MOST_TILES and not scene.arrange:
        return f"it needs {needed} tiles, and one cable serves {MOST_TILES} at most"
    return lights_problem(scene)


def refusal(host: playmat.Host, problem: str) -> playmat.SetupError:
    return playmat.SetupError(f"the tiles cannot show {host.title}: {problem}. Play it with another --renderer")
