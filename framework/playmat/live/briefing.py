"""The rules in force, in words for players."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs

from playmat.loading.declarations import RuleSet
from playmat.play.runner import Runner
from playmat.support.jsonable import jsonable
from playmat.support.text import listed, printable, who, with_names

SEAT_OPTIONS = ("seat", "seats")
"""An option with one of these names holds seats, and players are shown their names."""


def briefing(runner: Runner) -> list[tuple[str, str]]:
    engine, found = runner.engine, []
    explained = [rule.owner for rule in engine.chains["instructions"].rules]
    # A variant that is part of the usual game, and is in its instructions, need not be told twice.
    for owner in (engine.game, *(one for one in engine.variants if not (one.default and one in explained))):
        is_game = owner is engine.game
        text = str(engine.call("instructions", runner.match.state)) if is_game else owner.help
        sentences = [
            one if one.endswith((".", "!", "?")) else f"{one}." for one in (text, *_settings(runner, owner)) if one
        ]
        title = "How to play" if is_game else printable(owner.title)
        found.append((title, with_names(" ".join(sentences), runner.fixture.names)))
    return found


def option_label(field: attrs.Attribute[Any]) -> str:
    return printable(
        field.metadata.get("help") or field.name.lstrip("_").removesuffix("_ms").replace("_", " ").capitalize()
    )


def _settings(runner: Runner, owner: RuleSet) -> Iterator[str]:
    """All the options of a variant, and those of the game that were changed."""
    options = runner.engine.options[owner.name]
    for field in attrs.fields(type(options)) if options else ():
        value = getattr(options, field.name)
        values = [one for one in (value if type(value) is tuple else (value,)) if one is not None]
        is_notation = any(hasattr(one, "parse") for one in values)
        if values and not is_notation and not (owner is runner.engine.game and value == field.default):
            yield f"{option_label(field)}: {listed(_said(field.name, one) for one in values)}"


def _said(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and name in SEAT_OPTIONS:
        return who(value)
    return f"{value / 1000:g} s" if name.endswith("_ms") and isinstance(value, int | float) else str(jsonable(value))
