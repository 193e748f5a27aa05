"""Guesses that guide a bot's search: who is ahead, and which moves are worth trying. No rule depends on them.

Moves are rated by their first wave of paint under the standard rules. A bot then tries the best through the rules
in force, so a house rule can make a guess poor, but never a move wrong.

Throughout, `ours` is a string of the digits of the seats on the bot's side.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence

import playmat
from playmat import Rules, State
from playmat_paintbrush.board import BLANK, BRUSHES, MOST_SEATS, Board, with_face
from playmat_paintbrush.hexes import OPPOSITE, Cell, around
from playmat_paintbrush.moves import Move, Moves, Place

_BRUSH_WORTH = 100
_FACES_WORTH = (0, 1, 3, 8, 20, 45, _BRUSH_WORTH)
"""What a tile is worth to a seat, by the number of its faces that have the seat's colour."""
_PASSED_ON_WORTH = 2
"""What it is worth to pass paint on to a blank face of another canvas."""
_MOVES_PER_TILE = 3
_MOST_MOVES = 12
_TALLY_OF_FACE = {str(seat): 10**seat for seat in range(MOST_SEATS)}
"""A tile's tally has a decimal digit for each seat's number of faces: 21 is one face of seat 0 and two of seat 1."""

Contact = tuple[int, str]
"""A side of an empty cell, and the face that lies against it."""
RatedMove = tuple[tuple[int, int], Cell, Cell]
"""((gain, turn), target, source), which sorts by the gain."""


@playmat.rule
def evaluate(state: State[Board], seat: int, rules: Rules) -> float:
    """Returns the lead over the best rival, in brushes and in canvases that are on the way to being brushes."""
    worth_of_tiles = map(_canvas_worth, state.table.tiles.values())
    paint = list(map(sum, zip(*worth_of_tiles, strict=True)))
    worth = [_BRUSH_WORTH * score + paint[player] for player, score in enumerate(rules.scores(state))]
    if rules.lowest_wins():
        worth = [-points for points in worth]
    own_worth = worth.pop(seat)
    lead: float = own_worth - max(worth, default=0)
    # This keeps any lead between -1000 and 1000.
    return 1000 * lead / (abs(lead) + 1000)


@playmat.rule
def progress(state: State[Board]) -> tuple[int, ...]:
    return state.table.brushes


@playmat.rule
def promising(state: State[Board], seat: int, rules: Rules) -> Sequence[playmat.Action]:
    """Returns the few moves of each tile that gain the seat's side the most paint."""
    board = state.table
    if state.phase == "placing":
        return [Place(cell) for cell in _cells_touching_most_canvases(board)]
    if state.phase != "moving":
        return ()

    own_side = next(side for side in rules.sides(state) if seat in side)
    rater = _MoveRater(board.tiles, ours="".join(map(str, own_side)))
    rated: list[RatedMove] = []
    same_tile_again: list[RatedMove] = []
    for source, _, turns in Moves(state, seat, rules).by_tile():
        moves = rater.best_moves(source, turns)
        if source == board.last_moved and moves:
            same_tile_again.append(moves.pop(0))
        rated += moves
    rated.sort(reverse=True)
    # Moving the same tile again may end the game, so even the shortest search must see one such move.
    best = rated[:1] + sorted(rated[1:2] + same_tile_again, reverse=True) + rated[2:]
    return [Move(source, target, turn) for (_, turn), target, source in best[:_MOST_MOVES]]


def _cells_touching_most_canvases(board: Board) -> list[Cell]:
    def canvases_touched(cell: Cell) -> int:
        tiles = [neighbour for neighbour in around(cell) if neighbour in board.tiles]
        return len([tile for tile in tiles if board.brush_at(tile) is None])

    return sorted(board.shore(), key=canvases_touched, reverse=True)[:_MOST_MOVES]


class _MoveRater:
    """Rates the moves on one board, from the faces that each empty cell touches."""

    def __init__(self, tiles: Mapping[Cell, str], ours: str) -> None:
        self._tiles = tiles
        self._ours = ours
        self._brush_contacts: dict[Cell, tuple[Contact, ...]] = {}
        self._canvas_contacts: dict[Cell, tuple[Contact, ...]] = {}
        for cell, faces in tiles.items():
            contacts = self._brush_contacts if faces in BRUSHES else self._canvas_contacts
            for side, face, neighbour in zip(OPPOSITE, faces, around(cell), strict=True):
                if neighbour not in tiles:
                    contacts[neighbour] = (*contacts.get(neighbour, ()), (side, face))
        self._brush_targets: dict[str, list[tuple[int, Cell]]] = {}

    def best_moves(self, source: Cell, turns: tuple[int, ...]) -> list[RatedMove]:
        """Returns the best few moves of one tile, best first."""
        faces = self._tiles[source]
        if faces in BRUSHES:
            return [((gain, turns[0]), target, source) for gain, target in self._best_brush_targets(faces[0])]

        # A canvas takes paint from another canvas only on a blank face.
        canvas_contacts = self._canvas_contacts_without(source) if BLANK in faces else {}
        # It does best against a brush, or against two other canvases at once.
        targets = list(self._brush_contacts)
        for target, contacts in canvas_contacts.items():
            if len(contacts) > 1 and target not in self._brush_contacts:
                targets.append(target)

        rated = []
        for target in targets:
            brushes = self._brush_contacts.get(target, ())
            canvases = canvas_contacts.get(target, ())
            rated.append((_best_turn(faces, turns, brushes, canvases, self._ours), target, source))
        return sorted(rated, reverse=True)[:_MOVES_PER_TILE]

    def _canvas_contacts_without(self, lifted: Cell) -> dict[Cell, tuple[Contact, ...]]:
        contacts = dict(self._canvas_contacts)
        for side, target in zip(OPPOSITE, around(lifted), strict=True):
            if target in contacts:
                contacts[target] = tuple([contact for contact in contacts[target] if contact[0] != side])
        return contacts

    def _best_brush_targets(self, colour: str) -> list[tuple[int, Cell]]:
        """Returns (gain, cell) for the cells where a brush of that colour gains most."""
        if colour not in self._brush_targets:
            rated = []
            for target, contacts in self._canvas_contacts.items():
                neighbours = around(target)
                gain = 0
                for side, _ in contacts:
                    gain += _gain_by_painting(self._tiles[neighbours[side]], OPPOSITE[side], colour, self._ours)
                rated.append((gain, target))
            self._brush_targets[colour] = sorted(rated, reverse=True)[:_MOVES_PER_TILE]
        return self._brush_targets[colour]


@functools.lru_cache(maxsize=16384)
def _canvas_worth(faces: str) -> tuple[int, ...]:
    """Returns what a canvas is worth to each seat. A brush is worth nothing here, as it is in the score."""
    if faces in BRUSHES:
        return (0,) * MOST_SEATS
    return tuple(_FACES_WORTH[faces.count(str(seat))] for seat in range(MOST_SEATS))


@functools.lru_cache(maxsize=16384)
def _tally(faces: str) -> int:
    return sum(_TALLY_OF_FACE.get(face, 0) for face in faces)


@functools.cache
def _lead(tally: int, ours: str) -> int:
    """Returns how much more a tile is worth to our side than to the others."""
    lead = 0
    for colour, place_value in _TALLY_OF_FACE.items():
        worth = _FACES_WORTH[tally // place_value % 10]
        lead += worth if colour in ours else -worth
    return lead


@functools.lru_cache(maxsize=16384)
def _gain_by_painting(faces: str, side: int, colour: str, ours: str) -> int:
    """Returns what our side gains when one face of a canvas gets that colour."""
    return _lead(_tally(with_face(faces, side, colour)), ours) - _lead(_tally(faces), ours)


@functools.lru_cache(maxsize=65536)
def _best_turn(
    faces: str, turns: tuple[int, ...], brushes: tuple[Contact, ...], canvases: tuple[Contact, ...], ours: str
) -> tuple[int, int]:
    """Returns (gain, turn) for the turn with which a canvas gains most among those neighbours."""
    tally_before = _tally(faces)
    tally_of = _TALLY_OF_FACE.get
    leads = []
    for turn in turns:
        tally = tally_before
        passed_on = 0
        for side, colour in brushes:
            tally += tally_of(colour, 0) - tally_of(faces[side - turn], 0)
        for side, colour in canvases:
            face = faces[side - turn]
            if face == BLANK:
                tally += tally_of(colour, 0)
            elif colour == BLANK:
                passed_on += _PASSED_ON_WORTH if face in ours else -_PASSED_ON_WORTH
        leads.append((_lead(tally, ours) + passed_on, turn))
    best_lead, best_turn = max(leads)
    return best_lead - _lead(tally_before, ours), best_turn
