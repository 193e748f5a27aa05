"""A time limit on each turn. When it runs out, the match's own chance picks a legal move."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import attrs

import playmat
from playmat import Action, Rules, State, Step, who

TIMER = "turn-clock"
_MOST_MOVES_AT_ONCE = 50
"""A turn may take several moves. If it has not ended after this many, the clock starts again."""
_RETRY_MS = 1000


@attrs.frozen
class RanOutOfTime(playmat.Notice):
    seat: int


def restart(step: Step[Any], time: int, this: playmat.This) -> None:
    step.remember(this, 0)
    if step.turn is None and not step.state.choosers:
        step.stop_timer(TIMER)
    else:
        step.start_timer(TIMER, time)


def timed_action(
    step: Step[Any], timer: str, time: int, this: playmat.This, memory: int, rules: Rules
) -> Action | None:
    """The memory is the number of moves that have been made for the player in this turn."""
    choosers = step.state.choosers
    seat = choosers[0] if choosers else step.turn
    if timer != TIMER or seat is None:
        return None
    actions = _needed_actions(rules.legal_actions(step.state, seat))
    if not actions:
        step.start_timer(TIMER, _RETRY_MS)
        return None
    if memory == 0 or choosers:
        step.emit(RanOutOfTime(f"Time is up for {who(seat)}, so a move is made by chance", seat))
    if memory < _MOST_MOVES_AT_ONCE:
        step.remember(this, memory + 1)
        step.start_timer(TIMER, 0)  # A new turn restarts it with the full time.
    else:
        restart(step, time, this)
    return step.random.choice(actions)


def _needed_actions(legal: Sequence[Action]) -> Sequence[Action]:
    """Leaves out optional actions, unless the list is a lazy one, which may be too long to go through."""
    if isinstance(legal, list | tuple):
        return [action for action in legal if not action.optional] or legal
    return legal


def note(state: State[Any]) -> str | None:
    left = state.time_left(TIMER)
    return None if left is None else f"Seconds for this turn: {math.ceil(left / 1000)}"
