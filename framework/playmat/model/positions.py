"""What the positions of all games with turns have in common."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from playmat.errors import SetupError
from playmat.model.state import Step


def position_fields(step: Step[Any], position: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    """Returns a position by its keys in their usual spelling, and gives the turn to the seat in its `to_move`.

    Raises `SetupError` for any other key than those.
    """
    known = [*keys, "to_move"]
    given = {str(key).lower().replace("-", "_"): value for key, value in position.items()}
    unknown = sorted(given.keys() - known)
    if unknown:
        raise SetupError(f"position: unknown key {unknown[0][:40]!r}; choose from {', '.join(known)}")
    if len(given) < len(position):
        raise SetupError("position: a key is given twice")
    to_move = str(given.pop("to_move", 0)).strip()
    if to_move not in map(str, range(step.seats)):
        raise SetupError(f"position.to_move must be a seat from 0 to {step.seats - 1}, got {to_move[:40]!r}")
    step.turn = int(to_move)
    return given
