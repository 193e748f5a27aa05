"""What can set a house rule off in Paintbrush, and the conditions that can go with it."""

from __future__ import annotations

from playmat import Action, Event, Refused, State, Step, This
from playmat_paintbrush.board import Board
from playmat_paintbrush.moves import Move, Passed
from playmat_paintbrush.paint import BrushMade
from playmat_paintbrush.phrases.declaration import phrases


@phrases.when("a player makes a brush")
def makes_a_brush(event: Event) -> bool:
    return isinstance(event, BrushMade) and event.mover == event.seat


@phrases.when("a player is given a brush by another player's move")
def is_given_a_brush(event: Event) -> bool:
    return isinstance(event, BrushMade) and event.mover not in (None, event.seat)


def _start_counting(step: Step[Board], this: This) -> None:
    """This comes before the move's events."""
    step.remember(this, 0)


@phrases.when("a player makes {number:2..5} brushes in one move", also={"after_action": _start_counting})
def makes_brushes(step: Step[Board], event: Event, number: int, this: This, memory: int) -> bool:
    if not makes_a_brush(event):
        return False
    step.remember(this, memory + 1)
    return memory + 1 == number


@phrases.when("a player moves a tile")
def moves_a_tile(action: Action) -> bool:
    return isinstance(action, Move)


@phrases.when("a player puts a tile beside {number:2..5=3} or more others")
def puts_beside(state: State[Board], action: Action, number: int) -> bool:
    if not isinstance(action, Move):
        return False
    return len([cell for cell in action.target.neighbours if cell in state.table.tiles]) >= number


@phrases.when("a player tries to split the shape", needs_people=True)
def tries_to_split(refusal: Refused) -> bool:
    return refusal.code == "split"


@phrases.when("a player has no move")
def has_no_move(event: Event) -> bool:
    return isinstance(event, Passed)


@phrases.condition("{players} [has|have] at least {number:2..30=3} brushes")
def has_at_least(state: State[Board], players: tuple[int, ...], number: int) -> bool:
    return all(state.table.brushes[seat] >= number for seat in players)


@phrases.condition("{players} [has|have] fewer than {number:2..30=3} brushes")
def has_fewer(state: State[Board], players: tuple[int, ...], number: int) -> bool:
    return all(state.table.brushes[seat] < number for seat in players)


@phrases.condition("the tile that moved last is a brush")
def moved_tile_is_a_brush(state: State[Board]) -> bool:
    board = state.table
    return board.last_moved is not None and board.brush_at(board.last_moved) is not None
