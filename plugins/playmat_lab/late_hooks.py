"""Hooks that every game has had only since the first release, whose names an older plugin may use for its own."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from typing import Any

from playmat import RuleError, Rules, State


def sides(rules: Rules, state: State[Any]) -> list[tuple[int, ...]]:
    if _is_taken(rules, "sides"):
        return [(seat,) for seat in range(state.seats)]
    return [tuple(side) for side in rules.sides(state)]


def observation(rules: Rules, state: State[Any], seat: int) -> dict[str, float]:
    stated = None if _is_taken(rules, "observation") else rules.observation(state, seat)
    if stated is None:
        return {}
    if not isinstance(stated, Mapping):
        raise RuleError(f"an observation rule must return a mapping of names to numbers, got {stated!r:.80}")
    for name, value in stated.items():
        # NumPy's booleans are not `Real`.
        if not isinstance(name, str) or not (isinstance(value, Real) or hasattr(value, "dtype")) or value != value:
            raise RuleError(f"an observation rule must give names and numbers, got {name!r:.40}: {value!r:.40}")
    return {name: float(value) for name, value in stated.items()}


def _is_taken(rules: Rules, name: str) -> bool:
    found = (space.get(name) for owner in (rules.game, *rules.variants) for space in owner.namespaces)
    return any(hasattr(one, "playmat_spec") and one.__module__ != "playmat.hookspecs" for one in found)
