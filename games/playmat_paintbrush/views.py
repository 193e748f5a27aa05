"""The scene of a game of Paintbrush. Nothing in it is secret."""

from __future__ import annotations

from collections.abc import Iterator

import playmat
from playmat import Rules, State, who
from playmat import scene as show
from playmat_paintbrush import art
from playmat_paintbrush.board import Board, turned
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.moves import Move, Moves, Place
from playmat_paintbrush.scoring import amount, tie_holders, total

_PLACING = ("drag the tiles into any shape, then place your brush", "place your brush")


@playmat.rule
def scene(state: State[Board], rules: Rules) -> show.Scene:
    board, seat, placing = state.table, state.turn or 0, state.phase == "placing"
    waiting = range(seat, state.seats) if placing else ()
    loose = [art.tile(f"tile-{len(board.order) + one - seat}", None, str(one) * 6, board.colours) for one in waiting]
    tiles = [
        rules.tile_look(state, cell, art.tile(f"tile-{number}", cell, board.tiles[cell], board.colours))
        for number, cell in enumerate(board.order)
    ]
    spots = [show.Spot(_spot(cell), cell) for cell in board.shore()]
    targets = {spot.id: str(spot.cell) for spot in spots}
    if placing:
        open_cells = frozenset(_spot(one.cell) for one in rules.legal_actions(state, seat) if isinstance(one, Place))
        gestures = [show.Gesture(seat, "place {target}", loose[0].id, targets, hints=open_cells)]
        gestures += [show.Gesture(one, "colour next", loose[one - seat].id, label="Change colour") for one in waiting]
    else:
        gestures = list(_lifts(state, seat, targets, rules)) if state.phase == "moving" else []
    return show.Scene(
        things=(*tiles, *loose, *spots),
        gestures=tuple(gestures),
        badges=tuple(_badges(state, rules)),
        prompt=f"{who(seat)}: " + (_PLACING[seat > 0] if placing else "move a tile"),
        arrange="arrange {cells}" if placing and seat == 0 else None,
        marks=tuple(show.Mark(tile.id) for tile in tiles if tile.cell == board.last_moved),
    )


@playmat.rule
def note(state: State[Board], rules: Rules) -> str | None:
    if len(sides := rules.sides(state)) == state.seats:
        return None
    unit = rules.score_unit(state)
    return ". ".join(f"Team {n}: {amount(total(state, side, rules), unit)}" for n, side in enumerate(sides, start=1))


def _badges(state: State[Board], rules: Rules) -> Iterator[show.Badge]:
    unit, holders = rules.score_unit(state), tie_holders(state, rules)
    for seat, colour in enumerate(state.table.colours):
        text = amount(rules.score(state, seat), unit) + ", holds the tie" * (seat in holders)
        yield show.Badge(seat, text, art.COLOURS[colour])


def _spot(cell: Cell) -> str:
    return f"spot-{cell}"


def _lifts(state: State[Board], seat: int, targets: dict[str, str], rules: Rules) -> Iterator[show.Gesture]:
    """A gesture for every tile, since a wrong move must be possible; the hints say which are right."""
    board, legal = state.table, rules.legal_actions(state, seat)
    places: dict[Cell, set[Cell]] = {cell: set() for cell in board.order}
    listed: dict[Cell, set[int]] = {cell: set() for cell in board.order}
    if isinstance(legal, Moves):
        places |= {source: set(cells) for source, cells, _ in legal.by_tile()}
    else:
        for move in legal:
            if isinstance(move, Move):
                places[move.source].add(move.target)
                listed[move.source].add(move.turn)
    ids = {cell: _spot(cell) for cell in board.shore()}
    turns = sorted(set(rules.turns(state, seat)))
    for number, (source, cells) in enumerate(places.items()):
        # A veto may forbid more turns than the `turns` rule does.
        ways_round = {turned(board.tiles[source], turn) for turn in listed[source]}
        allowed = tuple(turn for turn in turns if not ways_round or turned(board.tiles[source], turn) in ways_round)
        yield show.Gesture(
            seat,
            f"move {source} {{target}} {{turn}}",
            f"tile-{number}",
            targets,
            turns != [0],
            hints=frozenset([ids[cell] for cell in cells]),
            allowed_turns=allowed if 0 < len(allowed) < 6 else None,
        )
