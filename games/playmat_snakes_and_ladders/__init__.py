"""Roll the die, climb the ladders, dodge the snakes, and be the first on square 100."""

import playmat
from playmat_snakes_and_ladders import hookspecs, positions, race, views, words
from playmat_snakes_and_ladders.moving import Climbed, Landed, Moved, Overshot, Slid, move, put
from playmat_snakes_and_ladders.phrases import phrases as _phrases  # noqa: F401  # The loader finds it here.
from playmat_snakes_and_ladders.race import Roll
from playmat_snakes_and_ladders.table import Table

__all__ = ["Climbed", "Landed", "Moved", "Overshot", "Roll", "Slid", "Table", "move", "put"]

_game = playmat.Game(
    "snakes-and-ladders",
    title="Snakes and Ladders",
    players=range(2, 7),
    actions=[Roll],
    modules=[hookspecs, race, positions, views, words],
)
