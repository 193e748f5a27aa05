"""What every search needs: a way through the rules that counts positions, and what an ending is worth to a side."""

from __future__ import annotations

from collections.abc import Generator, Hashable, Iterator, Sequence
from typing import Any, TypeVar

from playmat import Action, Dice, Refused, Sight, State
from playmat_bots.tally import Tally

T = TypeVar("T")
Search = Generator[None, None, T]
"""A computation that returns a `T`. It yields now and then, so that a frame never waits for it."""
Shares = Sequence[float]
"""Each side's share of a win, from 0 to 1."""
Outcomes = list[tuple[float, State[Any]]]
"""The states to which an action leads, each after its probability. There are none if it is refused."""
Choice = tuple[State[Any], int, Sequence[Action]]
"""A state, the seat that is to act in it, and that seat's legal actions."""

_MOST_EXACT_OUTCOMES = 36
_WAIT_MS = 1000
_MOST_WAITS = 10


class Explorer:
    """Tries actions out for one bot's choice. A side is a team, or a seat that plays alone."""

    def __init__(self, sight: Sight, state: State[Any], dice: Dice, tally: Tally | None = None) -> None:
        self.sight = sight
        self.rules = sight.rules
        self.dice = dice
        self.positions_tried = 0
        """Effort is counted in positions and not in time, so that a seed gives the same game on every machine."""
        self.sides: Sequence[Sequence[int]] = self.rules.sides(state)
        self.side_of = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        self.own_side = self.side_of[sight.seat]
        self._tally = tally
        """If there is one, it stands in for `scores` and `evaluate`."""

    def is_on_own_side(self, seat: int) -> bool:
        return self.side_of[seat] == self.own_side

    def next_choice(self, state: State[Any]) -> Choice:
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

    def outcomes(self, state: State[Any], seat: int, action: Action, most: int = _MOST_EXACT_OUTCOMES) -> Outcomes:
        """Returns all the outcomes if chance has at most that many ways to fall, or else a fair twelve."""
        try:
            exact = self.sight.chances(state, seat, action, most)
            if exact is None:
                states = self.sight.outcomes(state, seat, action)
                self.positions_tried += len(states)
                return [(1 / len(states), after) for after in states]
        except Refused:
            self.positions_tried += 1
            return []
        if len(exact) == 1:
            self.positions_tried += 1
            return [(1.0, exact[0][1])]
        self.positions_tried += max(probability.denominator for probability, _ in exact)
        return [(float(probability), after) for probability, after in exact]

    def scores(self, state: State[Any]) -> Sequence[float]:
        """Returns each seat's score such that more is better. While a game without scores lasts, `evaluate` will do."""
        if self._tally:
            return self._tally.scores(state)
        points: Sequence[float] | None = self.rules.scores(state)
        if not points:
            return () if state.result else [self.rules.evaluate(state, seat) for seat in range(state.seats)]
        return [-score for score in points] if self.rules.lowest_wins() else points

    def is_new_round(self, start: State[Any], before: State[Any], state: State[Any]) -> bool:
        """Whether chance had a say in the latest action, and the scores have changed since the start."""
        return state.luck != before.luck and self.scores(state) != self.scores(start)

    def margin(self, state: State[Any], side: int) -> float:
        """Returns by how much the side's mean score beats that of the others."""
        scores = self.scores(state)
        own = [score for seat, score in enumerate(scores) if self.side_of[seat] == side]
        others = [score for seat, score in enumerate(scores) if self.side_of[seat] != side]
        return sum(own) / max(1, len(own)) - sum(others) / max(1, len(others))

    def evaluate(self, state: State[Any], side: int) -> float:
        """Returns how good an unfinished game is for a side. A game's `evaluate` need not know who plays together."""
        if self._tally:
            return self.margin(state, side)
        evaluate, partners = self.rules.evaluate, self.sides[side]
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


def by_kind(actions: Sequence[Action]) -> list[Sequence[Action]]:
    """Sorts actions by their classes. A lazy sequence may be very long, so it counts as one kind."""
    if not isinstance(actions, list | tuple):
        return [actions]
    kinds: dict[type[Action], list[Action]] = {}
    for action in actions:
        kinds.setdefault(type(action), []).append(action)
    return list(kinds.values())


def key_of(value: Hashable) -> Hashable:
    """Returns a dictionary key for an action or a game's pieces, which a game need not have made hashable."""
    try:
        hash(value)
    except TypeError:
        return repr(value)
    return value
