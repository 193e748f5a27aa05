"""Typed options, read from what people type into a match file or after `--set`."""

from __future__ import annotations

import enum
import functools
import math
import re
import tomllib
import types
import typing
from collections.abc import Iterable, Iterator, Mapping, Set, ValuesView
from typing import Any, Literal, NewType, TypeVar

import attrs

from playmat.errors import FAILURES, SetupError
from playmat.loading.blame import where_and_what
from playmat.problems import BadValue, OutOfRange, WrongType
from playmat.support.integers import plain_int
from playmat.support.jsonable import jsonable
from playmat.support.ordering import in_order
from playmat.support.text import canonical, listed, lookup_key, nearest, printable, shown, suggest

T = TypeVar("T")

PlayerName = NewType("PlayerName", str)
"""The type of an option that names a player, and so follows them from seat to seat."""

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


def option(
    default: T, help: str = "", *, least: float | None = None, most: float | None = None, recommended: T | None = None
) -> T:
    """A field of an options class, with a line of help and the range of a number or of a list's numbers.

    A start screen fills in the `recommended` value when the variant is ticked.
    """
    metadata = {"help": help, "least": least, "most": most, "recommended": recommended}
    return attrs.field(default=default, metadata=metadata)


def recommended_values(kind: type | None) -> dict[str, Any]:
    """Returns the values that an options class recommends, by key."""
    fields = attrs.fields(kind) if kind else ()
    values = {field.alias: field.metadata.get("recommended") for field in fields}
    return {key: value for key, value in values.items() if value is not None}


def by_key(given: object, known: Iterable[str], where: str) -> dict[str, Any]:
    """Returns a user's table with its keys spelt as in `known`. An unknown or repeated key is an error."""
    prefix = f"{where}." if where else ""
    if not isinstance(given, Mapping):
        raise SetupError(f"{where} must be a table of keys and values, got {shown(given)}")
    spellings = {lookup_key(name): name for name in known}
    found = {}
    for key, value in given.items():
        name = spellings.get(lookup_key(str(key)))
        if name is None:
            raise SetupError(f"unknown key {shown(prefix + str(key))}; {suggest(str(key), spellings.values())}")
        if name in found:
            raise SetupError(f"{prefix}{name} is given twice, in two spellings")
        found[name] = value
    return found


def field_types(kind: type) -> dict[str, Any]:
    try:
        return typing.get_type_hints(kind)
    except NameError as error:
        raise SetupError(f"the types of the options class {kind.__name__} cannot be read: {error}") from None


def read_options(kind: type | None, given: object, where: str) -> Any:
    """Returns an instance of the options class `kind`, from the keys and values in `given`."""
    fields = {field.alias: field for field in attrs.fields(kind)} if kind else {}
    values = by_key(given, fields, where)
    if kind is None:
        return None
    declared = field_types(kind)
    for name, field in fields.items():
        key = f"{where}.{name}"
        if name in values:
            try:
                value = convert(values[name], declared.get(field.name, type(field.default)), key)
                check_range(value, field.metadata.get("least"), field.metadata.get("most"), key)
                values[name] = value
            except SetupError:
                # An author's default need not be of its own type or in its own range.
                if not _is_default(values.pop(name), field.default):
                    raise
        elif field.default is attrs.NOTHING:
            raise SetupError(BadValue(key, "must be set"))
    try:
        return kind(**values)
    except (TypeError, ValueError) as error:
        raise SetupError(BadValue(where, str(error.args[0] if error.args else error))) from None
    except SetupError:
        raise
    except FAILURES as error:
        raise SetupError(BadValue(where, where_and_what(error))) from None


def _is_default(value: object, default: object) -> bool:
    if default is attrs.NOTHING:
        return False
    spellings = [jsonable(default), str(default)]
    if default is None:
        spellings.append(UNSET)
    return repr(jsonable(value)) in map(repr, spellings)


@functools.lru_cache(maxsize=512)
def fields_naming_players(kind: type) -> list[str]:
    """Returns the names of the fields of an options class that hold a `PlayerName`, or several."""
    return [name for name, declared in field_types(kind).items() if _mentions(declared, PlayerName)]


def is_by_player(declared: Any) -> bool:
    """Whether an option of that type has a value for each of some players, as `dict[PlayerName, int]` has."""
    return typing.get_origin(declared) in (dict, Mapping) and typing.get_args(declared)[:1] == (PlayerName,)


def names_in(value: Any) -> list[Any]:
    """Returns the names in the value of an option that names players."""
    return list(value) if isinstance(value, Mapping) else items_of(value)


def _mentions(declared: Any, wanted: Any) -> bool:
    return declared is wanted or any(_mentions(inner, wanted) for inner in typing.get_args(declared))


def spelled(value: object) -> Any:
    """Returns an option's value as a person would write it."""
    if isinstance(value, enum.Enum):
        return value.name
    value = _without_numpy(value)
    if isinstance(value, list | tuple | range | Set) and not hasattr(value, "parse"):
        return list(map(spelled, items_of(value)))
    return jsonable(value)


def check_range(value: object, least: float | None, most: float | None, where: str) -> None:
    if isinstance(value, dict):
        for name, item in value.items():
            check_range(item, least, most, f"{where}.{name}")
    for number in value if isinstance(value, tuple) else (value,):
        if isinstance(number, int | float):
            if least is not None and number < least:
                raise SetupError(OutOfRange(where, least, "more", shown(number)))
            if most is not None and number > most:
                raise SetupError(OutOfRange(where, most, "less", shown(number)))


def convert(value: Any, kind: Any, where: str) -> Any:
    """Returns `value` as the type `kind`, if there is one plain reading of it. `where` is its key, for errors."""
    origin, inner = typing.get_origin(kind) or kind, typing.get_args(kind)
    if origin in (typing.Union, types.UnionType):
        return _one_of(value, inner, where)
    if is_by_player(kind):
        return {name: convert(item, inner[1], f"{where}.{name}") for name, item in by_player(value, where).items()}
    if origin in (tuple, list, frozenset, set, typing.get_origin(typing.Sequence)):
        element = inner[0] if inner else Any
        return tuple(convert(item, element, where) for item in _items(value, element, where))
    try:
        return _single(value, str if kind is PlayerName else kind)
    except (ValueError, OverflowError) as error:
        raise SetupError(WrongType(where, describe(kind), shown(value), str(error))) from None
    except SetupError:
        raise
    except FAILURES as error:
        raise SetupError(BadValue(where, f"it cannot be {shown(value)}: {where_and_what(error)}")) from None


def describe(kind: Any) -> str:
    """Returns a type in words, such as "a whole number"."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if choices := _choices(kind):
        return listed(choices, "or")
    if origin in (typing.Union, types.UnionType):
        return listed((describe(member) for member in inner if member is not type(None)), "or")
    if is_by_player(kind):
        return f"{describe(inner[1])} for each player"
    if origin is not None:
        return f"a list, each {describe(inner[0])}"
    words = {int: "a whole number", float: "a number", bool: "true or false", str: "text", PlayerName: "a name"}
    return words.get(kind) or f"a {getattr(kind, '__name__', 'value').lower()}"


def _choices(kind: Any) -> dict[str, Any]:
    if typing.get_origin(kind) is Literal:
        return {canonical(str(choice)): choice for choice in typing.get_args(kind)}
    if isinstance(kind, enum.EnumType):
        members: Mapping[str, Any] = kind.__members__
        return {canonical(name): member for name, member in members.items()}
    return {}


def _single(value: Any, kind: Any) -> Any:
    """Converts one value, or raises `ValueError`."""
    if kind is Any or (type(value) is kind and kind is not float):
        return value
    value = _without_numpy(value)
    if not isinstance(value, str | int | float):
        raise ValueError
    text = str(value).strip()
    if _choices(kind):
        return _chosen(text, kind)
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


def _chosen(text: str, kind: Any) -> Any:
    """Returns the member of a `Literal` or an enum. An enum's member may be given by its name or by its value."""
    choices = _choices(kind)
    if isinstance(kind, enum.EnumType):
        choices = {canonical(str(member.value)): member for member in choices.values()} | choices
    for spelling, choice in choices.items():
        if lookup_key(spelling) == lookup_key(text):
            return choice
    raise ValueError(suggest(text, choices) if nearest(text, choices) else "")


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


def _without_numpy(value: Any) -> Any:
    """Returns Python's own numbers and lists in place of NumPy's."""
    return value.tolist() if hasattr(type(value), "tolist") else plain_int(value)


def items_of(value: Any) -> list[Any]:
    """Returns the items of any collection, in an order that is the same in every run, or else the lone value."""
    if isinstance(value, (list, tuple)):
        return list(value)
    value = _without_numpy(value)
    if isinstance(value, list | range | Set | Iterator | ValuesView):
        return list(in_order(value))
    return [value]


def by_player(value: Any, where: str) -> dict[str, Any]:
    """Reads a table by name, or what people write for one: `Lily=4,Tom=2`."""
    if isinstance(value, Mapping):
        return {printable(str(name)): item for name, item in value.items()}
    if isinstance(value, str):
        entries = [entry.rpartition("=") for entry in value.split(",") if entry.strip()]
        if all(name.strip() for name, _, _ in entries):
            return {printable(name.strip()): item for name, _, item in entries}
    raise SetupError(WrongType(where, "names with their values, as in Lily=4,Tom=2", shown(value)))


def _items(value: Any, element: Any, where: str) -> list[Any]:
    """Reads a list, or what people write for one: a lone value, `a,b,c` or `[1, 2]` in quotes."""
    if not isinstance(value, str):
        return items_of(value)
    if value.lstrip().startswith("["):
        try:
            return list(tomllib.loads(f"items = {value}")["items"])
        except (ValueError, RecursionError):
            raise SetupError(WrongType(where, "a list", shown(value))) from None
    # A value with a notation of its own may hold commas, as the cell 2,-1 does.
    separator = r"[;\s]+" if hasattr(element, "parse") else ","
    return [item.strip() for item in re.split(separator, value) if item.strip()]
