"""Warns when an agent's vector leaves out something that its seat may know."""

from __future__ import annotations

import json
import warnings
from typing import Any

from playmat import Dice, Match, Rules
from playmat_lab.pettingzoo.observation import Observation
from playmat_lab.pettingzoo.spaces import Columns
from playmat_lab.pettingzoo.turn_taking import SeatsToAsk

_MOST_REMEMBERED = 5000
_GAMES = 12
_STEPS = 4
_MOST_SIBLINGS = 10
_CURE = "state it in an `observation` rule, which should give all of its names every time"


class BlindSpots:
    """It warns once."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._views: dict[int, str] = {}
        """By the hash of the vector."""
        self._has_warned = False

    def check(self, match: Match, seat: int, seen: Observation, vector: list[float]) -> None:
        if self._has_warned:
            return
        if dropped := self._columns.dropped(seen):
            self._warn(f"the observation has no room for {dropped}, which never came up when it was sized")
            return
        if len(self._views) >= _MOST_REMEMBERED:
            self._views.clear()
        view = json.dumps(match.view(seat), default=repr)
        if (other := self._views.setdefault(hash(tuple(vector)), view)) != view:
            first, second = json.loads(view), json.loads(other)
            if keys := [key for key in first | second if first.get(key) != second.get(key)]:
                self._warn(f"two views that differ in {', '.join(map(repr, keys))} give one observation")

    def search(self, rules: Rules, position: dict[str, Any] | None) -> None:
        """Look before any training does, where positions are most alike: in openings, and one action apart."""
        for seed in range(_GAMES):
            match, dice = Match(rules, seed, position), Dice(seed)
            for _, seat in zip(range(_STEPS), SeatsToAsk(match, dice), strict=False):
                legal = match.legal_actions(seat)
                for action in legal if len(legal) <= _MOST_SIBLINGS else ():
                    match.submit(seat, action)
                    self._check_next(match, seat)
                    match.undo()
                match.submit(seat, dice.choice(legal) if seed % 4 == 3 else legal[0])
                if self._has_warned:
                    return

    def _check_next(self, match: Match, mover: int) -> None:
        seat = mover if match.state.turn is None else match.state.turn
        if match.legal_actions(seat):
            seen = Observation(match, seat)
            self.check(match, seat, seen, self._columns.of(seen))

    def _warn(self, problem: str) -> None:
        self._has_warned = True
        self._views.clear()
        warnings.warn(f"{problem}; {_CURE}", stacklevel=2)
