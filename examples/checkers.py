"""Jump over the other side's pieces until it has no move left."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

import playmat
from playmat import Acted, Refused, Result, State, Step
from playmat.scene import Cell, Mark, Scene, board, chequers, disc

SIZE = 8
MEN_EACH = 12
QUIET_MOVES = 80
"""A draw comes after forty moves each in which only kings move and nothing is taken."""
FORWARD = (-1, 1)
"""For each seat, the change of row when one of its men steps forward. Row 0 is at the top."""
LAST_ROW = (0, SIZE - 1)
"""For each seat, the row in which its men are crowned."""


class Piece(NamedTuple):
    seat: int
    is_king: bool = False


def is_on_board(cell: Cell) -> bool:
    return 0 <= cell.column < SIZE and 0 <= cell.row < SIZE


@attrs.frozen
class Table:
    pieces: Mapping[Cell, Piece]
    jumping: Cell | None = None
    """The piece that has jumped and must jump again."""
    quiet: int = 0
    """How many moves running have been made by kings, with nothing taken."""

    def count(self, seat: int) -> int:
        return len(self.cells_of(seat))

    def cells_of(self, seat: int) -> list[Cell]:
        return [cell for cell, piece in self.pieces.items() if piece.seat == seat]

    def moves(self, seat: int) -> list["Move"]:
        """Returns the legal moves. If there is a jump, only jumps are legal."""
        moves = list(self.steps_and_jumps(seat))
        jumps = [move for move in moves if move.over]
        return jumps or moves

    def steps_and_jumps(self, seat: int) -> Iterator["Move"]:
        sources = [self.jumping] if self.jumping else self.cells_of(seat)
        for cell in sources:
            yield from self.moves_of(cell)

    def moves_of(self, cell: Cell) -> Iterator["Move"]:
        """Yields the steps and jumps of one piece, whether or not another piece must jump."""
        piece = self.pieces[cell]
        directions = (-1, 1) if piece.is_king else (FORWARD[piece.seat],)
        for down in directions:
            for across in (-1, 1):
                target = Cell(cell.column + across, cell.row + down)
                neighbour = self.pieces.get(target)
                if neighbour and neighbour.seat != piece.seat:
                    target = Cell(target.column + across, target.row + down)
                if target not in self.pieces and is_on_board(target):
                    yield Move(cell, target)


@attrs.frozen
class Move(playmat.Action):
    """One step or one jump. A multiple jump is several moves in one turn."""

    source: Cell
    target: Cell

    @property
    def over(self) -> Cell | None:
        """The cell that it jumps over, or `None` if it is a step."""
        source, target = self.source, self.target
        if abs(source.row - target.row) != 2:
            return None
        return Cell((source.column + target.column) // 2, (source.row + target.row) // 2)

    def check(self, state: State[Table], seat: int, rules: playmat.Rules) -> None:
        # playmat keeps its latest list, so this is quick when a bot tries one move after another.
        if self in rules.legal_actions(state, seat):
            return
        table = state.table
        piece = table.pieces.get(self.source)
        if piece is None or piece.seat != seat:
            raise Refused("not-yours", "move a piece of your own")
        if self not in table.moves_of(self.source):
            way = "diagonally" if piece.is_king else "diagonally forwards"
            raise Refused("no-way", f"that piece moves {way}, to a free square")
        if self not in table.moves(seat):
            raise Refused("must-jump", "go on jumping with the same piece" if table.jumping else "you must jump")

    def apply(self, step: Step[Table], seat: int) -> None:
        pieces = dict(step.table.pieces)
        piece = pieces.pop(self.source)
        step.reveal(self)  # The scene marks it until the next move.
        if self.over:
            del pieces[self.over]
        is_crowned = not piece.is_king and self.target.row == LAST_ROW[seat]
        pieces[self.target] = Piece(seat, is_king=piece.is_king or is_crowned)

        is_quiet = piece.is_king and not self.over
        step.table = Table(pieces, quiet=step.table.quiet + 1 if is_quiet else 0)

        # After a jump the same piece must jump again if it can, unless it has just been crowned.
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
    dark = [Cell(column, row) for row in range(SIZE) for column in range(SIZE) if (column + row) % 2 == 1]
    pieces = {}
    for cell in dark[-MEN_EACH:]:
        pieces[cell] = Piece(seat=0)
    for cell in dark[:MEN_EACH]:
        pieces[cell] = Piece(seat=1)
    return Table(pieces)


@playmat.rule
def from_position(position: dict[str, Any]) -> Table:
    """`rows` from the top: `r` and `b` are the men of seats 0 and 1, capitals are kings, and `.` is empty."""
    rows = position.get("rows")
    if not isinstance(rows, list) or len(rows) != SIZE:
        raise playmat.SetupError("position.rows must be a list of eight rows")
    pieces = {}
    for row, letters in enumerate(rows):
        if not isinstance(letters, str) or not re.fullmatch("[rbRB.]{8}", letters):
            raise playmat.SetupError(f"position.rows: row {row} must be eight of r, b, R, B and .")
        for column, letter in enumerate(letters):
            if letter != ".":
                seat = 0 if letter in "rR" else 1
                pieces[Cell(column, row)] = Piece(seat, is_king=letter.isupper())
    return Table(pieces)


@playmat.rule
def actions(state: State[Table], seat: int) -> list[Move]:
    return state.table.moves(seat)


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    seat = state.turn or 0
    if not any(state.table.steps_and_jumps(seat)):
        return Result([1 - seat], "no-move")
    if state.table.quiet >= QUIET_MOVES:
        return Result([0, 1], "draw")
    return None


@playmat.rule
def evaluate(state: State[Table], seat: int) -> float:
    """Tells the bots how far the seat is ahead."""
    lead = 0
    for cell, piece in state.table.pieces.items():
        if piece.seat == seat:
            lead += worth(piece, cell)
        else:
            lead -= worth(piece, cell)
    return lead


def worth(piece: Piece, cell: Cell) -> int:
    """A man is worth more as it nears the far row, and a king more again."""
    if piece.is_king:
        return 50
    rows_to_go = abs(cell.row - LAST_ROW[piece.seat])
    return 37 - rows_to_go


@playmat.rule
def rule_of_thumb(state: State[Table], seat: int, actions: list[playmat.Action]) -> Move | None:
    """A bot with no time to think keeps out of harm's way, and moves its men before its kings."""
    table = state.table
    moves = [action for action in actions if isinstance(action, Move)]
    return min(moves, key=lambda move: (is_exposed(table, move), table.pieces[move.source].is_king), default=None)


def is_exposed(table: Table, move: Move) -> bool:
    """Returns whether an enemy could jump over the piece where it lands."""
    seat, target = table.pieces[move.source].seat, move.target
    for down in (-1, 1):
        for across in (-1, 1):
            enemy = table.pieces.get(Cell(target.column - across, target.row - down))
            if enemy and enemy.seat != seat and (enemy.is_king or FORWARD[enemy.seat] == down):
                landing = Cell(target.column + across, target.row + down)
                if landing == move.source or (is_on_board(landing) and landing not in table.pieces):
                    return True
    return False


@playmat.rule
def note(state: State[Table]) -> str | None:
    moves_each = math.ceil((QUIET_MOVES - state.table.quiet) / 2)
    if 0 < moves_each <= 10:
        return f"Moves left before a draw: {moves_each}"
    return None


@playmat.rule
def scene(state: State[Table], rules: playmat.Rules) -> Scene:
    table = state.table
    seat = state.turn or 0
    # Asking `rules`, and not the table, leaves out any move that a house rule forbids.
    moves = [action for action in rules.legal_actions(state, seat) if isinstance(action, Move)]
    if table.jumping:
        task = "jump again"
    elif any(move.over for move in moves):
        task = "you must jump"
    else:
        task = "move a piece"
    shown = board(
        {cell: disc(piece.seat, crowned=piece.is_king) for cell, piece in table.pieces.items()},
        columns=SIZE,
        rows=SIZE,
        colours=chequers(SIZE, SIZE),
        has_sides=True,
        action="move {cell} {target}",
        seat=seat,
        moves=[(move.source, move.target) for move in moves],
        status=[f"{table.count(owner)} left" for owner in (0, 1)],
        prompt=f"{playmat.who(seat)}: {task}",
    )
    last_move = state.revealed
    if last_move is None:
        return shown
    marks = tuple(Mark(f"cell-{cell.column},{cell.row}") for cell in (last_move.source, last_move.target))
    return attrs.evolve(shown, marks=marks)


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    if isinstance(subject, Acted) and isinstance(subject.action, Move):
        deed = "took a piece" if subject.action.over else "moved a piece"
        return f"{playmat.who(subject.seat)} {deed}"
    if isinstance(subject, Result) and subject.reason == "no-move":
        winner = subject.winners[0]
        loser = 1 - winner
        if state.table.count(loser) == 0:
            return f"{playmat.who(winner)} took the last piece, and won"
        return f"{playmat.who(winner)} left no move to make, and won"
    if isinstance(subject, Result) and subject.reason == "draw":
        return "A draw: nothing was taken in forty moves"
    return None
