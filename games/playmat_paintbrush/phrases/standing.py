"""Paintbrush's standing rules: what may be lifted, how paint spreads, and who wins."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import Result, Rules, SetupError, State, Step, This
from playmat_paintbrush.board import BLANK, CANVAS, Board, brush_faces
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.phrases.declaration import phrases
from playmat_paintbrush.scoring import best_seats, first_to, side_score
from playmat_paintbrush.setup import Options, count_problem, first_board

# Moving


@phrases.rule("Nobody may lift their own brush", hook="pinned")
def own_brush_stays(state: State[Board], seat: int, cell: Cell) -> str | None:
    return "you may not lift your own brush" if state.table.brush_at(cell) == seat else None


@phrases.rule("Nobody may lift a brush", "Brushes may not be lifted", "Brushes may not be moved", hook="pinned")
def brushes_stay(state: State[Board], cell: Cell) -> str | None:
    return "a brush may not be lifted" if state.table.brush_at(cell) is not None else None


@phrases.rule("Nobody may lift a blank tile", hook="pinned")
def blank_tiles_stay(state: State[Board], cell: Cell) -> str | None:
    return "a blank tile may not be lifted" if state.table.tiles[cell] == CANVAS else None


@phrases.rule("Nobody may lift a tile with {number:1..6=4} or more faces of another player's colour", hook="pinned")
def painted_tiles_stay(state: State[Board], seat: int, cell: Cell, number: int) -> str | None:
    faces = state.table.tiles[cell]
    if any(faces.count(str(other)) >= number for other in range(state.seats) if other != seat):
        return "that tile has too much of another player's paint"
    return None


@phrases.rule(
    "{player} [has|have] brushes that nobody else may lift",
    "Nobody else may lift the brushes of {player}",
    hook="pinned",
)
def brushes_of_one_stay(state: State[Board], seat: int, cell: Cell, player: int | None) -> str | None:
    if player not in (None, seat) and state.table.brush_at(cell) == player:
        return "that is not your brush"
    return None


@phrases.rule("{player} may not turn tiles", hook="turns")
def no_turning_for_one(seat: int, player: int | None, result: Sequence[int]) -> Sequence[int]:
    return [0] if seat == player else result


@phrases.rule(
    "A tile may be turned by {number:1..2} [step|steps] at most", hook="turns", sets="steps", like="no-turning"
)
def small_turns(number: int, result: Sequence[int]) -> list[int]:
    return [turn for turn in result if min(turn, 6 - turn) <= number]


# Painting


@phrases.rule("Only brushes spread paint", hook="passes")
def only_brushes_paint(face: str, from_brush: bool, result: str) -> str:
    return result if from_brush else face


@phrases.rule("Brushes paint only blank faces", "Paint cannot be painted over", hook="passes")
def no_painting_over(face: str, result: str) -> str:
    return result if face == BLANK else face


@phrases.rule(
    "A tile with {number:3..5=5} faces of one colour becomes a brush", hook="absorbs", sets="faces for a brush"
)
def fewer_faces(state: State[Board], number: int, result: str) -> str:
    for seat in range(state.seats):
        result = fewer_faces_for_one(seat, number, result)
    return result


@phrases.rule("{player} [needs|need] only {number:3..5=5} faces for a brush", hook="absorbs", sets="faces of {player}")
def fewer_faces_for_one(player: int | None, number: int, result: str) -> str:
    if player is not None and result.count(str(player)) >= number:
        return brush_faces(player)
    return result


@phrases.rule(
    "The game is played with {number:6..40=12} tiles", "There are {number} tiles", hook="set_up", sets="tiles"
)
def tile_count(step: Step[Board], number: int, this: This, result: Board) -> Board:
    if problem := count_problem(number, step.seats):
        raise SetupError(f'the house rule "{this.text}" cannot be played: {problem}')
    return first_board(Options(tiles=number), step.seats)._replace(colours=result.colours)


# Winning


def _decided_in_a_race(state: State[Board], rules: Rules, result: Sequence[int] | None) -> Sequence[int] | None:
    """A race to the brushes goes to the leader only while the score is the number of brushes."""
    return result if rules.score_counts(state) == "brushes" and len(rules.sides(state)) == state.seats else None


def _instructions(this: This, result: str) -> str:
    return f"{result} {this.text}"


@phrases.rule(
    "The first to {number:2..30=4} brushes wins",
    "First to {number} brushes wins",
    "The first player to {number} brushes wins",
    hook="outcome",
    also={"decided": _decided_in_a_race, "instructions": _instructions},
    sets="race",
    like="first-to",
)
def first_to_wins(state: State[Board], number: int, result: Result | None) -> Result | None:
    winners = first_to(state.table, number)
    return Result(winners, "first-to") if winners else result


@phrases.rule(
    "The first to {number:2..30=4} brushes loses",
    hook="outcome",
    also={"instructions": _instructions},
    sets="race",
    like="first-to",
)
def first_to_loses(state: State[Board], number: int, rules: Rules, result: Result | None) -> Result | None:
    losers = first_to(state.table, number)
    if not losers:
        return result
    return Result([seat for side in rules.sides(state) if set(side).isdisjoint(losers) for seat in side], "house-rule")


@phrases.rule("Equal scores share the win", "A tie is shared", hook="leaders")
def ties_are_shared(state: State[Board], rules: Rules) -> list[int]:
    sides = rules.sides(state)
    scores = {seat: side_score(state, side, rules) for side in sides for seat in side}
    best = scores[best_seats(state, sides, rules)[0]]
    return [seat for seat, score in scores.items() if score == best]
