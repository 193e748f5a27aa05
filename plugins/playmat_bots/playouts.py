"""Plays a game on with the playout policy, to guess who will win it."""

from __future__ import annotations

from typing import Any

from playmat import Action, State
from playmat_bots.explorer import Explorer, Search, Shares
from playmat_bots.policy import Policy

_MOST_ACTIONS = 300
_MOST_ACTIONS_WITH_EVALUATE = 12
_ACTIONS_BETWEEN_YIELDS = 8


class Playouts:
    def __init__(self, explorer: Explorer, policy: Policy, has_evaluate: bool) -> None:
        self._explorer = explorer
        self._policy = policy
        self._most_actions = _MOST_ACTIONS_WITH_EVALUATE if has_evaluate else _MOST_ACTIONS
        self._estimates = 0
        self._mean_lead = 0.0

    def play(self, state: State[Any], played: list[tuple[int, Action]]) -> Search[Shares]:
        """Returns how one playout ends. Each action that it makes is added to `played`, with its seat."""
        explorer = self._explorer
        for number in range(1, self._most_actions + 1):
            state, seat, actions = explorer.next_choice(state)
            if not actions:
                break
            action = self._policy.choose(seat, actions)
            played.append((seat, action))
            state = explorer.state_after(state, seat, action) or state
            if number % _ACTIONS_BETWEEN_YIELDS == 0:
                yield
        shares = explorer.shares(state.result.winners) if state.result else self._estimate(state)
        self._policy.learn(shares)
        return shares

    def _estimate(self, state: State[Any]) -> Shares:
        """Guesses how an unfinished game would end.

        A game chooses the scale of its `evaluate`, so a lead is measured against the mean lead so far.
        """
        side_count = len(self._explorer.sides)
        leads = [self._explorer.evaluate(state, side) for side in range(side_count)]
        self._estimates += 1
        self._mean_lead += (max(map(abs, leads)) - self._mean_lead) / self._estimates
        if not self._mean_lead:
            return [1 / max(2, side_count)] * side_count
        return [0.5 + 0.5 * lead / (abs(lead) + self._mean_lead) for lead in leads]
