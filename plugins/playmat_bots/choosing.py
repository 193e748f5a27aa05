"""How a bot chooses when it has the turn: which search suits the game, and what to do in a game that is lost."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import attrs

from playmat import Action, Sight, State
from playmat_bots.advice import advice_for
from playmat_bots.alpha_beta import AlphaBeta
from playmat_bots.effort import Effort
from playmat_bots.explorer import Explorer, Search
from playmat_bots.glance import glance, without_blunders
from playmat_bots.monte_carlo import MonteCarlo
from playmat_bots.playouts import Playouts
from playmat_bots.survey import FEW_ACTIONS, LONG_ROUND, Horizon, Traits, survey
from playmat_bots.toggles import courses_through_toggles
from playmat_bots.trials import Trials

_SHORTLIST_LENGTH = 30
_RANDOM_TRIES = 12
_FEWEST_TO_SEARCH = 4
_FEWEST_FOR_ALPHA_BETA = 40
_FEWEST_FOR_TREE_SEARCH = 150
_FEWEST_TO_SEE_THREATS = 2000
_FEWEST_TRIALS = 16
_MOST_CANDIDATES = 500
_PLAYOUT_LENGTH = 300
_STALL_ACTIONS = 28
_POSITIONS_IN_A_STALL = 120
"""Two bots that search two turns can block each other for ever. After `_STALL_ACTIONS` without progress, the side that
is ahead gets this many positions, which are enough to find a double threat."""


def choose(sight: Sight, effort: Effort) -> Search[Action]:
    """Returns the best action that the bot can find with that effort. It never goes round in circles in a turn."""
    if len(sight.actions) == 1:
        return sight.actions[0]
    state = sight.sample()
    if state is None:
        return sight.random.choice(sight.actions)
    traits = yield from survey(sight)
    explorer = Explorer(sight, state, sight.random, traits.tally)
    action = yield from _best(explorer, state, effort, traits)
    if sight.run == 0 or not _goes_back(explorer, state, action):
        return action

    onward = []
    for other in explorer.sample(sight.actions, _MOST_CANDIDATES):
        if not _goes_back(explorer, state, other):
            onward.append(other)
        yield
    if len(onward) < 2:
        return onward[0] if onward else action
    explorer = Explorer(attrs.evolve(sight, actions=onward), state, sight.random, traits.tally)
    action = yield from _best(explorer, state, effort, traits)
    return action if action in onward else onward[0]  # The game's advice may name one that was left out.


def _goes_back(explorer: Explorer, state: State[Any], action: Action) -> bool:
    after = explorer.state_after(state, explorer.sight.seat, action)
    return after is not None and after.luck == state.luck and explorer.sight.has_been_in(after)


def _best(explorer: Explorer, state: State[Any], effort: Effort, traits: Traits) -> Search[Action]:
    sight = explorer.sight
    if effort.has_budget and sight.random.random() < effort.slips:
        return sight.random.choice(sight.actions)
    has_secrets = sight.state is None
    if not has_secrets:
        sure_winners = sight.rules.decided(state)
        if sure_winners and sight.seat not in sure_winners:
            return (yield from _help_to_end(explorer, state, sure_winners[0]))
    if effort.most < _FEWEST_TO_SEARCH and (advice := advice_for(explorer, state, or_promising=True)):
        return advice
    if effort.most == 0:
        return sight.random.choice(sight.actions)

    # Trials take the others to choose at random, which is a poor guess when all choose at once among a few things.
    is_guessing_game = state.choosers and len(sight.actions) <= _SHORTLIST_LENGTH and not traits.has_rule_of_thumb
    if traits.horizon and not is_guessing_game:
        return (yield from _by_trials(explorer, state, effort, traits))
    has_evaluate = traits.has_evaluate or bool(sight.rules.evaluate(state, sight.seat))
    # Alpha-beta would see the secrets, and would let each seat answer the secret choices of those before it.
    if has_secrets or traits.has_secret_choices or not has_evaluate:
        return (yield from _by_tree_search(explorer, state, effort, attrs.evolve(traits, has_evaluate=has_evaluate)))
    return (yield from _by_alpha_beta(explorer, state, effort))


def _by_trials(explorer: Explorer, state: State[Any], effort: Effort, traits: Traits) -> Search[Action]:
    actions = _shortlist(explorer, state) or explorer.sight.actions
    advice = advice_for(explorer, state, or_promising=False) if traits.has_rule_of_thumb else None
    positions = effort.advised if advice else effort.trials
    if positions < _FEWEST_TRIALS * traits.trial_cost:
        if advice is None:
            explorer = Explorer(explorer.sight, state, explorer.dice, traits.forecast or traits.tally)
            return (yield from glance(explorer, state, actions, positions, has_evaluate=True))
        # A good rule of thumb would make `easy` too strong. Under a budget it has had its chance to slip already.
        slips = not effort.has_budget and explorer.dice.random() < effort.slips
        return explorer.dice.choice(actions) if slips else advice

    if traits.has_toggles:
        courses = yield from courses_through_toggles(explorer, state, positions // 4)
    else:
        courses = [(action,) for action in explorer.sample(actions, _MOST_CANDIDATES)]
    round_length = LONG_ROUND if traits.has_own_evaluate else _PLAYOUT_LENGTH
    length = FEW_ACTIONS if traits.horizon is Horizon.FEW_ACTIONS else round_length
    playouts = Playouts(explorer, state, length, traits.has_rule_of_thumb)
    return (yield from Trials(explorer, state, playouts, traits).best(courses, advice, positions))


def _by_tree_search(explorer: Explorer, state: State[Any], effort: Effort, traits: Traits) -> Search[Action]:
    actions = explorer.sight.actions
    if effort.most < _FEWEST_FOR_TREE_SEARCH:
        if advice := advice_for(explorer, state, or_promising=True):
            return advice
        return (yield from glance(explorer, state, actions, effort.unaided, traits.has_evaluate or bool(traits.tally)))
    if traits.has_evaluate:
        actions, length = _shortlist(explorer, state) or actions, FEW_ACTIONS
    else:
        length = min(_PLAYOUT_LENGTH, effort.unaided)
        if effort.most < _FEWEST_TO_SEE_THREATS and explorer.sight.state and not state.choosers:
            actions = yield from without_blunders(explorer, state, actions, effort.unaided // 2)
    if len(actions) == 1:
        return actions[0]
    playouts = Playouts(explorer, state, length, traits.has_rule_of_thumb)
    return (yield from MonteCarlo(explorer, playouts, actions).best(effort.unaided))


def _by_alpha_beta(explorer: Explorer, state: State[Any], effort: Effort) -> Search[Action]:
    sight = explorer.sight
    if effort.most < _FEWEST_FOR_ALPHA_BETA:
        if advice := advice_for(explorer, state, or_promising=False):
            return advice
        if not sight.rules.promising(state, sight.seat):
            return (yield from glance(explorer, state, sight.actions, effort.evaluated, has_evaluate=True))
    candidates, positions = _plan_alpha_beta(explorer, state, effort)
    best = yield from AlphaBeta(explorer, state, positions).best(candidates, effort.turns)
    return best or sight.actions[0]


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
