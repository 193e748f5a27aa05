"""In a race, a button for the one legal action would give the answer away, so it comes among the wrong ones."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Iterator

from playmat.engine.engine import Engine
from playmat.errors import Refused
from playmat.model.actions import Action
from playmat.scene import Scene


def among_wrong_answers(engine: Engine, scene: Scene, legal: Iterable[Action]) -> Iterator[Action]:
    """Yields the legal actions. One that is the only one of its kind comes with all like it that the scene shows."""
    by_kind: dict[type[Action], list[Action]] = {}
    for action in legal:
        by_kind.setdefault(type(action), []).append(action)
    for actions in by_kind.values():
        yield from _answers(engine, scene, actions[0]) if len(actions) == 1 else actions


def _answers(engine: Engine, scene: Scene, right: Action) -> list[Action]:
    """Returns what any seat's gestures attempt with that verb, or else what is written on the table."""
    pressed = (gesture.action() for gesture in scene.gestures if not gesture.targets)
    written = (f"{right.verb} {word}" for word in _words_on_table(scene))
    for attempts in (pressed, written):
        answers = {}
        for attempt in attempts:
            with contextlib.suppress(Refused):
                answer = engine.read(attempt)
                if type(answer) is type(right):
                    answers[str(answer)] = answer
        if str(right) in answers and len(answers) > 1:
            return [answers[text] for text in sorted(answers, key=_in_natural_order)]
    return [right]


def _words_on_table(scene: Scene) -> Iterator[str]:
    for part in scene.parts():
        if part.face:
            yield part.face.text or part.face.glyph.name
        elif part.within:
            yield part.name


def _in_natural_order(text: str) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(9), text)
