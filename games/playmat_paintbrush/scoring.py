"""Who is ahead, by how much, and what the score counts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from playmat import Rules, State
from playmat_paintbrush.board import Board

Side = Sequence[int]
Counted = Literal["brushes", "faces"]
Unit = tuple[str, str]
"""The word for one, and the word for several."""

BRUSH_UNIT = ("brush", "brushes")
_UNITS: dict[Counted | None, Unit] = {"brushes": BRUSH_UNIT, "faces": ("face", "faces"), None: ("point", "points")}


def side_score(state: State[Board], side: Side, rules: Rules) -> int:
    scores: Sequence[int] = rules.scores(state)
    return sum(scores[seat] for seat in side)


def best_seats(state: State[Board], sides: Iterable[Side], rules: Rules) -> list[int]:
    """Returns the seats of the best of these sides, by the score in force."""
    scores = rules.scores(state)
    if rules.lowest_wins():
        scores = [-score for score in scores]
    return best_seats_by(scores, state.table, sides)


def best_seats_by(scores: Sequence[int], board: Board, sides: Iterable[Side]) -> list[int]:
    """Returns the seats of the side with the best total of `scores`. Among equals, the first to get there is best."""
    ranks = {}
    for side in sides:
        total = sum(scores[seat] for seat in side)
        reached = max(board.reached[seat] for seat in side)
        for seat in side:
            ranks[seat] = (total, -reached)
    best = max(ranks.values(), default=None)
    return sorted(seat for seat, rank in ranks.items() if rank == best)


def first_to(board: Board, brushes: int) -> list[int]:
    """Returns whoever got to that many brushes first, or nobody if no seat has that many."""
    if max(board.brushes) < brushes:
        return []
    return best_seats_by(board.brushes, board, [[seat] for seat in range(len(board.brushes))])


def tie_holders(state: State[Board], rules: Rules) -> Sequence[int]:
    """Returns the seats that would win now, if another side has the same score. Otherwise it returns none."""
    leaders: Sequence[int] = rules.leaders(state)
    if not leaders:
        return ()
    scores = {seat: side_score(state, side, rules) for side in rules.sides(state) for seat in side}
    other_scores = [score for seat, score in scores.items() if seat not in leaders]
    return leaders if scores[leaders[0]] in other_scores else ()


def what_is_counted(state: State[Board], rules: Rules) -> Counted | None:
    """Returns what the score is a count of, or `None` if a variant changes the score and does not say."""
    for variant in rules.variants:
        changes_the_score = variant.has_rule("score") or variant.has_rule("scores")
        if changes_the_score and not variant.has_rule("score_counts"):
            return None
    counted: Counted | None = rules.score_counts(state)
    return counted


def standard_unit(state: State[Board], rules: Rules) -> Unit:
    return _UNITS[what_is_counted(state, rules)]


def with_unit(score: int, unit: Unit) -> str:
    """Returns a text such as "1 brush" or "3 brushes"."""
    singular, plural = unit
    return f"{score} {singular if score == 1 else plural}"
