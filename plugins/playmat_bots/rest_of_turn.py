"""Finishes the bot's turn in a trial, where points are won within a turn.

The next choice is made in a second guess and then carried out in the first. Otherwise the bot would count on knowing
what it cannot see, and in Memory every card would seem to lead to a pair.
"""

from __future__ import annotations

import math
from typing import Any

from playmat import State
from playmat_bots.explorer import Choice, Explorer, Search

_MOST_FOLLOW_UPS = 60
_MOST_FORCED_ACTIONS = 4


def rest_of_turn(explorer: Explorer, start: State[Any], choice: Choice) -> Search[State[Any]]:
    """Returns the state after the bot's best next action, unless it has scored since `start` or its turn is over."""
    sight = explorer.sight
    state, seat, actions = _past_forced_actions(explorer, choice)
    if seat != sight.seat or not actions or explorer.scores(state) != explorer.scores(start):
        return state
    second_guess = sight.sample(state)
    assert second_guess is not None
    best_action, best_value = actions[0], -math.inf
    for action in explorer.sample(actions, _MOST_FOLLOW_UPS):
        if after := explorer.state_after(second_guess, seat, action):
            value = _margin(explorer, _past_pause(explorer, after))
            if value > best_value:
                best_action, best_value = action, value
        yield
    return _past_pause(explorer, explorer.state_after(state, seat, best_action) or state)


def _past_forced_actions(explorer: Explorer, choice: Choice) -> Choice:
    for _ in range(_MOST_FORCED_ACTIONS):
        state, seat, actions = choice
        if seat != explorer.sight.seat or len(actions) != 1:
            break
        after = explorer.state_after(state, seat, actions[0])
        if after is None or after.luck != state.luck:
            break  # For a lone player, this is the roll that begins the next turn.
        choice = explorer.next_choice(after)
    return choice


def _past_pause(explorer: Explorer, state: State[Any]) -> State[Any]:
    """A pair may be scored only when the cards have been shown for a while."""
    return state if state.time_left(state.phase) is None else explorer.next_choice(state)[0]


def _margin(explorer: Explorer, state: State[Any]) -> float:
    if state.result and not explorer.scores(state):
        return math.inf if explorer.sight.seat in state.result.winners else -math.inf
    return explorer.margin(state, explorer.own_side)
