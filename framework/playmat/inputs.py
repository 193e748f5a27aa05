"""All that can happen to a contest, as values for `Contest.apply`."""

import attrs

from playmat.model.actions import Action
from playmat.support.integers import plain_int

__all__ = ["Attempt", "Concede", "Input", "NextGame", "Reset", "Stop", "Undo", "Wait"]


@attrs.frozen
class NextGame:
    """Begin the next game of a series, once the last is over."""


@attrs.frozen
class Attempt:
    seat: int = attrs.field(converter=plain_int)
    action: Action | str


@attrs.frozen
class Wait:
    """Let time pass. Timers go off, but bots do not act."""

    ms: int = attrs.field(converter=plain_int)


@attrs.frozen
class Undo:
    """Take actions or resets back, and any concession after them. With 0 steps, only the concession is withdrawn."""

    steps: int = attrs.field(default=1, converter=plain_int)


@attrs.frozen
class Reset:
    """Go back to the start of the game."""

    keep: bool = False
    """Let the `on_reset` rules carry choices over, such as the players' colours."""


@attrs.frozen
class Stop:
    """Give the game up as unfinished."""


@attrs.frozen
class Concede:
    seat: int = attrs.field(converter=plain_int)


Input = NextGame | Attempt | Wait | Undo | Reset | Stop | Concede
