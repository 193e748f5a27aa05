"""Roll five dice up to three times, and fill the 13 boxes of your score sheet."""

import playmat
from playmat_five_dice import hookspecs, positions, turns, views, words
from playmat_five_dice.bots import easy as _easy  # noqa: F401  # The loader finds these here.
from playmat_five_dice.bots import hard as _hard  # noqa: F401
from playmat_five_dice.bots import normal as _normal  # noqa: F401
from playmat_five_dice.boxes import LOWER, UPPER, Box
from playmat_five_dice.phrases import phrases as _phrases  # noqa: F401
from playmat_five_dice.table import Table
from playmat_five_dice.turns import BonusEarned, Keep, Roll, Score, Scored

__all__ = ["LOWER", "UPPER", "BonusEarned", "Box", "Keep", "Roll", "Score", "Scored", "Table"]

_game = playmat.Game(
    "five-dice",
    title="Five Dice",
    players=range(1, 7),
    phases=[
        # A box cannot be filled before the first roll. It is allowed here so that the refusal can say why.
        playmat.Phase("rolling", allows=[Roll, Score], to="choosing"),
        playmat.Phase("choosing", allows=[Keep, Score], to="rolling"),
    ],
    modules=[hookspecs, turns, positions, views, words],
)
