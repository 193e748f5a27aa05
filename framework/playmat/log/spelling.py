"""Spells options and actions so that a log gives back what was played."""

from __future__ import annotations

import contextlib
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
    """Every option, so that a later change of default cannot change the match, but for a default with no spelling.

    Raises `SetupError` for a value that was `given` and has none.
    """
    return {
        name: dict(_spellings(options, given.get(name, {}), f"options.{name}"))
        for name, options in engine.options.items()
        if options
    }


def logged_action(engine: Engine, action: Action | str) -> str:
    if (
        isinstance(action, Action)
        and type(action) in engine.actions.methods
        and not _reads_as(engine, str(action), action)
    ):
        return quoted(action) if _reads_as(engine, quoted(action), action) else str(action)
    return str(action)


def why_unloggable(engine: Engine, given: Mapping[str, Mapping[str, Any]]) -> str | None:
    """Why a log of these rules could not be read back, if that can be told before play."""
    for kind, owner in engine.actions.owner.items():
        for field in attrs.fields(typing.cast(Any, kind)) if kind.__str__ is Action.__str__ else ():
            declared = typing.get_type_hints(kind).get(field.name)
            if isinstance(declared, type) and not any(map(has_text, [declared, *declared.__subclasses__()])):
                return f"{owner.name} must give {declared.__name__} a __str__ that its parse() can read"
    try:
        logged_options(engine, given)
    except SetupError as error:
        return str(error)
    return None


def _reads_as(engine: Engine, text: str, action: Action) -> bool:
    try:
        return _is_same(engine.read(text), action)
    except Refused:
        return False


def _spellings(options: Any, given: Mapping[str, Any], where: str) -> Iterator[tuple[str, Any]]:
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
        choices = [jsonable(value), spelled(value), *([spelled(given[key]), str(given[key])] if key in given else [])]
        if good := [spelling for spelling in choices if reads_back(key, spelling)]:
            yield key, good[0]
        elif key in given:
            raise SetupError(f"{where}.{key} is {shown(value)}, which does not read back from text; give it as text")


def _is_same(read: object, value: object) -> bool:
    """A class that does not say when two are equal is compared by what they hold."""
    if read is value or read == value:
        return True
    if isinstance(read, list | tuple) and isinstance(value, list | tuple):
        return len(read) == len(value) and all(map(_is_same, read, value))
    return type(read) is type(value) and repr(jsonable(read)) == repr(jsonable(value))
