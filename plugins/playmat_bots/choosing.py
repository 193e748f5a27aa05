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
_PATIENCE = 40
"""After so many actions without progress, a bot that is behind looks at only one in `_GAMBLE` of its actions."""
_GAMBLE = 6


@attrs.frozen
class Effort:
    """The positions that a bot may try for one action, by what help the game gives."""

    unaided: int
    evaluated: int
    shortlisted: int
    """With 0 it takes no notice of `promising`."""
    turns: int
    """How far it looks with `evaluate`, its own turn included."""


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

    shortlist = explorer.shortlist(state, sight.seat, actions, _SHORTLIST) if effort.shortlisted else []
    if shortlist := _legal(sight, state, sight.random.shuffled(shortlist)):
        tried, positions = shortlist, effort.shortlisted
    else:
        tried, positions = list(explorer.some(actions, effort.evaluated // min(2, effort.turns))), effort.evaluated
    if sight.stalled > _PATIENCE and explorer.evaluate(state, explorer.side) < 0:
        # Sound play can parry for ever. The side that is behind has the least to lose by trying something else.
        tried = tried[: max(2, len(tried) // _GAMBLE)]
    return (yield from AlphaBeta(explorer, state, positions).best(tried, effort.turns)) or actions[0]


def _legal(sight: Sight, state: State[Any], actions: Sequence[Action]) -> list[Action]:
    """A house rule may forbid what the game finds promising, and may punish the attempt in place of refusing it."""
    return [action for action in actions if not sight.rules.refusal(state, sight.seat, action)]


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
