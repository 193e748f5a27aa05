"""All that can happen to a contest, as values for `Contest.apply`."""

import attrs

from playmat.model.actions import Action

__all__ = ["Attempt", "Concede", "Input", "NextGame", "Reset", "Stop", "Undo", "Wait"]


@attrs.frozen
class NextGame:
    """Begin the next game of a series, once the last is over."""


@attrs.frozen
class Attempt:
    seat: int
    action: Action | str


@attrs.frozen
class Wait:
    """Let time pass. Timers go off, but bots do not act."""

    ms: int


@attrs.frozen
class Undo:
    steps: int = 1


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
    seat: int


Input = NextGame | Attempt | Wait | Undo | Reset | Stop | Concede
