"""The game's own advice: what it says to do without a search."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

from playmat import Action, Game, State
from playmat_bots.explorer import Explorer


def advice_for(explorer: Explorer, state: State[Any], *, or_promising: bool) -> Action | None:
    """Returns the bot's own next action by the game's `rule_of_thumb`, or else its first `promising` one."""
    sight = explorer.sight
    actions = sight.actions
    if isinstance(actions, list):
        actions = list(explorer.dice.shuffled(actions))  # So that a game without chance is not the same every time.
    advice = advised(explorer, state, sight.seat, actions)
    if advice is None and or_promising:
        promising = explorer.rules.promising(state, sight.seat)
        legal = (action for action in promising if not explorer.rules.refusal(state, sight.seat, action))
        advice = next(legal, None)
    if advice is None:
        return None

    # The game cannot advise on a house rule's own actions, so they are played as often as chance would have it.
    known_kinds = _kinds_of(explorer.rules.game)
    if type(advice) in known_kinds and type(actions[0]) not in known_kinds:
        return actions[0]
    return advice


def advised(explorer: Explorer, state: State[Any], seat: int, actions: Sequence[Action]) -> Action | None:
    """Returns what the `rule_of_thumb` names, if that is one of the legal actions."""
    action: Action | None = explorer.rules.rule_of_thumb(state, seat, actions)
    if action is None:
        return None
    if isinstance(actions, list | tuple):
        return action if action in actions else None
    return None if explorer.rules.refusal(state, seat, action) else action  # A lazy sequence may be very long.


@functools.lru_cache(maxsize=16)
def _kinds_of(game: Game) -> frozenset[type[Action]]:
    return frozenset([*game.actions, *(kind for phase in game.phases for kind in phase.allows)])
