"""What every search needs: a way through the rules that counts positions, and what an ending is worth to a side."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from typing import Any, TypeVar

from playmat import Action, Dice, Refused, Sight, State

T = TypeVar("T")
Search = Generator[None, None, T]
"""A computation that returns a `T`. It yields now and then, so that a frame never waits for it."""
Shares = Sequence[float]
"""Each side's share of a win, from 0 to 1."""

_WAIT_MS = 1000
_MOST_WAITS = 10


class Explorer:
    """Tries actions out for one bot's choice. A side is a team, or a seat that plays alone."""

    def __init__(self, sight: Sight, state: State[Any], dice: Dice) -> None:
        self.sight = sight
        self.rules = sight.rules
        self.dice = dice
        self.positions_tried = 0
        """Effort is counted in positions and not in time, so that a seed gives the same game on every machine."""
        self.sides: Sequence[Sequence[int]] = self.rules.sides(state)
        self.side_of = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        self.own_side = self.side_of[sight.seat]
        self.lead_of: Callable[[State[Any], int], float] = self.rules.evaluate
        """How good a state is for a seat. A game with no `evaluate` may be given a stand-in."""

    def is_on_own_side(self, seat: int) -> bool:
        return self.side_of[seat] == self.own_side

    def next_choice(self, state: State[Any]) -> tuple[State[Any], int, Sequence[Action]]:
        """Returns the next state in which a seat can act, that seat and its actions. A timed pause is waited out.

        There are no actions if the game is over or stuck.
        """
        turn = state.turn
        if turn is not None and (actions := self.rules.legal_actions(state, turn)):
            return state, turn, actions
        for _ in range(_MOST_WAITS):
            if state.result:
                break
            for seat in range(state.seats):
                if actions := self.rules.legal_actions(state, seat):
                    return state, seat, actions
            self.positions_tried += 1
            state = self.rules.advance(state, state.time_left(state.phase) or _WAIT_MS)
        return state, 0, ()

    def sample(self, actions: Sequence[Action], most: int) -> Iterator[Action]:
        """Yields up to `most` of the actions in random order, and at least one if there are any.

        The sequence may be long and lazy, so this is a Fisher-Yates shuffle that stores only the swapped indices.
        """
        count = len(actions)
        swapped: dict[int, int] = {}
        for place in range(min(count, max(most, 1))):
            pick = self.dice.randint(place, count - 1)
            yield actions[swapped.get(pick, pick)]
            swapped[pick] = swapped.get(place, place)

    def state_after(self, state: State[Any], seat: int, action: Action) -> State[Any] | None:
        """Returns the state after an action, with the state's own chance, or `None` if the action is refused."""
        self.positions_tried += 1
        try:
            return self.rules.apply(state, seat, action)
        except Refused:
            return None

    def outcomes(self, state: State[Any], seat: int, action: Action) -> list[State[Any]]:
        """Returns what `Sight.outcomes` does, or an empty list if the action is refused."""
        try:
            states = self.sight.outcomes(state, seat, action)
        except Refused:
            states = []
        self.positions_tried += len(states) or 1
        return states

    def evaluate(self, state: State[Any], side: int) -> float:
        """Returns how good an unfinished game is for a side. A game's `evaluate` need not know who plays together."""
        evaluate, partners = self.lead_of, self.sides[side]
        if len(partners) == 1:
            return float(evaluate(state, partners[0]))
        lead = sum(evaluate(state, seat) if seat in partners else -evaluate(state, seat) for seat in self.side_of)
        return float(lead / state.seats)

    def shares(self, winners: Sequence[int]) -> list[float]:
        """Returns each side's share of the win. A game that nobody wins is a tie, unless all play together."""
        winning_sides = {self.side_of[seat] for seat in winners}
        if not winning_sides and len(self.sides) > 1:
            winning_sides = set(range(len(self.sides)))
        return [1 / len(winning_sides) if side in winning_sides else 0.0 for side in range(len(self.sides))]


def key_of(value: Hashable) -> Hashable:
    """Returns a dictionary key for an action or a game's pieces, which a game need not have made hashable."""
    try:
        hash(value)
    except TypeError:
        return repr(value)
    return value
