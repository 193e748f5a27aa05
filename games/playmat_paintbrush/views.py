"""The scene of a game of Paintbrush. Nothing in it is secret."""

from __future__ import annotations

from collections.abc import Iterator

import playmat
from playmat import Rules, State
from playmat import scene as show
from playmat_paintbrush.board import BLANK, BRUSHES, Board
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.moves import Move, Moves, Place

_COLOURS = {
    colour.name: colour
    for colour in (
        show.Colour("red", (255, 84, 84), (255, 0, 0), 0),
        show.Colour("blue", (64, 140, 255), (0, 40, 255), 1),
        show.Colour("yellow", (255, 214, 64), (255, 190, 0), 2),
        show.Colour("green", (40, 205, 140), (0, 255, 0), 3),
        show.Colour("purple", (200, 110, 255), (255, 0, 200), 4),
        show.Colour("cyan", (130, 235, 245), (0, 255, 255), 5),
    )
}

_HANDLE = ((0.78, -0.96), (0.9, -0.98), (0.98, -0.9), (0.96, -0.78), (0.22, 0.14), (-0.14, -0.22))
_FERRULE = ((-0.2, -0.14), (0.14, 0.2), (-0.02, 0.38), (-0.38, 0.02))
_BRISTLES = (
    *((-0.45, 0.09), (-0.09, 0.45), (-0.13, 0.62), (-0.26, 0.79), (-0.46, 0.91), (-0.72, 0.96)),
    *((-0.98, 0.92), (-0.84, 0.78), (-0.78, 0.58), (-0.74, 0.36), (-0.62, 0.18)),
)
_BRUSH = show.Glyph("brush", (_HANDLE, _FERRULE, _BRISTLES), "✎", "spin")


@playmat.rule
def scene(state: State[Board], rules: Rules) -> show.Scene:
    board, seat, placing = state.table, state.turn or 0, state.phase == "placing"
    colours = [_COLOURS[name] for name in board.colours]

    def tile(number: int, cell: Cell | None, faces: str) -> show.Tile:
        lit = tuple(None if face == BLANK else colours[int(face)] for face in faces)
        return show.Tile(f"tile-{number}", cell, lit, _BRUSH if faces in BRUSHES else None, BRUSHES.get(faces))

    waiting = range(seat, state.seats) if placing else ()
    loose = [tile(len(board.order) + one - seat, None, str(one) * 6) for one in waiting]
    tiles = [tile(number, cell, board.tiles[cell]) for number, cell in enumerate(board.order)]
    spots = [show.Spot(_spot(cell), cell) for cell in board.shore()]
    targets = {spot.id: str(spot.cell) for spot in spots}
    if placing:
        open_cells = frozenset(_spot(one.cell) for one in rules.legal_actions(state, seat) if isinstance(one, Place))
        gestures = [show.Gesture(seat, "place {target}", loose[0].id, targets, hints=open_cells)]
        gestures += [show.Gesture(one, "colour next", loose[one - seat].id, label="colour") for one in waiting]
    else:
        gestures = list(_lifts(state, seat, targets, rules)) if state.phase == "moving" else []
    scores = [rules.score(state, one) for one in range(state.seats)]
    return show.Scene(
        things=(*tiles, *loose, *spots),
        gestures=tuple(gestures),
        badges=tuple(
            show.Badge(one, f"{score} {'brush' if score == 1 else 'brushes'}", colours[one])
            for one, score in enumerate(scores)
        ),
        prompt=f"{playmat.who(seat)}: " + ("place your brush; click it to change colour" if placing else "move a tile"),
        arrange="arrange {cells}" if placing and seat == 0 else None,
    )


def _spot(cell: Cell) -> str:
    return f"spot-{cell}"


def _lifts(state: State[Board], seat: int, targets: dict[str, str], rules: Rules) -> Iterator[show.Gesture]:
    """A gesture for every tile, since a wrong move must be possible; the hints say which are right."""
    legal = rules.legal_actions(state, seat)
    places: dict[Cell, set[Cell]] = {cell: set() for cell in state.table.order}
    if isinstance(legal, Moves):
        places |= {source: set(cells) for source, cells, _ in legal.by_tile()}
    else:
        for move in legal:
            if isinstance(move, Move):
                places[move.source].add(move.target)
    ids = {cell: _spot(cell) for cell in state.table.shore()}
    turns = set(rules.turns(state, seat)) != {0}
    for number, (source, cells) in enumerate(places.items()):
        hints = frozenset([ids[cell] for cell in cells])
        yield show.Gesture(seat, f"move {source} {{target}} {{turn}}", f"tile-{number}", targets, turns, hints=hints)
