"""Things glide to where the scene wants them."""

from __future__ import annotations

import math
from collections.abc import Sequence

Pose = tuple[float, ...]
_CLOSE_ENOUGH = 0.004


def glide_shares(seconds: float, lags: Sequence[float]) -> Pose:
    """Returns the share of the way that each number of a pose goes in `seconds`, given how much it lags."""
    return tuple(1 - math.exp(-seconds / lag) for lag in lags)


def glide(pose: Pose, goal: Pose, by: Pose) -> Pose:
    """Returns a pose nearer to its goal. It arrives exactly, so that a table at rest need not be drawn again."""
    if pose == goal:
        return goal
    return tuple(
        [
            end if abs(end - now) < _CLOSE_ENOUGH else now + (end - now) * share
            for now, end, share in zip(pose, goal, by, strict=True)
        ]
    )
