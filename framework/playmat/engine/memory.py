"""What each variant remembers at the start of a game."""

from __future__ import annotations

import copy
import enum
import functools
import logging
from collections.abc import Hashable

from playmat.loading.declarations import RuleSet


@functools.cache
def is_mutable(owner: RuleSet) -> bool:
    """Whether its first `memory` could be changed in place, so that each game needs a copy. It warns once."""
    try:
        found = _can_change(owner.memory) and copy.deepcopy(owner.memory) is not owner.memory
    except (TypeError, copy.Error):
        return False
    if found:
        logging.getLogger("playmat").warning(
            "the memory of %s is a %s that can be changed in place, which undo and bots cannot take back; "
            "use a tuple, a frozenset or an @attrs.frozen class, and step.remember",
            owner.name,
            type(owner.memory).__name__,
        )
    return found


def _can_change(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(_can_change, value))
    if isinstance(value, enum.Enum) or callable(value):
        return False
    if not isinstance(value, Hashable):
        return True
    # An object with no attributes is a marker, which rules compare with `is`.
    if type(value).__hash__ is object.__hash__:
        return bool(getattr(value, "__dict__", None))
    try:
        hash(value)
    except TypeError:
        return True
    return False
