"""Counts how often a rule comes into play, by putting each real move to the rules without it.

This needs nothing from the rule, so it works for any sentence or variant, whichever hooks it uses.
"""

from __future__ import annotations

import contextlib
import functools
import weakref
from collections.abc import Callable
from typing import Any

import attrs

import playmat
from playmat import Rules, Setup, State
from playmat_lab import late_hooks
from playmat_lab.leaving_out import without_variant
from playmat_lab.played import Move, PlayedGame

_MOST_ACTIONS_COMPARED = 100
"""Longer lists of legal actions are compared by their lengths alone."""

_rules_without: weakref.WeakKeyDictionary[Rules, dict[str, Rules]] = weakref.WeakKeyDictionary()


def counts_itself(sentence: str) -> bool:
    """Whether the house rule waits for something, and so says when it takes effect."""
    return sentence.startswith("When ")


def count_effects(setup: Setup, game: PlayedGame) -> dict[str, int]:
    """Returns a count for each variant, by name, and for each standing sentence, if the game can do without it."""
    if game.rules not in _rules_without:
        _rules_without[game.rules] = _leave_each_out(setup)
    return {name: _Contrast(game, bare, setup).count() for name, bare in _rules_without[game.rules].items()}


def _leave_each_out(setup: Setup) -> dict[str, Rules]:
    contest = playmat.Contest(setup)
    summary = contest.summary()
    series = [variant.name for variant in contest.rules.variants if variant.seats]
    setups = {name: without_variant(setup, name) for name in summary["variants"] if name not in series}
    sentences = summary.get("house_rules", [])
    for sentence in sentences:
        if not counts_itself(sentence):
            setups[sentence] = attrs.evolve(setup, house_rules=[other for other in sentences if other != sentence])
    found = {}
    for name, bare in setups.items():
        with contextlib.suppress(playmat.SetupError):  # Another rule needs it, or this number of players does.
            rules = playmat.Contest(bare).rules
            if rules.seats == contest.rules.seats:
                found[name] = rules
    return found


class _Contrast:
    """One game, and the rules that it would have had with one of them left out."""

    def __init__(self, game: PlayedGame, bare: Rules, setup: Setup) -> None:
        self._game, self._rules, self._bare, self._position = game, game.rules, bare, setup.position
        self._shared_owners = [owner.name for owner in (bare.game, *bare.variants) if owner.name in game.start.memory]

    def count(self) -> int:
        """Returns at how many moments it made a difference: the start, each move, and each wait for a timer."""
        game = self._game
        tests: list[Callable[[], bool]] = [self._changes_start]
        tests += [functools.partial(self._changes_move, move) for move in game.moves]
        waits_from = [game.start, *(move.after for move in game.moves)]
        waits_until = [*(move.before.time for move in game.moves), game.end.time]
        for state, until in zip(waits_from, waits_until, strict=True):
            if state.timers and state.timers[0].due <= until:
                tests.append(functools.partial(self._changes_wait, state, until - state.time))
        return sum(map(_differs, tests))

    def _changes_start(self) -> bool:
        start = self._game.start
        bare = playmat.Match(self._bare, self._game.seed, self._position, earlier=start.earlier, names=start.names)
        scores_differ = late_hooks.scores(self._rules, start) != late_hooks.scores(self._bare, bare.state)
        return scores_differ or not self._are_alike(start, bare.state)

    def _changes_move(self, move: Move) -> bool:
        """Whether it allowed the action, changed what followed from it, or ruled out another."""
        if self._leads_elsewhere(move.before, move.after, self._bare.apply(move.before, move.seat, move.action)):
            return True
        seats = range(move.before.seats) if move.is_in_a_race else [move.seat]
        return any(self._rules_out_an_action(move.before, seat) for seat in seats)

    def _changes_wait(self, state: State[Any], ms: int) -> bool:
        return self._leads_elsewhere(state, self._rules.advance(state, ms), self._bare.advance(state, ms))

    def _rules_out_an_action(self, state: State[Any], seat: int) -> bool:
        legal, otherwise = self._rules.legal_actions(state, seat), self._bare.legal_actions(state, seat)
        if len(otherwise) > len(legal):
            return True
        return len(legal) <= _MOST_ACTIONS_COMPARED and any(action not in legal for action in otherwise)

    def _leads_elsewhere(self, before: State[Any], after: State[Any], otherwise: State[Any]) -> bool:
        if not self._are_alike(after, otherwise):
            return True
        # Points that a rule has once added stay in the scores, so it is the gains that are compared.
        return _gains(self._rules, before, after) != _gains(self._bare, before, otherwise)

    def _are_alike(self, state: State[Any], other: State[Any]) -> bool:
        """What the rule itself remembers and the timers that it starts count only once something comes of them."""
        if (state.phase, state.turn, state.result) != (other.phase, other.turn, other.result):
            return False
        if any(_are_unequal(state.memory[name], other.memory[name]) for name in self._shared_owners):
            return False
        are_unequal = _are_unequal(state.table, other.table)
        if are_unequal is None:
            return bool(self._rules.position(state) == self._rules.position(other))
        return not are_unequal


def _differs(test: Callable[[], bool]) -> bool:
    try:
        return test()
    except Exception:  # The other rules refuse the action, or fail on a phase or a piece that they do not know.
        return True


def _are_unequal(value: object, other: object) -> bool | None:
    """Returns `None` for values that `==` cannot compare, such as arrays and instances of a plain class."""
    if value is other:
        return False
    if type(value) is type(other) and type(value).__eq__ is object.__eq__ and hasattr(value, "__dict__"):
        return None
    try:
        return bool(value != other)
    except ValueError:
        return None


def _gains(rules: Rules, before: State[Any], after: State[Any]) -> list[float]:
    pairs = zip(late_hooks.scores(rules, before), late_hooks.scores(rules, after), strict=False)
    return [round(later - earlier, 6) for earlier, later in pairs]
