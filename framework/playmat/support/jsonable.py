"""Plain data: what JSON can hold."""

import dataclasses
import enum
import re
from collections.abc import Mapping, Set
from typing import Any

import attrs

from playmat import limits

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+>")


def jsonable(value: Any) -> Any:
    """Returns `value` as lists, dicts, text and numbers, in an order that does not depend on hashing."""
    if isinstance(value, enum.Enum):
        return jsonable(value.value)
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if hasattr(type(value), "parse") and has_text(type(value)):
        return str(value)
    if attrs.has(type(value)):
        return jsonable(attrs.asdict(value, recurse=False))
    if dataclasses.is_dataclass(value):
        return {field.name: jsonable(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, Set):
        return sorted(map(jsonable, value), key=repr)
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if hasattr(value, "__dict__") and not callable(value):
        return jsonable(vars(value))
    if not has_text(type(value)) and (slots := getattr(value, "__slots__", None)):
        return {name: jsonable(getattr(value, name, None)) for name in slots}
    return _ADDRESS.sub(">", str(value))


def has_text(kind: type) -> bool:
    """Whether `str` of an instance gives more than its address in memory."""
    return any("__str__" in vars(base) or "__repr__" in vars(base) for base in kind.__mro__[:-1])


def too_deep(value: object, room: int = limits.NESTING) -> bool:
    """Whether lists and tables are nested more than `room` levels deep."""
    if isinstance(value, (str, int)):  # Most values are, and this test is far quicker than that for a mapping.
        return False
    if isinstance(value, Mapping):
        value = list(value.values())
    return isinstance(value, list | tuple) and (room == 0 or any(too_deep(item, room - 1) for item in value))
