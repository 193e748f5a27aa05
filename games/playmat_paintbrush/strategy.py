"""Guesses that guide a bot's search: who is ahead, and which moves are worth trying. No rule depends on them.

Moves are rated by their first wave of paint under the standard rules. A bot then tries the best through the rules
in force, so a house rule can make a guess poor, but never a move wrong.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence

import playmat
from playmat import Rules, State
from playmat_paintbrush.board import BLANK, BRUSHES, Board
from playmat_paintbrush.hexes import Cell, around
from playmat_paintbrush.moves import Move, Moves, Place

_BRUSH_WORTH = 100
_FACES_WORTH = (0, 1, 3, 8, 20, 45, _BRUSH_WORTH)
"""What so many faces of one colour on a tile are worth."""
_PASSED_ON_WORTH = 2
_MOVES_A_TILE = 3
_MOST_MOVES = 12
_FACING = (3, 4, 5, 0, 1, 2)
"""The side of a neighbour that each face touches."""
_TALLIES = {"0": 1, "1": 10, "2": 100, "3": 1000}
"""A tile's tally has a decimal digit for the number of faces of each seat."""

Contact = tuple[int, str]
"""A side of an empty cell, and the face that lies against it."""
Rated = tuple[tuple[int, int], Cell, Cell]
"""What a move gains and its turn; its target; its source."""


@playmat.rule
def evaluate(state: State[Board], seat: int, rules: Rules) -> float:
    """The lead over the best rival, in brushes and in faces that are on the way to being one."""
    board, seats = state.table, range(state.seats)
    paint = map(sum, zip(*map(_worth, board.tiles.values()), strict=True))
    worth = [_BRUSH_WORTH * rules.score(state, one) + painted for one, painted in zip(seats, paint, strict=False)]
    lead: float = worth.pop(seat) - max(worth)
    return 1000 * lead / (abs(lead) + 1000)


@playmat.rule
def progress(state: State[Board]) -> tuple[int, ...]:
    return state.table.brushes


@playmat.rule
def promising(state: State[Board], seat: int, rules: Rules) -> Sequence[playmat.Action]:
    """The few moves of each tile that gain the seat's side the most paint."""
    board = state.table
    if state.phase != "moving":
        return [Place(cell) for cell in _most_touching(board)] if state.phase == "placing" else ()
    ours = next("".join(map(str, side)) for side in rules.sides(state) if seat in side)
    shore = _Shore(board.tiles, ours)
    rated: list[Rated] = []
    again: list[Rated] = []
    for source, _, turns in Moves(state, seat, rules).by_tile():
        moves = shore.best_moves(source, turns)
        if source == board.last_moved:
            again, moves = moves[:1], moves[1:]
        rated += moves
    rated.sort(reverse=True)
    # Moving the same tile again may end the game, so even the shortest search must see one such move.
    best = [*sorted(rated[:2] + again, reverse=True), *rated[2:]][:_MOST_MOVES]
    return [Move(source, target, turn) for (_, turn), target, source in best]


def _most_touching(board: Board) -> list[Cell]:
    def canvases(cell: Cell) -> int:
        return sum(one in board.tiles and board.brush_at(one) is None for one in around(cell))

    return sorted(board.shore(), key=canvases, reverse=True)[:_MOST_MOVES]


class _Shore:
    """What each empty cell beside the shape touches."""

    def __init__(self, tiles: Mapping[Cell, str], ours: str) -> None:
        self._tiles, self._ours = tiles, ours
        self._brushes: dict[Cell, tuple[Contact, ...]] = {}
        self._canvases: dict[Cell, tuple[Contact, ...]] = {}
        for cell, faces in tiles.items():
            contacts = self._brushes if faces in BRUSHES else self._canvases
            for side, colour, neighbour in zip(_FACING, faces, around(cell), strict=True):
                if neighbour not in tiles:
                    contacts[neighbour] = (*contacts.get(neighbour, ()), (side, colour))
        self._strokes: dict[str, list[tuple[int, Cell]]] = {}

    def best_moves(self, source: Cell, turns: tuple[int, ...]) -> list[Rated]:
        faces, ours, brushes = self._tiles[source], self._ours, self._brushes
        if faces in BRUSHES:
            return [((gain, turns[0]), target, source) for gain, target in self._best_strokes(faces[0])]
        if BLANK not in faces:
            rated = [(_landing(faces, turns, wet, (), ours), target, source) for target, wet in brushes.items()]
        else:
            canvases = dict(self._canvases)
            for side, target in zip(_FACING, around(source), strict=True):
                if target in canvases:
                    canvases[target] = tuple([contact for contact in canvases[target] if contact[0] != side])
            # It does best against a brush, or against two other canvases at once.
            targets = {
                **brushes,
                **{cell: () for cell, met in canvases.items() if len(met) > 1 and cell not in brushes},
            }
            rated = [
                (_landing(faces, turns, wet, canvases.get(target, ()), ours), target, source)
                for target, wet in targets.items()
            ]
        return sorted(rated, reverse=True)[:_MOVES_A_TILE]

    def _best_strokes(self, colour: str) -> list[tuple[int, Cell]]:
        """Where a brush of that colour gains most."""
        if colour not in self._strokes:
            tiles, ours, rated = self._tiles, self._ours, []
            for target, contacts in self._canvases.items():
                gain, neighbours = 0, around(target)
                for side, _ in contacts:
                    gain += _stroke(tiles[neighbours[side]], _FACING[side], colour, ours)
                rated.append((gain, target))
            self._strokes[colour] = sorted(rated, reverse=True)[:_MOVES_A_TILE]
        return self._strokes[colour]


@functools.lru_cache(maxsize=16384)
def _worth(faces: str) -> tuple[int, ...]:
    return tuple(0 if faces in BRUSHES else _FACES_WORTH[faces.count(digit)] for digit in "0123")


@functools.lru_cache(maxsize=16384)
def _tally(faces: str) -> int:
    return sum(_TALLIES.get(face, 0) for face in faces)


@functools.cache
def _lead(tally: int, ours: str) -> int:
    return sum(_FACES_WORTH[tally // one % 10] * (1 if digit in ours else -1) for digit, one in _TALLIES.items())


@functools.lru_cache(maxsize=16384)
def _stroke(faces: str, face: int, colour: str, ours: str) -> int:
    """What a brush of that colour gains against one face of a canvas."""
    return _lead(_tally(faces[:face] + colour + faces[face + 1 :]), ours) - _lead(_tally(faces), ours)


@functools.lru_cache(maxsize=65536)
def _landing(
    faces: str, turns: tuple[int, ...], brushes: tuple[Contact, ...], canvases: tuple[Contact, ...], ours: str
) -> tuple[int, int]:
    """The most that a canvas gains among those neighbours, and with which turn."""
    before, tally_of, gains = _tally(faces), _TALLIES.get, []
    for turn in turns:
        tally, passed_on = before, 0
        for side, colour in brushes:
            tally += tally_of(colour, 0) - tally_of(faces[side - turn], 0)
        for side, colour in canvases:
            if (face := faces[side - turn]) == BLANK:
                tally += tally_of(colour, 0)
            elif colour == BLANK:
                passed_on += _PASSED_ON_WORTH if face in ours else -_PASSED_ON_WORTH
        gains.append((_lead(tally, ours) + passed_on, turn))
    best, turn = max(gains)
    return best - _lead(before, ours), turn
