"""Jump over the other side's pieces until it has no move left."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

import playmat
from playmat import Refused, Result, State, Step
from playmat.scene import Cell, Scene, board, chequers, disc

SIZE = 8
QUIET_MOVES = 80
"""A draw comes after forty moves each in which only kings move and nothing is taken."""
FORWARD = (-1, 1)
LAST_ROW = (0, SIZE - 1)


class Piece(NamedTuple):
    seat: int
    is_king: bool = False


@attrs.frozen
class Table:
    pieces: Mapping[Cell, Piece]
    jumping: Cell | None = None
    """The piece that has jumped and must jump again."""
    quiet: int = 0

    def count(self, seat: int) -> int:
        return sum(piece.seat == seat for piece in self.pieces.values())

    def moves(self, seat: int) -> list["Move"]:
        own = [self.jumping] if self.jumping else [cell for cell, piece in self.pieces.items() if piece.seat == seat]
        moves = [move for cell in own for move in self.moves_of(cell)]
        return [move for move in moves if move.over] or moves

    def moves_of(self, cell: Cell) -> Iterator["Move"]:
        piece = self.pieces[cell]
        for down in FORWARD if piece.is_king else [FORWARD[piece.seat]]:
            for across in (-1, 1):
                target = Cell(cell.column + across, cell.row + down)
                if (other := self.pieces.get(target)) and other.seat != piece.seat:
                    target = Cell(target.column + across, target.row + down)
                if target not in self.pieces and 0 <= target.column < SIZE and 0 <= target.row < SIZE:
                    yield Move(cell, target)


@attrs.frozen
class Move(playmat.Action):
    """One step or one jump. A multiple jump is several moves in one turn."""

    source: Cell
    target: Cell

    @property
    def over(self) -> Cell | None:
        """The cell that it jumps."""
        (x, y), (to_x, to_y) = self.source, self.target
        return Cell((x + to_x) // 2, (y + to_y) // 2) if abs(y - to_y) == 2 else None

    def check(self, state: State[Table], seat: int) -> None:
        table = state.table
        if (piece := table.pieces.get(self.source)) is None or piece.seat != seat:
            raise Refused("not-yours", "move a piece of your own")
        if self not in table.moves_of(self.source):
            way = "diagonally" if piece.is_king else "diagonally forwards"
            raise Refused("no-way", f"that piece moves {way}, to a free square")
        if self not in table.moves(seat):
            raise Refused("must-jump", "go on jumping with the same piece" if table.jumping else "you must jump")

    def apply(self, step: Step[Table], seat: int) -> None:
        piece = step.table.pieces[self.source]
        is_crowned = not piece.is_king and self.target.row == LAST_ROW[seat]
        pieces = {cell: one for cell, one in step.table.pieces.items() if cell not in (self.source, self.over)}
        pieces[self.target] = Piece(seat, piece.is_king or is_crowned)
        step.table = Table(pieces, quiet=step.table.quiet + 1 if piece.is_king and not self.over else 0)
        if self.over and not is_crowned and any(move.over for move in step.table.moves_of(self.target)):
            step.table = Table(pieces, jumping=self.target)
        else:
            step.next_turn()


game = playmat.Game(
    "checkers",
    actions=[Move],
    how_to_play="Move a piece one square diagonally forwards, or jump over an enemy to take it. If you can jump you "
    "must, and go on jumping while you can. A piece that reaches the far row is crowned, and may go backwards too. "
    "You lose when you cannot move. Forty moves each by kings alone, with nothing taken, are a draw.",
)


@playmat.rule
def set_up() -> Table:
    dark = [Cell(column, row) for row in range(SIZE) for column in range(SIZE) if (column + row) % 2]
    return Table(dict.fromkeys(dark[-12:], Piece(0)) | dict.fromkeys(dark[:12], Piece(1)))


@playmat.rule
def from_position(position: dict[str, Any]) -> Table:
    """`rows` from the top: `r` and `b` are the men of seats 0 and 1, capitals are kings, and `.` is empty."""
    rows, kinds = position.get("rows"), {"r": Piece(0), "b": Piece(1), "R": Piece(0, True), "B": Piece(1, True)}
    if not isinstance(rows, list) or len(rows) != SIZE or not all(re.fullmatch("[rbRB.]{8}", str(row)) for row in rows):
        raise playmat.SetupError("position.rows must be eight rows, each eight of r, b, R, B and .")
    return Table({Cell(x, y): kinds[mark] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in kinds})


@playmat.rule
def actions(state: State[Table], seat: int) -> list[Move]:
    return state.table.moves(seat)


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    seat = state.turn or 0
    if not state.table.moves(seat):
        return Result([1 - seat], "no-move")
    return Result([0, 1], "draw") if state.table.quiet >= QUIET_MOVES else None


@playmat.rule
def evaluate(state: State[Table], seat: int) -> float:
    """A man is worth more as it nears the far row, and a king more again."""
    return sum(
        (1 if piece.seat == seat else -1) * (50 if piece.is_king else 37 - abs(cell.row - LAST_ROW[piece.seat]))
        for cell, piece in state.table.pieces.items()
    )


@playmat.rule
def note(state: State[Table]) -> str | None:
    left = (QUIET_MOVES - state.table.quiet + 1) // 2
    return f"Moves left before a draw: {left}" if 0 < left <= 10 else None


@playmat.rule
def scene(state: State[Table], rules: playmat.Rules) -> Scene:
    table, seat = state.table, state.turn or 0
    moves = [move for move in rules.legal_actions(state, seat) if isinstance(move, Move)]
    task = "jump again" if table.jumping else "you must jump" if any(move.over for move in moves) else "move a piece"
    return board(
        {cell: disc(piece.seat, crowned=piece.is_king) for cell, piece in table.pieces.items()},
        columns=SIZE,
        rows=SIZE,
        colours=chequers(SIZE, SIZE),
        has_sides=True,
        action="move {cell} {target}",
        seat=seat,
        moves=[(move.source, move.target) for move in moves],
        status=[f"{table.count(one)} left" for one in (0, 1)],
        prompt=f"{playmat.who(seat)}: {task}",
    )


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    if isinstance(subject, Result) and subject.reason == "no-move":
        (winner,) = subject.winners
        how = "left no move to make" if state.table.count(1 - winner) else "took the last piece"
        return f"{playmat.who(winner)} {how}, and won"
    if isinstance(subject, Result) and subject.reason == "draw":
        return "A draw: nothing was taken in forty moves"
    return None
