"""A look at each action and at a few replies, for a budget that is too small for a search.

It takes a win and avoids a loss that are one action away. Where the game gives no other clue, it leaves the next
player as little choice as it can.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from playmat import Action, State
from playmat_bots.explorer import Explorer, Search

_WIN = 10_000
_FEWEST_TO_WEIGH_CHANCE = 8


class _Line(NamedTuple):
    value: float
    action: Action
    state: State[Any]
    rival: int = 0
    replies: Sequence[Action] = ()
    """The rival's legal actions. There are none if it is not a rival who acts next, or if chance has a say."""


def glance(
    explorer: Explorer, state: State[Any], actions: Sequence[Action], positions: int, has_evaluate: bool
) -> Search[Action]:
    """Returns the best of the actions that it can find in about that many positions."""
    # With `evaluate`, a reply tells more than another action would. Without it, only a win is worth finding.
    for_actions = positions * 0.6 if has_evaluate else positions
    lines = []
    for action in explorer.sample(actions, len(actions)):
        if line := _line(explorer, state, action, positions >= _FEWEST_TO_WEIGH_CHANCE and has_evaluate):
            if line.value >= _WIN:
                return action
            lines.append(line)
        if explorer.positions_tried >= for_actions:
            break
        yield
    if not lines:
        return actions[0]
    lines.sort(key=lambda line: (-line.value, 0 if has_evaluate else len(line.replies)))

    replies_each = max(1, (positions - explorer.positions_tried) // len(lines)) if has_evaluate else positions
    best_action, best_value = lines[0].action, -math.inf
    for line in lines:
        if line.value <= best_value or (explorer.positions_tried >= positions and best_value > -_WIN):
            break
        value = line.value
        for reply in explorer.sample(line.replies, replies_each):
            if explorer.positions_tried >= positions or value <= max(best_value, -_WIN):
                break
            if after := explorer.state_after(line.state, line.rival, reply):
                value = min(value, _value(explorer, after))
            yield
        if value > best_value:
            best_action, best_value = line.action, value
    return best_action


def _line(explorer: Explorer, state: State[Any], action: Action, weighs_chance: bool) -> _Line | None:
    seat = explorer.sight.seat
    if weighs_chance and explorer.sight.state is not None:
        outcomes = explorer.outcomes(state, seat, action, most=12)
    else:
        outcomes = [(1.0, after)] if (after := explorer.state_after(state, seat, action)) else []
    if not outcomes:
        return None
    after = outcomes[0][1]
    value = sum(probability * _value(explorer, outcome) for probability, outcome in outcomes)
    if after.luck != state.luck or after.turn is None or explorer.is_on_own_side(after.turn):
        return _Line(value, action, after)
    return _Line(value, action, after, after.turn, explorer.rules.legal_actions(after, after.turn))


def _value(explorer: Explorer, state: State[Any]) -> float:
    if state.result is None:
        return explorer.evaluate(state, explorer.own_side)
    share = explorer.shares(state.result.winners)[explorer.own_side]
    if share in (0, 1):
        return _WIN if share else -_WIN
    return 0


def without_blunders(
    explorer: Explorer, state: State[Any], actions: Sequence[Action], positions: int
) -> Search[Sequence[Action]]:
    """Returns an action that wins at once, or else those that no reply is seen to beat. A few playouts miss both."""
    lines = []
    for action in explorer.sample(actions, positions):
        if line := _line(explorer, state, action, weighs_chance=False):
            if line.value >= _WIN and line.state.luck == state.luck:
                return [action]
            lines.append(line)
        yield
    safe = []
    threat = None
    for line in lines:
        # Once a threat is known, it is the reply to try. Until then, all are tried for as long as positions last.
        replies = [threat] if threat else line.replies
        for reply in explorer.sample(replies if line.replies else (), positions - explorer.positions_tried):
            after = explorer.state_after(line.state, line.rival, reply)
            yield
            if after and after.luck == state.luck and _value(explorer, after) <= -_WIN:
                threat = reply
                break
        else:
            safe.append(line.action)
    return safe or actions
