"""What a house rule can change in Paintbrush. The body of each hook is the standard rule.

A face is one character: "." for blank, or the digit of a seat. The hooks that every game has are in
`playmat/hookspecs.py`.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Literal

import playmat
from playmat import Rules, State
from playmat.scene import Tile
from playmat_paintbrush import scoring
from playmat_paintbrush.board import BLANK, Board
from playmat_paintbrush.hexes import Cell

# Moving


@playmat.hook(combine="first")
def pinned(state: State[Board], seat: int, cell: Cell) -> str | None:
    """Why the seat may not lift the tile at `cell`. The shape must stay in one piece whatever this says."""


@playmat.hook
def turns(state: State[Board], seat: int) -> Sequence[int]:
    """The turns, in sixths clockwise from 0 to 5, that the seat may give the tile that it moves."""
    return (0, 1, 2, 3, 4, 5)


# Painting


@playmat.hook
def passes(state: State[Board], face: str, touching: str, from_brush: bool) -> str:
    """What a canvas's `face` becomes when it meets the face `touching`. Nothing ever paints a brush."""
    return touching if from_brush or face == BLANK else face


@playmat.hook
def absorbs(state: State[Board], cell: Cell, before: str, after: str) -> str:
    """The six faces of the canvas at `cell` at the end of a wave in which paint passed to it."""
    return after


@playmat.hook(late=True)
def unpaintable(state: State[Board]) -> Collection[Cell]:
    """The cells of the canvases that take no paint. The game ends without them."""
    return ()


# Scoring


@playmat.hook
def score(state: State[Board], seat: int) -> int:
    """The seat's score."""
    return state.table.brushes[seat]


@playmat.hook(late=True)
def score_counts(state: State[Board]) -> Literal["brushes", "faces"] | None:
    """Says that `score` is the seat's number of "brushes" or of "faces", or with `None` that it is something else."""
    return "brushes"


@playmat.hook
def leaders(state: State[Board], rules: Rules) -> Sequence[int]:
    """Who wins if the game ends now: the side with the best score, and among equals whoever got there first."""
    return scoring.best_seats(state, rules.sides(state), rules)


# Showing


@playmat.hook(late=True)
def score_unit(state: State[Board], rules: Rules) -> tuple[str, str]:
    """The word for a score of one, and for several. The standard rule follows `score_counts`, or says points."""
    return scoring.standard_unit(state, rules)


@playmat.hook(late=True)
def tile_look(state: State[Board], cell: Cell, tile: Tile) -> Tile:
    """How the tile at `cell` looks, in every renderer. Change the `faces` or the `emblem` of the usual `tile`."""
    return tile
