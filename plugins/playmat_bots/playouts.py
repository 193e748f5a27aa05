"""Plays a game on at random, to guess who will win it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from playmat import Action, State
from playmat_bots.explorer import Explorer, Thought

Shares = Sequence[float]
"""Each side's share of a win, from 0 to 1."""

_LONGEST = 300
_LONGEST_WITH_EVALUATE = 12


class Playouts:
    """It learns which kinds of action a loser makes more of than a winner, such as drawing cards, and shuns them."""

    def __init__(self, explorer: Explorer, has_evaluate: bool) -> None:
        self._explorer, self._has_evaluate = explorer, has_evaluate
        self._merit: dict[type[Action], float] = {}
        self._uses: Counter[type[Action]] = Counter()
        self._scale, self._evaluations = 0.0, 0

    def play(self, state: State[Any], played: list[tuple[int, Action]]) -> Thought[Shares]:
        """Each action that is made is added to `played`, with its seat."""
        explorer = self._explorer
        choices = []
        for number in range(_LONGEST_WITH_EVALUATE if self._has_evaluate else _LONGEST):
            state, seat, actions = explorer.choices(state)
            if not actions:
                break
            action, other = explorer.dice.choice(actions), explorer.dice.choice(actions)
            if type(action) is not type(other):
                if self._worth(other) > self._worth(action) and explorer.dice.random() < 0.8:
                    action = other
                choices.append((seat, type(action)))
            played.append((seat, action))
            state = explorer.after(state, seat, action) or state
            if number % 8 == 7:
                yield
        shares = explorer.shares(state.result.winners) if state.result else self._guess(state)
        even = sum(shares) / len(shares)
        for seat, kind in choices:
            self._merit[kind] = self._merit.get(kind, 0) + shares[explorer.side_of[seat]] - even
            self._uses[kind] += 1
        return shares

    def _worth(self, action: Action) -> float:
        return self._merit.get(type(action), 0) / (self._uses[type(action)] + 1)

    def _guess(self, state: State[Any]) -> Shares:
        """A game chooses the scale of its `evaluate`, so a lead is measured against the usual one."""
        sides = range(len(self._explorer.sides))
        leads = [self._explorer.evaluate(state, side) for side in sides]
        self._evaluations += 1
        self._scale += (max(map(abs, leads)) - self._scale) / self._evaluations
        if not self._scale:
            return [1 / max(2, len(sides))] * len(sides)
        return [0.5 + 0.5 * lead / (abs(lead) + self._scale) for lead in leads]
