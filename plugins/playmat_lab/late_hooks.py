"""Calls the hooks that were added after the first release. An older plugin may have its own hook of the same name."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from numbers import Real
from typing import Any

from playmat import RuleError, Rules, State


def sides(rules: Rules, state: State[Any]) -> list[tuple[int, ...]]:
    if _is_taken(rules, "sides"):
        return [(seat,) for seat in range(state.seats)]
    return [tuple(side) for side in rules.sides(state)]


def scores(rules: Rules, state: State[Any]) -> tuple[float, ...]:
    """Returns each seat's score, or none in a game without scores."""
    given = None if _is_taken(rules, "scores") else rules.scores(state)
    return () if given is None else tuple(given)


def lowest_wins(rules: Rules) -> bool:
    return not _is_taken(rules, "lowest_wins") and bool(rules.lowest_wins())


def observation(rules: Rules, state: State[Any], seat: int) -> dict[str, float]:
    stated = None if _is_taken(rules, "observation") else rules.observation(state, seat)
    if stated is None:
        return {}
    if not isinstance(stated, Mapping):
        raise RuleError(f"an observation rule must return a mapping of names to numbers, got {stated!r:.80}")
    for name, value in stated.items():
        is_number = isinstance(value, Real) or hasattr(value, "dtype")  # NumPy's booleans are not `Real`.
        is_nan = is_number and value != value
        if not isinstance(name, str) or not is_number or is_nan:
            raise RuleError(f"an observation rule must give names and numbers, got {name!r:.40}: {value!r:.40}")
    return {name: float(value) for name, value in stated.items()}


@functools.lru_cache(maxsize=256)
def _is_taken(rules: Rules, name: str) -> bool:
    """Returns whether a plugin declares its own hook of that name."""
    for rule_set in (rules.game, *rules.variants):
        for namespace in rule_set.namespaces:
            function: Any = namespace.get(name)
            if hasattr(function, "playmat_spec") and function.__module__ != "playmat.hookspecs":
                return True
    return False
