"""The rules in force, in words for players."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs

from playmat.loading.declarations import RuleSet
from playmat.loading.options import field_types, fields_naming_players, is_by_player
from playmat.play.runner import Runner
from playmat.support.jsonable import jsonable
from playmat.support.text import listed, literal, printable, who, with_names

SEAT_OPTIONS = {"seat": "player", "seats": "players"}
"""An option with one of these keys for its name holds seats. Beside it may be one that names the players instead."""


def briefing(runner: Runner) -> list[tuple[str, str]]:
    """Returns a title and a text for the game, and for each variant. Each house rule and setting has a line."""
    engine = runner.engine
    instructions = str(engine.call("instructions", runner.match.state))
    sections = [("How to play", _text(runner, engine.game, instructions))]
    in_instructions = [rule.owner for rule in engine.chains["instructions"].rules]
    said = {rule.variant: rule.text for rule in engine.selection.house_rules}
    if said:
        sections.append(("House rules", literal("\n".join(map(printable, said.values())))))
    for variant in engine.selection.by_name:
        # A variant that is part of the usual game, and is in its instructions, need not be told twice.
        if variant not in said and not (variant.default and variant in in_instructions):
            sections.append((printable(variant.title), _text(runner, variant, variant.help)))
    return sections


def option_label(field: attrs.Attribute[Any]) -> str:
    from_name = field.name.lstrip("_").removesuffix("_ms").replace("_", " ").capitalize()
    return printable(field.metadata.get("help") or from_name)


def player_option_for(kind: type, seat_option: str) -> str | None:
    """Returns the option that names players in place of that option of seats, if the options class has one."""
    name = SEAT_OPTIONS.get(seat_option)
    return name if name in fields_naming_players(kind) else None


def _text(runner: Runner, owner: RuleSet, description: str) -> str:
    parts = [part for part in (description, *_settings(runner, owner)) if part]
    sentences = [part if part.endswith((".", "!", "?")) else f"{part}." for part in parts]
    return literal("\n".join(with_names(sentence, runner.fixture.names) for sentence in sentences))


def _settings(runner: Runner, owner: RuleSet) -> Iterator[str]:
    """Yields all the options of a variant in words, or those of the game that were changed."""
    options = runner.engine.options[owner.name]
    for field in attrs.fields(type(options)) if options else ():
        value = getattr(options, field.name)
        if isinstance(value, dict) and is_by_player(field_types(type(options))[field.name]):
            value = tuple(f"{name} {_in_words(field.name, item)}" for name, item in value.items())
        items = [item for item in (value if type(value) is tuple else (value,)) if item is not None]
        is_notation = any(hasattr(item, "parse") for item in items)
        is_usual = owner is runner.engine.game and value == field.default
        replacement = player_option_for(type(options), field.name)
        is_replaced = replacement and getattr(options, replacement) is not None
        if items and not (is_notation or is_usual or is_replaced):
            yield f"{option_label(field)}: {listed(_in_words(field.name, item) for item in items)}"


def _in_words(option: str, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and option in SEAT_OPTIONS:
        return who(value)
    if isinstance(value, int | float) and option.endswith("_ms"):
        return f"{value / 1000:g} s"
    return str(jsonable(value))
