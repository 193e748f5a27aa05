"""What can be known once for a set of rules, by playing a little at random from the start."""

from __future__ import annotations

import weakref

import attrs

from playmat import Dice, Rules, SetupError, Sight
from playmat_bots.explorer import Explorer, Search

_EVALUATE_PROBES = 60


@attrs.frozen
class Traits:
    has_evaluate: bool = False
    """`evaluate` soon returns something other than 0."""


_known: weakref.WeakKeyDictionary[Rules, Traits] = weakref.WeakKeyDictionary()


def survey(sight: Sight) -> Search[Traits]:
    """Returns the traits of the rules. They depend on no match, so a bot stays a pure function."""
    if sight.rules not in _known:
        _known[sight.rules] = yield from _survey(sight)
    return _known[sight.rules]


def _survey(sight: Sight) -> Search[Traits]:
    rules = sight.rules
    if not any(
        rule_set.has_rule(hook) for rule_set in (rules.game, *rules.variants) for hook in ("evaluate", "scores")
    ):
        return Traits()
    try:
        state = start = rules.start(0)
    except SetupError:  # It can start only from a position.
        return Traits()
    explorer = Explorer(sight, start, Dice(0))
    for _ in range(_EVALUATE_PROBES):
        if not state.result and any(rules.evaluate(state, seat) for seat in range(state.seats)):
            return Traits(has_evaluate=True)
        state, seat, actions = explorer.next_choice(state)
        state = (explorer.state_after(state, seat, explorer.dice.choice(actions)) if actions else None) or start
        yield
    return Traits()
