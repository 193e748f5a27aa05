"""Plays a game on by habit, to guess who will win it."""

from __future__ import annotations

from typing import Any

from playmat import Action, State
from playmat_bots.explorer import Explorer, Shares, Thought
from playmat_bots.habits import Habits

_LONGEST = 300
_LONGEST_WITH_EVALUATE = 12


class Playouts:
    def __init__(self, explorer: Explorer, habits: Habits, has_evaluate: bool) -> None:
        self._explorer, self._habits, self._has_evaluate = explorer, habits, has_evaluate
        self._scale, self._evaluations = 0.0, 0

    def play(self, state: State[Any], played: list[tuple[int, Action]]) -> Thought[Shares]:
        """Each action that is made is added to `played`, with its seat."""
        explorer = self._explorer
        for number in range(_LONGEST_WITH_EVALUATE if self._has_evaluate else _LONGEST):
            state, seat, actions = explorer.choices(state)
            if not actions:
                break
            action = self._habits.choose(seat, actions)
            played.append((seat, action))
            state = explorer.after(state, seat, action) or state
            if number % 8 == 7:
                yield
        shares = explorer.shares(state.result.winners) if state.result else self._guess(state)
        self._habits.learn(shares)
        return shares

    def _guess(self, state: State[Any]) -> Shares:
        """A game chooses the scale of its `evaluate`, so a lead is measured against the usual one."""
        sides = range(len(self._explorer.sides))
        leads = [self._explorer.evaluate(state, side) for side in sides]
        self._evaluations += 1
        self._scale += (max(map(abs, leads)) - self._scale) / self._evaluations
        if not self._scale:
            return [1 / max(2, len(sides))] * len(sides)
        return [0.5 + 0.5 * lead / (abs(lead) + self._scale) for lead in leads]
