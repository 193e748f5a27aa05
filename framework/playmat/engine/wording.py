"""Results, refusals, actions and events as a player is told of them: with no notation and no codes."""

from __future__ import annotations

from typing import Any

from playmat.engine.engine import Engine
from playmat.errors import Refused
from playmat.model.actions import Action
from playmat.model.events import ActionRefused, Event, GameEnded
from playmat.model.state import UNFINISHED, Result, State

_REFUSALS = {"illegal": "that is not possible now", "wrong-phase": "you cannot do that now"}


def describe(engine: Engine, state: State[Any], subject: Result | Refused | Action | Event) -> str:
    if isinstance(subject, ActionRefused):
        subject = Refused(subject.code, subject.message)
    elif isinstance(subject, GameEnded):
        subject = subject.result
    if (words := engine.call("wording", state, subject)) is not None:
        return str(words)
    if isinstance(subject, Result):
        return _result(subject)
    if isinstance(subject, Refused):
        # These two codes are the framework's when they quote the action or the phase.
        is_ours = subject.message.endswith((" is not possible now", f"({state.phase})"))
        return _REFUSALS.get(subject.code, subject.message) if is_ours else subject.message
    return str(subject)


def _result(result: Result) -> str:
    if result == UNFINISHED:
        return "The game was stopped"
    return result.headline + " by concession" * (result.reason == "conceded")
