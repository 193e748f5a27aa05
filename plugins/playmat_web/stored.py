"""Reads parsed JSON as an attrs class, and checks every value against its field's annotation."""

from __future__ import annotations

import contextlib
import functools
import json
import reprlib
import types
import typing
from typing import Any, Literal

import attrs

_WORDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
_field_types = functools.cache(typing.get_type_hints)


def read(value: Any, kind: Any, where: str) -> Any:
    """Returns `value` as `kind`, or raises `ValueError`. A field that is left out has its default."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if kind is Any:
        return value
    if origin in (types.UnionType, typing.Union):
        return _read_one_of(value, inner, where)
    if origin is Literal:
        _require(value in inner, value, f"one of {json.dumps(inner)}", where)
        return value
    if origin in (list, tuple):
        _require(isinstance(value, list), value, "a list", where)
        is_fixed = origin is tuple and inner[-1] is not ...
        kinds = inner if is_fixed else [inner[0]] * len(value)
        _require(len(value) == len(kinds), value, f"a list of {len(kinds)}", where)
        return origin(read(item, kinds[index], f"{where}[{index}]") for index, item in enumerate(value))
    if origin is dict:
        _require(isinstance(value, dict), value, "an object", where)
        return {key: read(item, inner[1], f"{where}.{key}") for key, item in value.items()}
    if attrs.has(kind):
        return _read_object(value, kind, where)
    _require(type(value) is kind or (kind is float and type(value) is int), value, _WORDS[kind], where)
    return value


def read_field(fields: dict[str, Any], kind: Any, name: str, prefix: str = "") -> Any:
    return read(fields[name], _field_types(kind)[name], prefix + name)


def _read_one_of(value: Any, kinds: tuple[Any, ...], where: str) -> Any:
    if value is None and types.NoneType in kinds:
        return None
    *others, last = (kind for kind in kinds if kind is not types.NoneType)
    for kind in others:
        with contextlib.suppress(ValueError):
            return read(value, kind, where)
    return read(value, last, where)


def _read_object(value: Any, kind: Any, where: str) -> Any:
    _require(isinstance(value, dict), value, "an object", where)
    for field in attrs.fields(kind):
        if field.name not in value and field.default is attrs.NOTHING:
            raise ValueError(f"{where}.{field.name} is missing")
    names = [field.name for field in attrs.fields(kind) if field.name in value]
    return kind(**{name: read_field(value, kind, name, f"{where}.") for name in names})


def _require(is_right: bool, value: Any, wanted: str, where: str) -> None:
    if not is_right:
        raise ValueError(f"{where} must be {wanted}, got {reprlib.repr(value)}")
