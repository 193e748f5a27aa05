"""The rows of a form, and those that stand for a plugin's options."""

from __future__ import annotations

import enum
import functools
import re
import types
import typing
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

import attrs

from playmat.live.briefing import SEAT_OPTIONS, option_label, player_option_for
from playmat.loading.declarations import RuleSet
from playmat.loading.options import PlayerName, field_types, is_by_player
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
    inline: bool = False
    """Such rows may be set side by side and wrapped, like the words of a sentence."""
    group: str = ""
    """The rows of a group follow its heading, and may be folded away under it."""


Setter = Callable[[str], None]
"""Takes a row's new value."""


def toggle(name: str, label: str, on: bool, **more: Any) -> Row:
    return Row(name, "toggle", label, "on" if on else "off", **more)


Field = tuple[Row, Setter]


def option_rows(owner: RuleSet, given: dict[str, Any], names: Sequence[str]) -> Iterator[Field]:
    """Yields the rows for a rule set's options. The setters change `given`, which is as in a match file."""
    if owner.options is None:
        return
    types_by_name = field_types(owner.options)
    replacements = {
        option: player_option_for(owner.options, option) for option in SEAT_OPTIONS if option in types_by_name
    }
    for field in attrs.fields(owner.options):
        if field.name in replacements.values():
            continue
        row_id = f"options.{owner.name}.{field.alias}"
        # The row of an option of seats sets the option that names the players, where there is one.
        key = replacements.get(field.name) or field.name
        option = _Option(row_id, option_label(field), attrs.fields_dict(owner.options)[key], given)
        for row, setter in _rows_for(option, types_by_name.get(key), names, is_choice_of_many=bool(field.default)):
            yield row._replace(indent=1), setter


class _Option(NamedTuple):
    row_id: str
    label: str
    field: attrs.Attribute[Any]
    given: dict[str, Any]

    @property
    def value(self) -> Any:
        has_plain_default = self.field.default is not attrs.NOTHING and not hasattr(self.field.default, "factory")
        return self.given.get(str(self.field.alias), self.field.default if has_plain_default else None)

    def store(self, value: Any) -> None:
        """An empty value goes back to the default."""
        self.given[str(self.field.alias)] = value
        if value in ("", None):
            del self.given[str(self.field.alias)]


def _rows_for(option: _Option, declared: Any, names: Sequence[str], is_choice_of_many: bool) -> Iterator[Field]:
    if is_by_player(declared):
        yield from _rows_by_player(option, names)
        return
    is_list, element = _element(declared)
    choices = _choices(element)
    if element is PlayerName:
        choices = {name: name for name in names}
    elif element is int and option.field.name in SEAT_OPTIONS:
        choices = {name: seat for seat, name in enumerate(names)}
    is_notation = hasattr(element, "parse")
    row_id, label, value = option.row_id, option.label, option.value
    if is_notation and option.field.alias not in option.given and option.field.default is not attrs.NOTHING:
        return  # The game's notation is for match files.
    if element is bool and not is_list:
        yield toggle(row_id, label, value is True), lambda text: option.store(text == "on")
    elif choices and not is_list:
        current = next((text for text, choice in choices.items() if choice == _plain(value)), "")
        yield Row(row_id, "choice", label, current, tuple(choices)), lambda text: option.store(choices[text])
    elif choices and is_choice_of_many and isinstance(value, list | tuple):
        for number, (text, choice) in enumerate(choices.items()):
            is_ticked = choice in map(_plain, value)
            row = toggle(f"{row_id}.{number if element is PlayerName else choice}", f"{label}: {text}", is_ticked)
            yield row, functools.partial(_tick, option, choice)
    elif option.field.name.endswith("_ms") and element is int and not is_list:
        text = f"{value / 1000:g}" if isinstance(value, int) else str(value or "")
        yield Row(row_id, "text", f"{label}, in seconds", text), lambda text: option.store(_milliseconds(text))
    else:
        items = value if is_list and isinstance(value, list | tuple) else [value]
        separator = " " if is_notation else ", "
        text = separator.join(str(_plain(item)) for item in items if item is not None)
        yield Row(row_id, "text", label, text, help=", ".join(choices)), option.store


def _rows_by_player(option: _Option, names: Sequence[str]) -> Iterator[Field]:
    values = option.value if isinstance(option.value, dict) else {}
    is_time = option.field.name.endswith("_ms")

    def store(name: str, text: str) -> None:
        changed = values | {name: _milliseconds(text) if is_time else text}
        if not text.strip():
            del changed[name]
        option.store(changed)

    for name in names:
        value = values.get(name, "")
        label = f"{option.label} for {name}, in seconds" if is_time else f"{option.label} for {name}"
        text = f"{value / 1000:g}" if is_time and isinstance(value, int) else str(value)
        yield Row(f"{option.row_id}.{name}", "text", label, text), functools.partial(store, name)


def _tick(option: _Option, choice: Any, state: str) -> None:
    others = [item for item in map(_plain, option.value) if item != choice]
    option.store([*others, choice] if state == "on" else others)


def _element(declared: Any) -> tuple[bool, Any]:
    """Returns whether the option is a list, and the type of one value."""
    origin = typing.get_origin(declared)
    inner = [kind for kind in typing.get_args(declared) if kind is not type(None)]
    if origin in (typing.Union, types.UnionType):
        return _element(inner[0]) if len(inner) == 1 else (False, str)
    return (True, inner[0]) if inner and origin is not Literal else (False, declared)


def _choices(element: Any) -> dict[str, Any]:
    if typing.get_origin(element) is Literal:
        return {str(choice): choice for choice in typing.get_args(element)}
    return {name.lower(): name for name in element.__members__} if isinstance(element, enum.EnumType) else {}


def _plain(value: Any) -> Any:
    return value.name if isinstance(value, enum.Enum) else jsonable(value)


def _milliseconds(seconds: str) -> int | str:
    """Reads "5", "0,5" or "5 s". Other text is kept as it was typed, for the reader of options to refuse."""
    number = re.sub(r"\s*(s|secs?|seconds?)$", "", seconds.strip().lower())
    try:
        return round(float(number.replace(",", ".")) * 1000)
    except (ValueError, OverflowError):
        return seconds
