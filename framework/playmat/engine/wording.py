"""Results, refusals, actions and events as a player is told of them: with no notation and no codes."""

from __future__ import annotations

from typing import Any

from playmat.engine.engine import Engine
from playmat.errors import Refused
from playmat.model.actions import Action
from playmat.model.events import Acted, ActionRefused, ChoiceRevealed, Event, GameEnded
from playmat.model.state import UNFINISHED, Result, State
from playmat.support.text import who


def describe(engine: Engine, state: State[Any], subject: Result | Refused | Action | Event) -> str:
    if isinstance(subject, ActionRefused):
        subject = Refused(subject.code, subject.message)
    elif isinstance(subject, GameEnded):
        subject = subject.result
    elif isinstance(subject, ChoiceRevealed):
        subject = Acted(subject.seat, subject.action)
    words = engine.call("wording", state, subject)
    if words is not None:
        return str(words)
    if isinstance(subject, Acted):
        return f"{who(subject.seat)}: {describe(engine, state, subject.action) or subject.action}"
    return _result_in_words(engine, state, subject) if isinstance(subject, Result) else str(subject)


def _result_in_words(engine: Engine, state: State[Any], result: Result) -> str:
    if result == UNFINISHED:
        return "The game was stopped"
    if result.reason == "conceded":
        return f"{result.headline} by concession"
    if result.reason == "house-rule":
        return f"{result.headline}, by a house rule"
    if not result.scores or list(result.winners) != list(engine.call("best_scorers", state)):
        return result.headline
    if len(result.scores) == 2 and not result.shared:
        first = result.winners[0]
        return f"{result.headline}, {result.scores[first]} to {result.scores[1 - first]}"
    if len(result.winners) == 1:
        return f"{result.headline}, with {result.scores[result.winners[0]]}"
    return result.headline
