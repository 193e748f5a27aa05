"""The trick game: keep clear of the hearts and the queen of spades."""

import playmat
from playmat_hearts import deal, hookspecs, positions, scoring, strategy, teaching, tricks, views, words
from playmat_hearts.deal import Pass
from playmat_hearts.phrases import phrases as _phrases  # noqa: F401  # The loader finds it here.
from playmat_hearts.scoring import Add, HandScored, MoonShot, Subtract
from playmat_hearts.table import Table
from playmat_hearts.tricks import Play, TrickTaken

__all__ = ["Add", "HandScored", "MoonShot", "Pass", "Play", "Subtract", "Table", "TrickTaken"]

_game = playmat.Game(
    "hearts",
    players=[3, 4],
    secrets=True,
    phases=[
        playmat.Phase("pass", allows=[Pass], at_once=True, to="play"),
        playmat.Phase("play", allows=[Play], to=["moon", "scores"]),
        playmat.Phase("moon", allows=[Add, Subtract], to="scores"),
        # The last trick of a hand stays in view for this long.
        playmat.Phase("scores", lasts_ms=3500, then="pass"),
    ],
    modules=[hookspecs, deal, tricks, scoring, positions, views, words, teaching, strategy],
)
