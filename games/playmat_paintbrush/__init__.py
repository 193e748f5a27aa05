"""The hex-tile game: spread your paint, and turn the most tiles into brushes."""

import playmat
from playmat_paintbrush import hookspecs, positions, strategy, teaching, turns, verdicts, views, words
from playmat_paintbrush.board import BLANK, Board
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.moves import Move, Passed, Place
from playmat_paintbrush.paint import BrushMade, Cascade, Painted
from playmat_paintbrush.phrases import phrases as _phrases  # noqa: F401  # The loader finds it here.
from playmat_paintbrush.scoring import first_to
from playmat_paintbrush.setup import Arrange, Colour, Options

__all__ = ["BLANK", "Board", "BrushMade", "Cascade", "Cell", "Move", "Painted", "Passed", "Place", "first_to"]

_game = playmat.Game(
    "paintbrush",
    players=range(2, 5),
    featured=True,
    options=Options,
    how_to_play=(
        "Place your brush, then take turns to move any tile to another cell, turning it as you like. The rest "
        "must stay in one piece. A brush paints every face that it touches, and paint passes on to blank faces. "
        "A tile with six faces of your colour is your brush for good. Most brushes wins."
    ),
    phases=[
        playmat.Phase("placing", allows=[Place, Colour, Arrange], to="moving"),
        playmat.Phase("moving", allows=[Move]),
    ],
    modules=[hookspecs, turns, verdicts, strategy, positions, views, words, teaching],
)
