"""Spells options and actions so that a log gives back what was played."""

from __future__ import annotations

import contextlib
import functools
import json
import typing
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from playmat.engine.engine import Engine
from playmat.errors import Refused, SetupError
from playmat.loading.options import by_key, read_options, spelled
from playmat.model.actions import Action, quoted
from playmat.support.jsonable import has_text, jsonable
from playmat.support.text import shown


def logged_options(engine: Engine, given: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    """Returns every option, so that a later change of a default cannot change the match.

    A default that cannot be written as JSON is left out. Such a value in `given` raises `SetupError`.
    """
    return {
        name: dict(_spellings(options, given.get(name, {}), f"options.{name}"))
        for name, options in engine.options.items()
        if options
    }


def logged_action(engine: Engine, action: Action | str) -> str:
    """Returns the action's notation, with its fields quoted if it reads back only that way."""
    plain = str(action)
    if not isinstance(action, Action) or type(action) not in engine.actions.methods:
        return plain
    if not _reads_as(engine, plain, action) and _reads_as(engine, quoted(action), action):
        return quoted(action)
    return plain


def why_unloggable(engine: Engine, given: Mapping[str, Mapping[str, Any]]) -> str | None:
    """Returns why a log of these rules could not be read back, if that can be told before play."""
    for kind, owner in engine.actions.owner.items():
        if kind.__str__ is not Action.__str__:
            continue
        for declared in _field_types(typing.cast(type, kind)):
            if isinstance(declared, type) and not any(map(has_text, [declared, *declared.__subclasses__()])):
                return f"{owner.name} must give {declared.__name__} a __str__ that its parse() can read"
    try:
        logged_options(engine, given)
    except SetupError as error:
        return str(error)
    return None


@functools.lru_cache(maxsize=256)  # Every game asks, and evaluating annotations is slow.
def _field_types(kind: Any) -> tuple[object, ...]:
    return tuple(typing.get_type_hints(kind).get(field.name) for field in attrs.fields(kind))


def _reads_as(engine: Engine, text: str, action: Action) -> bool:
    try:
        return _is_same(engine.read(text), action)
    except Refused:
        return False


def _spellings(options: Any, given: Mapping[str, Any], where: str) -> Iterator[tuple[str, Any]]:
    """Yields the key of each option with its first spelling that reads back as the same value."""
    fields = {field.alias: field.name for field in attrs.fields(type(options))}
    given = by_key(given, fields, where)

    def reads_back(key: str, spelling: object) -> bool:
        with contextlib.suppress(SetupError, ValueError):
            logged = json.loads(json.dumps(spelling, allow_nan=False))
            read = read_options(type(options), {**given, key: logged}, where)
            return _is_same(getattr(read, fields[key]), getattr(options, fields[key]))
        return False

    for key, name in fields.items():
        value = getattr(options, name)
        choices = [jsonable(value), spelled(value)]
        if key in given:
            choices += [spelled(given[key]), str(given[key])]
        for spelling in choices:
            if reads_back(key, spelling):
                yield key, spelling
                break
        else:
            if key in given:
                why = "which does not read back from text; give it as text"
                raise SetupError(f"{where}.{key} is {shown(value)}, {why}")


def _is_same(read: object, value: object) -> bool:
    """Objects of a class with no `__eq__` are compared by their contents."""
    if read is value or read == value:
        return True
    if isinstance(read, list | tuple) and isinstance(value, list | tuple):
        return len(read) == len(value) and all(map(_is_same, read, value))
    return type(read) is type(value) and repr(jsonable(read)) == repr(jsonable(value))
