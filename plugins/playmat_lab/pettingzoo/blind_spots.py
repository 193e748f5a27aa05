"""Warns when an agent's vector leaves out something that its seat may know."""

from __future__ import annotations

import itertools
import json
import warnings
from typing import Any

from playmat import Action, Dice, Match, Rules
from playmat_lab.pettingzoo.observation import Observation
from playmat_lab.pettingzoo.spaces import Columns
from playmat_lab.pettingzoo.turn_taking import SeatsToAsk

_MOST_REMEMBERED = 5000
_GAMES = 12
_STEPS = 4
_MOST_ACTIONS_COMPARED = 10
_ADVICE = "state it in an `observation` rule, which should give all of its names every time"


class BlindSpots:
    """Looks for facts that have no column, and for different views that give one vector. It warns once."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._views: dict[int, str] = {}
        """A view that has been met, as JSON, by the hash of its vector."""
        self._has_warned = False

    def check(self, match: Match, seat: int, observation: Observation, vector: list[float]) -> None:
        if self._has_warned:
            return
        if dropped := self._columns.dropped(observation):
            self._warn(f"the observation has no room for {dropped}, which never came up when it was sized")
            return
        if len(self._views) >= _MOST_REMEMBERED:
            self._views.clear()
        view = json.dumps(match.view(seat), default=repr)
        earlier_view = self._views.setdefault(hash(tuple(vector)), view)
        if earlier_view == view:
            return
        if keys := _differing_keys(json.loads(view), json.loads(earlier_view)):
            self._warn(f"two views that differ in {', '.join(map(repr, keys))} give one observation")

    def search(self, rules: Rules, position: dict[str, Any] | None) -> None:
        """Checks, before any training does, the positions that are most alike: openings that are one action apart."""
        for seed in range(_GAMES):
            match, dice = Match(rules, seed, position), Dice(seed)
            # Most games take the first action each time, so that they differ only by chance.
            plays_at_random = seed % 4 == 3
            for seat in itertools.islice(SeatsToAsk(match, dice), _STEPS):
                legal = match.legal_actions(seat)
                if len(legal) <= _MOST_ACTIONS_COMPARED:
                    for action in legal:
                        self._check_after(match, seat, action)
                match.submit(seat, dice.choice(legal) if plays_at_random else legal[0])
                if self._has_warned:
                    return

    def _check_after(self, match: Match, mover: int, action: Action) -> None:
        """Checks what the next seat would observe after an action, and then takes the action back."""
        match.submit(mover, action)
        state = match.state
        seat = next(iter(state.choosers), mover) if state.turn is None else state.turn
        if match.legal_actions(seat):
            observation = Observation(match, seat)
            self.check(match, seat, observation, self._columns.vector(observation))
        match.undo()

    def _warn(self, problem: str) -> None:
        self._has_warned = True
        self._views.clear()
        warnings.warn(f"{problem}; {_ADVICE}", stacklevel=2)


def _differing_keys(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    return [key for key in first | second if first.get(key) != second.get(key)]
