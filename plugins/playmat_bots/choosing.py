"""How a bot chooses when it has the turn: which search suits the game, and what to do in one that is lost."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

from playmat import Action, Sight, State
from playmat_bots.alpha_beta import AlphaBeta
from playmat_bots.explorer import Explorer, Thought
from playmat_bots.monte_carlo import MonteCarlo

_PROBES = 60
_SHORTLIST = 30
_SPARE_TRIES = 12
_PATIENCE = 28
_TO_BREAK_THROUGH = 120
"""Two turns of search can parry for ever. After `_PATIENCE` actions without progress, the side that is ahead gets
this many positions, which are enough to find a double threat."""


@attrs.frozen
class Effort:
    """The positions that a bot may try for one action, by what help the game gives."""

    unaided: int
    evaluated: int
    shortlisted: int
    """With 0 it takes no notice of `promising`."""
    turns: int
    """How far it looks with `evaluate`, its own turn included."""
    others: int = 0
    """Of the `shortlisted` positions, so many go to a first look at actions that `promising` leaves out."""


def choose(sight: Sight, effort: Effort) -> Thought[Action]:
    actions = sight.actions
    if len(actions) == 1 or (state := sight.sample()) is None:
        return sight.random.choice(actions)
    explorer = Explorer(sight, state)
    is_open = sight.state is not None
    if is_open and (winners := sight.rules.decided(state)) and sight.seat not in winners:
        return (yield from _help_to_end(explorer, state, winners[0]))
    has_evaluate = yield from _has_evaluate(explorer, state)
    if not (has_evaluate and is_open):
        return (yield from MonteCarlo(explorer, has_evaluate).best(effort.unaided))

    if effort.shortlisted and (shortlist := _shortlist(explorer, state)):
        others = explorer.some(actions, effort.others) if effort.others else ()
        tried = (*sight.random.shuffled(shortlist), *(action for action in others if action not in shortlist))
        positions = effort.shortlisted
        if sight.stalled > _PATIENCE and _is_ahead(explorer, state, shortlist):
            positions = max(positions, _TO_BREAK_THROUGH)
    else:
        tried, positions = tuple(explorer.some(actions, effort.evaluated // min(2, effort.turns))), effort.evaluated
    return (yield from AlphaBeta(explorer, state, positions).best(tried, effort.turns)) or actions[0]


def _shortlist(explorer: Explorer, state: State[Any]) -> list[Action]:
    """The game's `promising` actions, if it names any, and a few of kinds that it never names.

    Those are a house rule's, which the game knows nothing of, and they come in a plain list.
    """
    sight = explorer.sight
    named = _legal(sight, state, sight.rules.promising(state, sight.seat)[:_SHORTLIST])
    if not named or not isinstance(sight.actions, list):
        return named
    kinds = set(map(type, named))
    return [*named, *explorer.some([action for action in sight.actions if type(action) not in kinds], _SPARE_TRIES)]


def _legal(sight: Sight, state: State[Any], actions: Sequence[Action]) -> list[Action]:
    """A house rule may forbid what the game finds promising, and may punish the attempt in place of refusing it."""
    return [action for action in actions if not sight.rules.refusal(state, sight.seat, action)]


def _is_ahead(explorer: Explorer, state: State[Any], shortlist: Sequence[Action]) -> bool:
    """Whoever moved last looks better off, so this goes by the mean of now and after the next action."""
    after = explorer.after(state, explorer.sight.seat, shortlist[0]) or state
    return bool(after.result) or explorer.evaluate(state, explorer.side) + explorer.evaluate(after, explorer.side) > 0


def _help_to_end(explorer: Explorer, state: State[Any], winner: int) -> Thought[Action]:
    """An action that ends the game, or else the one that does the winner most good."""
    sight = explorer.sight
    best, chosen = -float("inf"), sight.actions[0]
    helpful = _legal(sight, state, sight.rules.promising(state, winner))
    for action in [*explorer.some(sight.actions, _SPARE_TRIES), *helpful]:
        if after := explorer.after(state, sight.seat, action):
            if after.result:
                return action
            if (value := sight.rules.evaluate(after, winner)) > best:
                best, chosen = value, action
        yield
    return chosen


def _has_evaluate(explorer: Explorer, start: State[Any]) -> Thought[bool]:
    """Whether `evaluate` has anything to say, here or in the course of some random actions."""
    state = start
    for _ in range(_PROBES):
        if explorer.rules.evaluate(state, explorer.sight.seat):
            break
        state, seat, actions = explorer.choices(state)
        after = explorer.after(state, seat, explorer.dice.choice(actions)) if actions else None
        state = start if after is None or after.result else after
        yield
    else:
        return False
    return True
