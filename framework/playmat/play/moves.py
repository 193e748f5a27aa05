"""What has happened in a game, kept so that it can be put into words for any seat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from playmat.engine.engine import Engine
from playmat.engine.wording import describe
from playmat.model import events
from playmat.model.events import Acted, Event
from playmat.model.state import State
from playmat.support.text import who

_NOT_PART_OF_A_MOVE = (
    events.ActionRefused,
    events.PhaseEntered,
    events.GameStarted,
    events.GameEnded,
    events.ListenerFailed,
)


class Move(NamedTuple):
    """An action, a timer or a reset, with the events that it caused."""

    depth: int
    """How many steps could be undone just after it."""
    state: State[Any]
    """The state just after it."""
    events: tuple[Event, ...]

    @property
    def acted(self) -> Acted | None:
        first = self.events[0]
        return first if isinstance(first, Acted) else None


def latest_in_words(engine: Engine, moves: Sequence[Move], seat: int | None, most: int) -> list[str]:
    """Returns a line for each of the latest moves since the last reset, oldest first."""
    lines: list[str] = []
    for move in reversed(moves):
        if len(lines) == most or isinstance(move.events[0], events.Reset):
            break
        if line := in_words(engine, move, seat):
            lines.append(line)
    return lines[::-1]


def in_words(engine: Engine, move: Move, seat: int | None) -> str:
    """Returns what the seat, or with `None` an onlooker, may know of the move. It may be empty."""
    sentences = dict.fromkeys(sentence.removesuffix(".") for sentence in _sentences(engine, move, seat) if sentence)
    return ". ".join(sentences)


def _sentences(engine: Engine, move: Move, seat: int | None) -> Iterator[str]:
    has_revealed = any(isinstance(event, events.ChoiceRevealed) for event in move.events)
    for event in move.events:
        if isinstance(event, _NOT_PART_OF_A_MOVE):
            continue
        if isinstance(event, events.ChoiceMade) and has_revealed:
            continue
        if isinstance(event, Acted) and event.is_choice:
            continue  # It has had no effect yet, and is put into words when it is revealed.
        if event.seen_by(seat):
            yield describe(engine, move.state, event)
        elif isinstance(event, Acted):
            yield f"{who(event.seat)} made a secret move"
        elif isinstance(event, events.ChoiceRevealed):
            yield "Everybody has chosen"
