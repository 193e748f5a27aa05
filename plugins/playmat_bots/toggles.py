"""Looks through toggles, which are actions that can be taken back, such as marking a die, to the actions that count."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from playmat import Action, State
from playmat_bots.explorer import Explorer, Search, key_of

Course = tuple[Action, ...]
"""Any number of toggles, and then one action that is not a toggle."""


def courses_through_toggles(explorer: Explorer, start: State[Any], positions: int) -> Search[list[Course]]:
    """Returns the shortest way to each thing that the bot can do, found breadth first in about that many positions."""
    sight, rules = explorer.sight, explorer.rules
    seat = sight.seat
    toggles, unaffected = yield from _sort_out(explorer, start, positions)
    courses: list[Course] = []
    reached = {_position(start)}
    waiting: list[tuple[Course, State[Any]]] = [((), start)]
    for course, state in waiting:
        for action in rules.legal_actions(state, seat) if course else sight.actions:
            after = explorer.state_after(state, seat, action) if type(action) in toggles else None
            if after and _is_free(explorer, state, after):
                if _position(after) not in reached and not sight.has_been_in(after):
                    reached.add(_position(after))
                    waiting.append(((*course, action), after))
            elif not course or action not in unaffected:
                courses.append((*course, action))
            yield
        if explorer.positions_tried >= positions:
            break
    return courses or [(action,) for action in sight.actions]


def _sort_out(explorer: Explorer, start: State[Any], positions: int) -> Search[tuple[set[type], list[Action]]]:
    """Returns the kinds of toggles, and the actions that no toggle makes a difference to, such as filling a box."""
    seat = explorer.sight.seat
    kinds: set[type] = set()
    toggled, others = [], []
    for action in explorer.sample(explorer.sight.actions, positions // 8):
        if after := explorer.state_after(start, seat, action):
            if undoing := _undoing(explorer, start, action, after):
                kinds |= {type(action), type(undoing)}
                toggled.append(after)
            else:
                others.append((action, _position(after)))
        yield
    unaffected = []
    for action, position in others:
        afters = (explorer.state_after(state, seat, action) for state in toggled)
        if all(after is None or _position(after) == position for after in afters):
            unaffected.append(action)
        yield
    return kinds, unaffected


def _undoing(explorer: Explorer, before: State[Any], action: Action, after: State[Any]) -> Action | None:
    """Returns what takes the action back, if that is the action itself or one that has only now become legal."""
    seat, rules = explorer.sight.seat, explorer.rules
    if not _is_free(explorer, before, after):
        return None
    legal_before = rules.legal_actions(before, seat)
    for other in rules.legal_actions(after, seat):
        if other == action or other not in legal_before:
            undone = explorer.state_after(after, seat, other)
            if undone and _position(undone) == _position(before):
                return other
    return None


def _is_free(explorer: Explorer, before: State[Any], after: State[Any]) -> bool:
    """Whether the turn goes on, with no roll and no points."""
    goes_on = after.turn == before.turn and after.luck == before.luck and not after.result
    return goes_on and explorer.scores(after) == explorer.scores(before)


def _position(state: State[Any]) -> Hashable:
    return key_of((state.turn, state.phase, state.result, state.table))
