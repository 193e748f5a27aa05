"""Typed options, read from what people type into a match file or after `--set`."""

from __future__ import annotations

import enum
import math
import re
import tomllib
import types
import typing
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

import attrs

from playmat.errors import SetupError
from playmat.support.jsonable import jsonable
from playmat.support.text import canonical, listed, nearest, shown, suggest

T = TypeVar("T")

UNSET = "(unset)"
"""Stands for `None`, which TOML lacks."""

_YES_OR_NO = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


def option(default: T, help: str = "", *, least: float | None = None, most: float | None = None) -> T:
    """A field of an options class, with a line of help and the range of a number or of a list's numbers."""
    return attrs.field(default=default, metadata={"help": help, "least": least, "most": most})


def by_key(given: object, known: Iterable[str], where: str) -> dict[str, Any]:
    """A table from outside, under the spellings in `known`. An unknown or repeated key is an error."""
    prefix = f"{where}." if where else ""
    if not isinstance(given, Mapping):
        raise SetupError(f"{where} must be a table of keys and values, got {shown(given)}")
    spellings = {canonical(name): name for name in known}
    found = {}
    for key, value in given.items():
        name = spellings.get(canonical(str(key)))
        if name is None:
            raise SetupError(f"unknown key {shown(prefix + str(key))}; {suggest(str(key), spellings.values())}")
        if name in found:
            raise SetupError(f"{prefix}{name} is given twice, in two spellings")
        found[name] = value
    return found


def read_options(kind: type | None, given: object, where: str) -> Any:
    """An instance of the options class `kind`, from the keys and values in `given`."""
    fields = {field.alias: field for field in attrs.fields(kind)} if kind else {}
    values = by_key(given, fields, where)
    if kind is None:
        return None
    declared = typing.get_type_hints(kind)
    for name, field in fields.items():
        if name in values:
            values[name] = convert(values[name], declared.get(field.name, type(field.default)), f"{where}.{name}")
            check_range(values[name], field.metadata.get("least"), field.metadata.get("most"), f"{where}.{name}")
        elif field.default is attrs.NOTHING:
            raise SetupError(f"{where}.{name} must be set")
    try:
        return kind(**values)
    except (TypeError, ValueError) as error:
        raise SetupError(f"{where}: {error.args[0] if error.args else error}") from None


def spelled(value: object) -> Any:
    """An option's value as a person would write it."""
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, list | tuple | range):
        return list(map(spelled, value))
    return jsonable(value)


def check_range(value: object, least: float | None, most: float | None, where: str) -> None:
    for number in value if isinstance(value, tuple) else (value,):
        if isinstance(number, int | float):
            if least is not None and number < least:
                raise SetupError(f"{where} must be {least} or more, got {shown(number)}")
            if most is not None and number > most:
                raise SetupError(f"{where} must be {most} or less, got {shown(number)}")


def convert(value: Any, kind: Any, where: str) -> Any:
    """`value` as the type `kind`, if there is one plain reading of it."""
    origin, inner = typing.get_origin(kind) or kind, typing.get_args(kind)
    if origin in (typing.Union, types.UnionType):
        return _one_of(value, inner, where)
    if origin in (tuple, list, frozenset, set, typing.get_origin(typing.Sequence)):
        element = inner[0] if inner else Any
        return tuple(convert(item, element, where) for item in _items(value, element, where))
    try:
        return _single(value, kind)
    except (ValueError, OverflowError) as error:
        raise SetupError(
            f"{where} must be {describe(kind)}, got {shown(value)}" + (f"; {error}" if str(error) else "")
        ) from None


def describe(kind: Any) -> str:
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if choices := _choices(kind):
        return listed(choices, "or")
    if origin in (typing.Union, types.UnionType):
        return listed((describe(one) for one in inner if one is not type(None)), "or")
    if origin is not None:
        return f"a list, each {describe(inner[0])}"
    words = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
    return words.get(kind) or f"a {getattr(kind, '__name__', 'value').lower()}"


def _choices(kind: Any) -> dict[str, Any]:
    if typing.get_origin(kind) is Literal:
        return {canonical(str(choice)): choice for choice in typing.get_args(kind)}
    if isinstance(kind, enum.EnumType):
        members: Mapping[str, Any] = kind.__members__
        return {canonical(name): member for name, member in members.items()}
    return {}


def _single(value: Any, kind: Any) -> Any:
    if kind is Any or (type(value) is kind and kind is not float):
        return value
    if not isinstance(value, str | int | float):
        raise ValueError
    text = str(value).strip()
    if choices := _choices(kind):
        if canonical(text) not in choices:
            raise ValueError(suggest(text, choices) if nearest(text, choices) else "")
        return choices[canonical(text)]
    if kind is bool and text.lower() in _YES_OR_NO:
        return _YES_OR_NO[text.lower()]
    if kind is int and re.fullmatch(r"[+-]?\d{1,30}(\.0)?", text):
        return int(text.removesuffix(".0"))
    if kind is float and re.fullmatch(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", text) and math.isfinite(float(text)):
        return float(text)
    if kind is str and not isinstance(value, bool):
        return text
    if hasattr(kind, "parse"):
        return kind.parse(text)
    raise ValueError


def _one_of(value: Any, kinds: tuple[Any, ...], where: str) -> Any:
    if (value is None or (isinstance(value, str) and value == UNSET)) and type(None) in kinds:
        return None
    *first, last = (kind for kind in kinds if kind is not type(None))
    for kind in first:
        try:
            return convert(value, kind, where)
        except SetupError:
            continue
    return convert(value, last, where)


def _items(value: Any, element: Any, where: str) -> list[Any]:
    """A list, or what people write for one: a lone value, `a,b,c` or `[1, 2]` in quotes."""
    if isinstance(value, list | tuple | range):
        return list(value)
    if not isinstance(value, str):
        return [value]
    if value.lstrip().startswith("["):
        try:
            return list(tomllib.loads(f"items = {value}")["items"])
        except (ValueError, RecursionError):
            raise SetupError(f"{where} must be a list, got {shown(value)}") from None
    # A value with a notation of its own may hold commas, as the cell 2,-1 does.
    separator = r"[;\s]+" if hasattr(element, "parse") else ","
    return [item.strip() for item in re.split(separator, value) if item.strip()]
