"""The rows of a form, and those that stand for a plugin's options."""

from __future__ import annotations

import enum
import types
import typing
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

import attrs

from playmat.live.briefing import SEAT_OPTIONS, option_label
from playmat.support.jsonable import jsonable


class Row(NamedTuple):
    id: str
    kind: Literal["heading", "choice", "toggle", "text", "button", "note"]
    label: str
    value: str = ""
    """One of `choices`, "on" or "off", or what was typed."""
    choices: tuple[str, ...] = ()
    help: str = ""
    problem: str = ""
    indent: int = 0
    progress: float | None = None


Setter = Callable[[str], None]
"""Takes a row's new value."""


def toggle(name: str, label: str, on: bool, **more: Any) -> Row:
    return Row(name, "toggle", label, "on" if on else "off", **more)


def option_rows(owner: str, kind: Any, given: dict[str, Any], names: Sequence[str]) -> Iterator[tuple[Row, Setter]]:
    """`given` holds the values that were chosen, as a match file would, and the setters change it."""
    hints = typing.get_type_hints(kind) if kind else {}
    for field in attrs.fields(kind) if kind else ():
        for row, setter in _field_rows(f"options.{owner}.{field.alias}", field, hints.get(field.name), given, names):
            yield row._replace(indent=1), setter


def _field_rows(
    name: str, field: attrs.Attribute[Any], hint: Any, given: dict[str, Any], names: Sequence[str]
) -> Iterator[tuple[Row, Setter]]:
    key, label = str(field.alias), option_label(field)
    default = None if field.default is attrs.NOTHING or hasattr(field.default, "factory") else field.default
    value = given.get(key, default)
    is_list, element = _element(hint)
    choices = _choices(element)
    if element is int and field.name in SEAT_OPTIONS:
        choices = {player: seat for seat, player in enumerate(names)}

    def store(new: Any) -> None:
        given[key] = new
        if new in ("", None):
            del given[key]

    if hasattr(element, "parse") and key not in given and field.default is not attrs.NOTHING:
        return  # It is written in the game's notation, which is for match files.
    if element is bool and not is_list:
        yield toggle(name, label, value is True), lambda text: store(text == "on")
    elif choices and not is_list:
        current = next((text for text, one in choices.items() if one == _plain(value)), "")
        yield Row(name, "choice", label, current, tuple(choices)), lambda text: store(choices[text])
    elif choices and default and isinstance(value, list | tuple):
        for text, one in choices.items():
            others = [item for item in map(_plain, value) if item != one]
            row = toggle(f"{name}.{one}", f"{label}: {text}", len(others) < len(value))
            yield row, lambda text, one=one, others=others: store([*others, one] if text == "on" else others)  # type: ignore[misc]
    elif field.name.endswith("_ms") and element is int and not is_list:
        text = f"{value / 1000:g}" if isinstance(value, int) else str(value or "")
        yield Row(name, "text", f"{label}, in seconds", text), lambda text: store(_milliseconds(text))
    else:
        parts = value if isinstance(value, list | tuple) and is_list else [] if value is None else [value]
        text = (" " if hasattr(element, "parse") else ", ").join(str(_plain(part)) for part in parts)
        yield Row(name, "text", label, text, help=", ".join(choices)), store


def _element(hint: Any) -> tuple[bool, Any]:
    """Whether the option is a list, and the type of one value."""
    inner = [one for one in typing.get_args(hint) if one is not type(None)]
    if typing.get_origin(hint) in (typing.Union, types.UnionType):
        return _element(inner[0]) if len(inner) == 1 else (False, str)
    return (True, inner[0]) if inner and typing.get_origin(hint) is not Literal else (False, hint)


def _choices(element: Any) -> dict[str, Any]:
    if typing.get_origin(element) is Literal:
        return {str(one): one for one in typing.get_args(element)}
    return {name.lower(): name for name in element.__members__} if isinstance(element, enum.EnumType) else {}


def _plain(value: Any) -> Any:
    return value.name if isinstance(value, enum.Enum) else jsonable(value)


def _milliseconds(seconds: str) -> int | str:
    """What cannot be read is kept, for the reader of options to complain of."""
    try:
        return round(float(seconds.replace(",", ".")) * 1000)
    except (ValueError, OverflowError):
        return seconds
