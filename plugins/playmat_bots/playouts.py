"""Plays a game on with the playout policy, to guess who will win it."""

from __future__ import annotations

from typing import Any

from playmat import Action, State
from playmat_bots.explorer import Explorer, Search, Shares
from playmat_bots.policy import Policy

_ACTIONS_BETWEEN_YIELDS = 8


class Playouts:
    def __init__(self, explorer: Explorer, policy: Policy, start: State[Any], most_actions: int) -> None:
        self._explorer = explorer
        self._policy = policy
        self._most_actions = most_actions
        self._leads_at_start = self._leads(start)
        self._estimates = 0
        self._mean_gain = 0.0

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

    def _leads(self, state: State[Any]) -> list[float]:
        return [self._explorer.evaluate(state, side) for side in range(len(self._explorer.sides))]

    def _estimate(self, state: State[Any]) -> Shares:
        """Rates an unfinished game by what each side has gained since the start of the search.

        The lead itself would not do: beside a wide gap in the scores, every action would look the same.
        A game chooses the scale of its `evaluate`, so a gain is measured against the mean gain so far.
        """
        gains = [lead - before for lead, before in zip(self._leads(state), self._leads_at_start, strict=True)]
        self._estimates += 1
        self._mean_gain += (max(map(abs, gains)) - self._mean_gain) / self._estimates
        if not self._mean_gain:
            return [1 / max(2, len(gains))] * len(gains)
        return [0.5 + 0.5 * gain / (abs(gain) + self._mean_gain) for gain in gains]
