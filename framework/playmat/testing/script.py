"""Games written down as steps, and the faults that such steps bring out."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.model.state import PastGame
from playmat.play.match import Match

Input = tuple[int, str] | int
"""A seat and its action, or milliseconds to let pass."""

_MAX_STEPS_SHOWN = 40


def play(match: Match, *steps: Input) -> Match:
    """Plays steps, each `(seat, action)` or a number of milliseconds, and returns the match."""
    for step in steps:
        if isinstance(step, tuple | list):
            match.submit(*step)
        else:
            match.advance(step)
    return match


class Fault(AssertionError):
    """What `check` found.

    `play(new_match(..., seed=fault.seed, earlier=fault.earlier), *fault.steps)` leads to it.

    `kind` is one of: error, hang, endless, refused, mutation, replay, undo, secret, unreachable.
    """

    def __init__(
        self, kind: str, detail: str, seed: int = 0, steps: Sequence[Input] = (), earlier: Sequence[PastGame] = ()
    ) -> None:
        super().__init__(kind, detail, seed, steps)
        self.kind = kind
        self.detail = detail
        self.seed = seed
        self.steps = tuple(steps)
        self.earlier = tuple(earlier)

    def __str__(self) -> str:
        lines = [f"wait {step} ms" if isinstance(step, int) else f"seat {step[0]}: {step[1]}" for step in self.steps]
        if len(lines) > _MAX_STEPS_SHOWN:
            lines[_MAX_STEPS_SHOWN:] = [f"and {len(lines) - _MAX_STEPS_SHOWN} more"]
        earlier = f" and earlier={list(self.earlier)}" if self.earlier else ""
        when = "after these steps:" if lines else "at the start."
        heading = [f"{self.kind}: {self.detail}", f"With seed {self.seed}{earlier}, {when}"]
        return "\n".join(heading + [f"  {line}" for line in lines])
