"""How a bot chooses when it has the turn: which search suits the game, and what to do in a game that is lost."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from playmat import Action, Sight, State
from playmat_bots.advice import advice_for
from playmat_bots.alpha_beta import AlphaBeta
from playmat_bots.effort import Effort
from playmat_bots.explorer import Explorer, Search
from playmat_bots.glance import glance
from playmat_bots.monte_carlo import MonteCarlo
from playmat_bots.survey import survey

_SHORTLIST_LENGTH = 30
_RANDOM_TRIES = 12
_FEWEST_TO_SEARCH = 4
_FEWEST_FOR_ALPHA_BETA = 40
_FEWEST_FOR_PLAYOUTS = 150
_PLAYOUT_LENGTH = 300
_PLAYOUT_LENGTH_WITH_EVALUATE = 12
_STALL_ACTIONS = 28
_POSITIONS_IN_A_STALL = 120
"""Two bots that search two turns can block each other for ever. After `_STALL_ACTIONS` without progress, the side that
is ahead gets this many positions, which are enough to find a double threat."""


def choose(sight: Sight, effort: Effort) -> Search[Action]:
    """Returns the best action that the bot can find with that effort."""
    is_slip = effort.slips > 0 and sight.random.random() < effort.slips
    state = sight.sample() if len(sight.actions) > 1 and not is_slip else None
    if state is None:
        return sight.random.choice(sight.actions)
    explorer = Explorer(sight, state, sight.random)
    most = math.inf if effort.most is None else effort.most
    has_secrets = sight.state is None
    if not has_secrets:
        sure_winners = sight.rules.decided(state)
        if sure_winners and sight.seat not in sure_winners:
            return (yield from _help_to_end(explorer, state, sure_winners[0]))
    if most < _FEWEST_TO_SEARCH and (advice := advice_for(explorer, state, or_promising=True)):
        return advice
    if most == 0:
        return sight.random.choice(sight.actions)

    traits = yield from survey(sight)
    has_evaluate = traits.has_evaluate or bool(sight.rules.evaluate(state, sight.seat))
    needs_playouts = has_secrets or not has_evaluate or _has_secret_choices(sight)
    if most < (_FEWEST_FOR_PLAYOUTS if needs_playouts else _FEWEST_FOR_ALPHA_BETA):
        if advice := advice_for(explorer, state, or_promising=needs_playouts):
            return advice
        if needs_playouts or not _shortlist(explorer, state):
            return (yield from glance(explorer, state, sight.actions, int(most), has_evaluate))
    if needs_playouts:
        shortlist = _shortlist(explorer, state) if has_evaluate else []
        length = _PLAYOUT_LENGTH_WITH_EVALUATE if has_evaluate else min(_PLAYOUT_LENGTH, effort.unaided)
        return (yield from MonteCarlo(explorer, state, length, shortlist or sight.actions).best(effort.unaided))

    candidates, positions = _plan_alpha_beta(explorer, state, effort)
    best = yield from AlphaBeta(explorer, state, positions).best(candidates, effort.turns)
    return best or sight.actions[0]


def _has_secret_choices(sight: Sight) -> bool:
    """Alpha-beta would let each seat answer the choices of those before it."""
    rule_sets = (sight.rules.game, *sight.rules.variants)
    return any(phase.at_once for rule_set in rule_sets for phase in rule_set.phases)


def _plan_alpha_beta(explorer: Explorer, state: State[Any], effort: Effort) -> tuple[list[Action], int]:
    """Returns the actions to choose among, and the number of positions to spend on them."""
    sight = explorer.sight
    shortlist = _shortlist(explorer, state) if effort.shortlisted else []
    if not shortlist:
        # A bot that looks at replies keeps half of its positions for them.
        most = effort.evaluated // 2 if effort.turns > 1 else effort.evaluated
        return list(explorer.sample(sight.actions, most)), effort.evaluated

    candidates = list(sight.random.shuffled(shortlist))
    if effort.outside_shortlist:
        others = explorer.sample(sight.actions, effort.outside_shortlist)
        candidates += [action for action in others if action not in shortlist]
    if sight.stalled > _STALL_ACTIONS and _is_ahead(explorer, state, shortlist[0]):
        return candidates, max(effort.shortlisted, _POSITIONS_IN_A_STALL)
    return candidates, effort.shortlisted


def _shortlist(explorer: Explorer, state: State[Any]) -> list[Action]:
    """Returns the game's `promising` actions, if it names any, and a few actions of kinds that it does not name.

    Those kinds belong to house rules, which the game knows nothing of. A house rule that adds actions returns a plain
    list, so a lazy sequence need not be looked through.
    """
    sight = explorer.sight
    promising = _only_legal(sight, state, sight.rules.promising(state, sight.seat)[:_SHORTLIST_LENGTH])
    if not promising or not isinstance(sight.actions, list):
        return promising
    named_kinds = {type(action) for action in promising}
    of_other_kinds = [action for action in sight.actions if type(action) not in named_kinds]
    return [*promising, *explorer.sample(of_other_kinds, _RANDOM_TRIES)]


def _only_legal(sight: Sight, state: State[Any], actions: Sequence[Action]) -> list[Action]:
    """A house rule may forbid what the game finds promising, and may punish the attempt in place of refusing it."""
    return [action for action in actions if not sight.rules.refusal(state, sight.seat, action)]


def _is_ahead(explorer: Explorer, state: State[Any], next_action: Action) -> bool:
    """Whether the bot's side leads. Whoever moved last looks better off, so this judges before and after an action."""
    after = explorer.state_after(state, explorer.sight.seat, next_action) or state
    if after.result:
        return True
    return explorer.evaluate(state, explorer.own_side) + explorer.evaluate(after, explorer.own_side) > 0


def _help_to_end(explorer: Explorer, state: State[Any], winner: int) -> Search[Action]:
    """Returns an action that ends the game, or else the one that does the winner most good."""
    sight = explorer.sight
    best_action, best_value = sight.actions[0], -math.inf
    helpful = _only_legal(sight, state, sight.rules.promising(state, winner))
    for action in [*explorer.sample(sight.actions, _RANDOM_TRIES), *helpful]:
        if after := explorer.state_after(state, sight.seat, action):
            if after.result:
                return action
            value = sight.rules.evaluate(after, winner)
            if value > best_value:
                best_action, best_value = action, value
        yield
    return best_action
