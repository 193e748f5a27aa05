"""Placing and moving tiles, and the list of the moves that there are."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import overload

import attrs

import playmat
from playmat import Refused, Rules, State, Step
from playmat_paintbrush.board import Board, turned
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.paint import spread


@attrs.frozen
class Passed(playmat.Event):
    """House rules left a seat with no move, so it was skipped."""

    seat: int

    def __str__(self) -> str:
        return f"{playmat.who(self.seat)} has no move"


def _check_landing(board: Board, target: Cell, lifted: Cell | None) -> None:
    if target in board.tiles:
        raise Refused("occupied", f"there is already a tile at {target}")
    if not board.cluster.can_land(target, lifted):
        raise Refused("detached", f"{target} does not touch the other tiles")


@attrs.frozen
class Place(playmat.Action):
    """Put your first brush on an empty cell."""

    cell: Cell

    def check(self, state: State[Board]) -> None:
        _check_landing(state.table, self.cell, None)

    def apply(self, step: Step[Board], seat: int, rules: Rules) -> None:
        step.table = step.table.with_brush_placed(seat, self.cell)
        spread(step, [self.cell], rules, seat)
        step.next_turn()
        if not step.table.yet_to_place():
            step.enter("moving")


@attrs.frozen
class Move(playmat.Action):
    """Lift a tile, turn it by `turn` sixths clockwise, and put it on an empty cell."""

    source: Cell
    target: Cell
    turn: int

    def check(self, state: State[Board], seat: int, rules: Rules) -> None:
        board, source = state.table, self.source
        if not 0 <= self.turn <= 5:
            raise Refused("malformed", f"a turn is from 0 to 5, got {self.turn}")
        if source not in board.tiles:
            raise Refused("no-tile", f"there is no tile at {source}")
        if board.cluster.would_split(source):
            raise Refused("split", f"lifting {source} would split the shape")
        reason = rules.pinned(state, seat, source)
        if reason:
            raise Refused("vetoed", str(reason))
        if self.target == source:
            raise Refused("not-moved", "turning a tile on its own cell is not a move")
        _check_landing(board, self.target, source)
        allowed = rules.turns(state, seat)
        faces = board.tiles[source]
        # A forbidden turn is accepted if it gives the same faces as one that is allowed.
        if self.turn not in allowed and all(turned(faces, turn) != turned(faces, self.turn) for turn in allowed):
            raise Refused("vetoed", "the tile may not be turned that way")

    def apply(self, step: Step[Board], rules: Rules) -> None:
        step.table = step.table.with_tile_moved(self.source, self.target, self.turn)
        spread(step, (self.target,), rules, step.turn)
        step.next_turn()


@functools.lru_cache(maxsize=32768)
def _distinct_turns(faces: str, turns: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the lowest of each set of turns that give the same faces."""
    lowest: dict[str, int] = {}
    for turn in sorted(turns):
        lowest.setdefault(turned(faces, turn), turn)
    return tuple(lowest.values())


Lift = tuple[Cell, int, tuple[int, ...], int]
"""A tile that may be lifted: (cell, the bits of the cells where it may land, distinct turns, number of moves)."""


class Moves(Sequence[Move]):
    """A seat's moves. There are about 500 on 12 tiles, so each is made only when it is asked for."""

    __slots__ = ("_length", "_lifts", "_rules", "_seat", "_state")

    def __init__(self, state: State[Board], seat: int, rules: Rules) -> None:
        self._state = state
        self._seat = seat
        self._rules = rules
        self._length: int | None = None

    def __bool__(self) -> bool:
        # One loose tile that is not pinned answers this without counting the moves.
        state, seat, rules = self._state, self._seat, self._rules
        cluster = state.table.cluster
        if cluster.loose:
            loose_cell = cluster.frame.cell[cluster.loose.bit_length()]
            if not rules.pinned(state, seat, loose_cell):
                return bool(rules.turns(state, seat))
        return len(self) > 0

    def __len__(self) -> int:
        if self._length is None:
            return self._find_lifts()
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        # Indexing a range deals with slices, negative numbers and numbers that are too large.
        indexes = range(self._length or len(self))
        if isinstance(index, slice):
            return [self[number] for number in indexes[index]]
        index = indexes[index]
        for source, landings, turns, move_count in self._lifts:
            if index < move_count:
                landing_index, turn_index = divmod(index, len(turns))
                # Landings count from the highest bit, so clear the bits below the wanted one and take the lowest.
                for _ in range(landings.bit_count() - 1 - landing_index):
                    landings &= landings - 1
                lowest_bit = landings & -landings
                target = self._state.table.cluster.frame.cell[lowest_bit.bit_length()]
                return Move(source, target, turns[turn_index])
            index -= move_count
        raise IndexError(index)

    def __iter__(self) -> Iterator[Move]:
        for source, targets, turns in self.by_tile():
            for target in targets:
                for turn in turns:
                    yield Move(source, target, turn)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} moves>"

    def by_tile(self) -> Iterator[tuple[Cell, Iterator[Cell], tuple[int, ...]]]:
        """Yields each tile that may be lifted, with where it may go and how it may be turned."""
        if len(self) == 0:
            return
        frame = self._state.table.cluster.frame
        for source, landings, turns, _ in self._lifts:
            yield source, frame.cells(landings), turns

    def _find_lifts(self) -> int:
        """Works out which tiles may be lifted, and returns the number of moves."""
        # This is the game's busiest loop, so all that it reads is put into local names first.
        state, seat, pinned = self._state, self._seat, self._rules.pinned
        board = state.table
        cluster = board.cluster
        frame, _, shore, touching_one, loose, has_hole = cluster
        tiles, bit, neighbours = board.tiles, frame.bit, frame.neighbours
        allowed_turns = tuple(self._rules.turns(state, seat))

        lifts: list[Lift] = []
        length = 0
        if allowed_turns:
            for cell in board.order:
                is_free = bit[cell] & loose or (has_hole and not cluster.would_split(cell))
                if is_free and not pinned(state, seat, cell):
                    # It cannot land where the only tile that it would touch is itself.
                    landings = shore ^ (touching_one & neighbours[cell])
                    turns = _distinct_turns(tiles[cell], allowed_turns)
                    move_count = landings.bit_count() * len(turns)
                    lifts.append((cell, landings, turns, move_count))
                    length += move_count
        self._lifts = lifts
        self._length = length
        return length
