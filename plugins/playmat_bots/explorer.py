"""What every search needs: a way through the rules that counts positions, and what an ending is worth to a side."""

from __future__ import annotations

from collections.abc import Generator, Hashable, Iterator, Sequence
from typing import Any, TypeVar

from playmat import Action, Refused, Sight, State

T = TypeVar("T")
Thought = Generator[None, None, T]
"""A search yields now and then, so that a frame never waits for it."""
Shares = Sequence[float]
"""Each side's share of a win, from 0 to 1."""

_WAIT_MS = 1000
_MOST_WAITS = 10


class Explorer:
    def __init__(self, sight: Sight, state: State[Any]) -> None:
        self.sight, self.rules, self.dice = sight, sight.rules, sight.random
        self.spent = 0
        """Positions, and not time, so that a seed gives the same game on every machine."""
        self.sides: Sequence[Sequence[int]] = self.rules.sides(state)
        self.side_of = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        self.side = self.side_of[sight.seat]

    def is_ours(self, seat: int) -> bool:
        return self.side_of[seat] == self.side

    def choices(self, state: State[Any]) -> tuple[State[Any], int, Sequence[Action]]:
        """The next state in which a seat can act, that seat and its actions. A timed pause is waited out."""
        if (turn := state.turn) is not None and (actions := self.rules.legal_actions(state, turn)):
            return state, turn, actions
        for _ in range(_MOST_WAITS):
            if state.result:
                break
            for seat in range(state.seats):
                if actions := self.rules.legal_actions(state, seat):
                    return state, seat, actions
            self.spent += 1
            state = self.rules.advance(state, _WAIT_MS)
        return state, 0, ()

    def some(self, actions: Sequence[Action], most: int) -> Iterator[Action]:
        """At most so many, in random order. Each is looked up only when it is wanted, as the list may be lazy."""
        count, moved = len(actions), dict[int, int]()
        for place in range(min(count, max(most, 1))):
            pick = self.dice.randint(place, count - 1)
            yield actions[moved.get(pick, pick)]
            moved[pick] = moved.get(place, place)

    def after(self, state: State[Any], seat: int, action: Action) -> State[Any] | None:
        """Where an action leads by the state's own luck, or `None` if it is refused."""
        self.spent += 1
        try:
            return self.rules.apply(state, seat, action)
        except Refused:
            return None

    def outcomes(self, state: State[Any], seat: int, action: Action) -> list[State[Any]]:
        """As `Sight.outcomes`, with none for an action that is refused."""
        try:
            states = self.sight.outcomes(state, seat, action)
        except Refused:
            states = []
        self.spent += len(states) or 1
        return states

    def evaluate(self, state: State[Any], side: int) -> float:
        """How good an unfinished game is for a side. A game's `evaluate` need not know who plays together."""
        evaluate, seats = self.rules.evaluate, self.sides[side]
        if len(seats) == 1:
            return float(evaluate(state, seats[0]))
        return float(sum(evaluate(state, one) * (1 if one in seats else -1) for one in self.side_of) / state.seats)

    def shares(self, winners: Sequence[int]) -> list[float]:
        """Each side's share of the win. A game that nobody wins is a tie, unless all play together."""
        won = {self.side_of[seat] for seat in winners}
        if not won and len(self.sides) > 1:
            won = set(range(len(self.sides)))
        return [1 / len(won) if side in won else 0.0 for side in range(len(self.sides))]


def key_of(value: Any) -> Hashable:
    """A game's actions and tables need not be hashable."""
    try:
        hash(value)
    except TypeError:
        return repr(value)
    return value  # type: ignore[no-any-return]
