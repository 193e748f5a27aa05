"""A stand-in for scores: something on the table that each seat has a number of.

The dice left in each cup and the tricks that each seat has taken are such numbers. A game with no scores may have one
that tells its winners, and a game that scores only after a deal may have one that foretells those points.
"""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence, Sized
from typing import Any, NamedTuple

from playmat import State

_FEWEST_CLEAR_WINS = 3
_FEWEST_DEALS = 8
_LEAST_CORRELATION = 0.5


class Tally(NamedTuple):
    field: str
    """The field of the table that has an item for each seat."""
    part: str | None
    """The field of that item which counts, if the item has fields."""
    sign: int
    """1 if more is better, and -1 if less is."""

    def scores(self, state: State[Any]) -> Sequence[float]:
        """Returns each seat's number such that more is better, or none if the table does not hold them just now."""
        items = getattr(state.table, self.field, None)
        if not isinstance(items, list | tuple) or len(items) != state.seats:
            return ()
        return [self.sign * _amount(getattr(item, self.part, None) if self.part else item) for item in items]


def find_tally(endings: Sequence[State[Any]]) -> Tally | None:
    """Returns the tally that best tells the winners of these finished games, if any does."""
    tallies = _possible_tallies(endings[0].table) if endings else ()
    clear_wins = {tally: _clear_wins(tally, endings) for tally in tallies}
    best = max(clear_wins, key=clear_wins.__getitem__, default=None)
    return best if best and clear_wins[best] >= _FEWEST_CLEAR_WINS else None


def find_forecast(deals: Sequence[tuple[State[Any], Sequence[float]]]) -> Tally | None:
    """Returns the tally that best foretells the points, given the last state of each deal and what each seat gained."""
    tallies = _possible_tallies(deals[0][0].table) if len(deals) >= _FEWEST_DEALS else ()
    correlations = {tally: _correlation(tally, deals) for tally in tallies}
    best = max(correlations, key=correlations.__getitem__, default=None)
    return best if best and correlations[best] >= _LEAST_CORRELATION else None


def _possible_tallies(table: object) -> Iterator[Tally]:
    for field in _fields_of(table):
        items = getattr(table, field)
        if isinstance(items, list | tuple) and items:
            for part in _fields_of(items[0]) or (None,):
                yield Tally(field, part, 1)
                yield Tally(field, part, -1)


def _clear_wins(tally: Tally, endings: Sequence[State[Any]]) -> int:
    """Returns in how many of the games a winner led every loser, or 0 if a loser ever led every winner.

    A tie is no fault, since a game may end before it has taken the loser's last die off the table.
    """
    count = 0
    for state in endings:
        assert state.result
        winners, scores = state.result.winners, tally.scores(state)
        of_winners = [score for seat, score in enumerate(scores) if seat in winners]
        of_losers = [score for seat, score in enumerate(scores) if seat not in winners]
        if of_winners and of_losers:
            if max(of_winners) < max(of_losers):
                return 0
            count += max(of_winners) > max(of_losers)
    return count


def _correlation(tally: Tally, deals: Sequence[tuple[State[Any], Sequence[float]]]) -> float:
    numbers = [number for state, _ in deals for number in tally.scores(state)]
    try:
        return statistics.correlation(numbers, [gain for _, gains in deals for gain in gains])
    except statistics.StatisticsError:  # The numbers are all alike, or some are missing.
        return 0


def _fields_of(value: object) -> tuple[str, ...]:
    """Named tuples, attrs classes and dataclasses all list their fields for the `match` statement."""
    return getattr(value, "__match_args__", ())


def _amount(item: object) -> float:
    if isinstance(item, int | float):
        return item
    return len(item) if isinstance(item, Sized) else 0
