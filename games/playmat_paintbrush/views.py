"""The scene of a game of Paintbrush. Nothing in it is secret."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import playmat
from playmat import Rules, State, who
from playmat import scene as show
from playmat_paintbrush import art
from playmat_paintbrush.board import Board, brush_faces, turned
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.moves import Move, Moves, Place
from playmat_paintbrush.scoring import side_score, tie_holders, with_unit


@playmat.rule
def scene(state: State[Board], rules: Rules) -> show.Scene:
    board = state.table
    seat = state.turn or 0
    tiles = [
        rules.tile_look(state, cell, art.tile(_tile_id(board.number_of(cell)), cell, board.tiles[cell], board.colours))
        for cell in board.order
    ]
    spots = [show.Spot(_spot_id(cell), cell) for cell in board.shore()]
    targets = {spot.id: str(spot.cell) for spot in spots}

    unplaced: dict[int, show.Tile] = {}
    gestures: list[show.Gesture] = []
    task = "move a tile"
    arrange = None
    if state.phase == "placing":
        unplaced = _unplaced_brushes(state, seat)
        gestures += _placing_gestures(state, seat, unplaced, targets, rules)
        task = "place your brush"
        if board.is_untouched():
            task = "drag the tiles into any shape, then place your brush"
            arrange = "arrange {cells}"
    elif state.phase == "moving":
        gestures += _moving_gestures(state, seat, targets, rules)

    return show.Scene(
        things=(*tiles, *unplaced.values(), *spots),
        gestures=tuple(gestures),
        badges=tuple(_badges(state, rules)),
        prompt=f"{who(seat)}: {task}",
        arrange=arrange,
        marks=tuple(show.Mark(tile.id) for tile in tiles if tile.cell == board.last_moved),
    )


@playmat.rule
def note(state: State[Board], rules: Rules) -> str | None:
    """Gives the teams' scores, if there are teams."""
    sides = rules.sides(state)
    if len(sides) == state.seats:
        return None
    unit = rules.score_unit(state)
    scores = [with_unit(side_score(state, side, rules), unit) for side in sides]
    return ". ".join(f"Team {number}: {score}" for number, score in enumerate(scores, start=1))


def _badges(state: State[Board], rules: Rules) -> Iterator[show.Badge]:
    unit = rules.score_unit(state)
    holders = tie_holders(state, rules)
    for seat, colour in enumerate(state.table.colours):
        text = with_unit(rules.scores(state)[seat], unit)
        if seat in holders:
            text += ", holds the tie"
        yield show.Badge(seat, text, art.COLOURS[colour])


def _tile_id(number: int) -> str:
    return f"tile-{number}"


def _spot_id(cell: Cell) -> str:
    return f"spot-{cell}"


def _unplaced_brushes(state: State[Board], first_seat: int) -> dict[int, show.Tile]:
    """Returns the brush of each seat that has yet to place it, with the id that it will have on the board."""
    board = state.table
    brushes = {}
    in_order = sorted(board.yet_to_place(), key=lambda seat: (seat - first_seat) % state.seats)
    for number, seat in enumerate(in_order, start=len(board.order) + len(board.removed)):
        brushes[seat] = art.tile(_tile_id(number), None, brush_faces(seat), board.colours)
    return brushes


def _placing_gestures(
    state: State[Board], seat: int, unplaced: dict[int, show.Tile], targets: dict[str, str], rules: Rules
) -> Iterator[show.Gesture]:
    legal = rules.legal_actions(state, seat)
    hints = frozenset(_spot_id(action.cell) for action in legal if isinstance(action, Place))
    if seat in unplaced:  # While its paint spreads, a brush is down and the turn has yet to pass.
        yield show.Gesture(seat, "place {target}", unplaced[seat].id, targets, hints=hints)
    for owner, brush in unplaced.items():
        yield show.Gesture(owner, "colour next", brush.id, label="Change colour")


def _moving_gestures(state: State[Board], seat: int, targets: dict[str, str], rules: Rules) -> Iterator[show.Gesture]:
    """Yields a gesture for every tile, since a wrong move must be possible. The hints say which moves are right."""
    board = state.table
    legal = rules.legal_actions(state, seat)
    legal_targets: dict[Cell, set[Cell]] = {cell: set() for cell in board.order}
    listed_turns: dict[Cell, set[int]] = {cell: set() for cell in board.order}
    if isinstance(legal, Moves):
        # No house rule has changed the list, so there is no need to make each of its moves.
        for source, cells, _ in legal.by_tile():
            legal_targets[source] = set(cells)
    else:
        for action in legal:
            if isinstance(action, Move):
                legal_targets[action.source].add(action.target)
                listed_turns[action.source].add(action.turn)

    spot_ids = {cell: _spot_id(cell) for cell in board.shore()}
    turns = sorted(set(rules.turns(state, seat)))
    may_turn = turns != [0]
    for source in board.order:
        yield show.Gesture(
            seat,
            f"move {source} {{target}} {{turn}}",
            _tile_id(board.number_of(source)),
            targets,
            may_turn,
            hints=frozenset([spot_ids[cell] for cell in legal_targets[source]]),
            allowed_turns=_allowed_turns(board.tiles[source], turns, listed_turns[source]),
        )


def _allowed_turns(faces: str, turns: Sequence[int], listed_turns: set[int]) -> tuple[int, ...] | None:
    """Returns the turns that a gesture offers, or `None` for all six."""
    if listed_turns:
        # A veto may forbid more than the `turns` rule does. Of turns that give the same faces, only one is listed.
        legal_faces = {turned(faces, turn) for turn in listed_turns}
        turns = [turn for turn in turns if turned(faces, turn) in legal_faces]
    return tuple(turns) if 0 < len(turns) < 6 else None
