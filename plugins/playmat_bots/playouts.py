"""Plays a game on, by its rule of thumb or else by the playout policy, to guess who will do well."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from playmat import Action, State
from playmat_bots.advice import advised
from playmat_bots.explorer import Choice, Explorer, Search, Shares
from playmat_bots.policy import Policy
from playmat_bots.whims import Whims

_ACTIONS_BETWEEN_YIELDS = 8
_DEPARTURES = 0.2
"""How often a playout leaves the rule of thumb in a game without secrets, where all would be alike otherwise."""


class Playout(NamedTuple):
    states: list[State[Any]]
    """From the first to the last."""
    moves: list[tuple[int, Action]]
    """Each action with its seat."""


class Playouts:
    def __init__(self, explorer: Explorer, start: State[Any], most_actions: int, has_rule_of_thumb: bool) -> None:
        self.policy = Policy(explorer)
        self._explorer = explorer
        self._most_actions = most_actions
        self._has_rule_of_thumb = has_rule_of_thumb
        self._departures = 0 if explorer.sight.state is None else _DEPARTURES
        self._leads_at_start = self._leads(start)
        self._estimates = 0
        self._mean_gain = 0.0

    def play(self, choice: Choice, whims: Whims | None = None) -> Search[Playout]:
        """Plays on from there.

        A trial gives its `whims`. Its playout ends with the round, since a new deal owes little to the action on trial.
        """
        explorer = self._explorer
        state, seat, actions = choice
        playout = Playout([state], [])
        for number in range(1, self._most_actions + 1):
            if not actions:
                break
            action = actions[0] if len(actions) == 1 else self._choose(state, seat, actions, whims)
            before, state = state, explorer.state_after(state, seat, action) or state
            playout.moves.append((seat, action))
            if number < self._most_actions:
                state, seat, actions = explorer.next_choice(state)
            playout.states.append(state)
            if whims and explorer.is_new_round(playout.states[0], before, state):
                break
            if number % _ACTIONS_BETWEEN_YIELDS == 0:
                yield
        return playout

    def learn_from(self, end: State[Any]) -> Shares:
        """Returns how each side did in the playout that has just ended there, and teaches that to the policy."""
        shares = self._explorer.shares(end.result.winners) if end.result else self._estimate(end)
        self.policy.learn(shares)
        return shares

    def _choose(self, state: State[Any], seat: int, actions: Sequence[Action], whims: Whims | None) -> Action:
        dice = whims.dice if whims else self._explorer.dice
        if self._has_rule_of_thumb:
            departs = self._departures and dice.random() < self._departures
            if not departs and (action := advised(self._explorer, state, seat, actions)):
                return action
        if whims is None:
            return self.policy.choose(seat, actions, dice)
        action = self.policy.choose(seat, whims.favourites(actions), dice)
        whims.tire_of(action)
        return action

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
