"""Results, refusals, actions and events as a player is told of them: with no notation and no codes."""

from __future__ import annotations

from typing import Any

from playmat.engine.engine import Engine
from playmat.errors import Refused
from playmat.model.actions import Action
from playmat.model.events import ActionRefused, Event, GameEnded
from playmat.model.state import UNFINISHED, Result, State


def describe(engine: Engine, state: State[Any], subject: Result | Refused | Action | Event) -> str:
    if isinstance(subject, ActionRefused):
        subject = Refused(subject.code, subject.message)
    elif isinstance(subject, GameEnded):
        subject = subject.result
    words = engine.call("wording", state, subject)
    if words is not None:
        return str(words)
    return _result_in_words(subject) if isinstance(subject, Result) else str(subject)


def _result_in_words(result: Result) -> str:
    if result == UNFINISHED:
        return "The game was stopped"
    if result.reason == "conceded":
        return f"{result.headline} by concession"
    if result.reason == "house-rule":
        return f"{result.headline}, by a house rule"
    return result.headline
