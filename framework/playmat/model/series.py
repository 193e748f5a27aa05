"""What the `series` hook deals in."""

import attrs

from playmat.model.state import Result
from playmat.model.state_machine import names
from playmat.scene import Bracket, Standings


@attrs.frozen
class Fixture:
    """The next game of a series: who sits in each seat, and what to show before it."""

    names: tuple[str, ...] = attrs.field(converter=names)
    title: str = ""
    bracket: Bracket | None = None
    standings: Standings | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Standing:
    """The end of a series."""

    champion: str
    bracket: Bracket | None = None
    standings: Standings | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class GameRecord:
    """A game that is over. `names` are by seat."""

    names: tuple[str, ...]
    seed: int
    result: Result
    actions: int
    time_ms: int
    title: str = ""
