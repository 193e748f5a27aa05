"""The state machine of a live table, as data: its stages, and what each one waits for and offers.

`Session` works out which stage its table is in and carries the controls out. `offers.py` says who may use each.
"""

from __future__ import annotations

import enum
from typing import Literal, NamedTuple

import attrs

from playmat.live.display import ControlName

Awaited = Literal[
    "choose", "retry", "ready", "answer", "next", "hold", "count-in", "reveal", "play", "resume", "again", "watch"
]


@attrs.frozen
class Waiting:
    """What has to happen for a table to go on, and who has to do it."""

    what: Awaited
    who: tuple[str, ...] = ()
    """The names of the players. It is empty if the table waits for nobody in particular."""


class Stage(enum.Enum):
    """Where a table is. It is in exactly one stage at a time."""

    __hash__ = object.__hash__  # An enum's own is written in Python, and stages are looked up all the time.

    START_SCREEN = enum.auto()
    FAILED = enum.auto()
    """A rule or a bot has raised an error."""
    READY_SCREEN = enum.auto()
    ASKING = enum.auto()
    """Somebody has asked for an undo or a reset, and others have yet to answer."""
    BEFORE_GAME = enum.auto()
    """A bracket or the standings are shown."""
    HELD = enum.auto()
    """A display has stopped play, for instance while its help is open."""
    COUNTING_IN = enum.auto()
    PLAYING = enum.auto()
    PAUSED = enum.auto()
    RESULT = enum.auto()
    """A game of a series is over, and another follows."""
    LAST_RESULT = enum.auto()
    """The last game of a series is over, and the champion is shown next."""
    CHAMPION = enum.auto()
    """The champion has just been shown, and a key that was meant for the result must not start a new series."""
    FINISHED = enum.auto()
    REPLAY_PLAYING = enum.auto()
    REPLAY_PAUSED = enum.auto()
    REPLAY_BETWEEN_GAMES = enum.auto()
    REPLAY_ENDED = enum.auto()


class ScreenSeats(NamedTuple):
    """Who is at the screen from which a control is used."""

    held: tuple[int, ...]
    looking: int | None
    """The seat whose secrets the screen may show."""
    incoming: int | None
    """The seat that is to move and has yet to take the screen."""


class StageRule(NamedTuple):
    waits_for: Awaited
    controls: tuple[ControlName, ...]
    """In the order in which they are shown. Some are only for certain people: see `offers.py`."""


_IN_PLAY: tuple[ControlName, ...] = ("pause", "undo", "reset", "skip", "concede")
_AT_THE_END: tuple[ControlName, ...] = ("undo", "reset", "menu", "replay")
_IN_REPLAY: tuple[ControlName, ...] = ("back", "step", "slower", "faster", "leave-replay")

STAGE_RULES = {
    Stage.START_SCREEN: StageRule("choose", ("close-menu",)),
    Stage.FAILED: StageRule("retry", ("again", "menu")),
    Stage.READY_SCREEN: StageRule("ready", ("ready", "menu")),
    Stage.ASKING: StageRule("answer", ("allow", "refuse")),
    Stage.BEFORE_GAME: StageRule("next", ("next", "skip", "menu")),
    Stage.HELD: StageRule("hold", _IN_PLAY),
    Stage.COUNTING_IN: StageRule("count-in", _IN_PLAY),
    Stage.PLAYING: StageRule("play", ("reveal", *_IN_PLAY)),
    Stage.PAUSED: StageRule("resume", ("resume", "concede", "menu")),
    Stage.RESULT: StageRule("next", ("next", "undo", "reset", "skip", "menu")),
    Stage.LAST_RESULT: StageRule("again", ("next", *_AT_THE_END)),
    Stage.CHAMPION: StageRule("again", _AT_THE_END),
    Stage.FINISHED: StageRule("again", ("again", *_AT_THE_END)),
    Stage.REPLAY_PLAYING: StageRule("watch", ("pause", *_IN_REPLAY)),
    Stage.REPLAY_PAUSED: StageRule("watch", ("resume", *_IN_REPLAY)),
    Stage.REPLAY_BETWEEN_GAMES: StageRule("watch", ("next", *_IN_REPLAY)),
    Stage.REPLAY_ENDED: StageRule("watch", ("again", "back", "leave-replay")),
}
