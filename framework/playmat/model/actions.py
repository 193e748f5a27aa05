"""Actions, and their notation: the verb, then each field, with spaces between."""

from __future__ import annotations

import contextlib
import functools
import json
import re
import typing
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import attrs

from playmat import limits
from playmat.errors import Refused
from playmat.support.text import kebab, lookup_key, shown, suggest
from playmat.support.tuple_words import joined, split

_WORD = re.compile(r'("(?:[^"\\]|\\.)*")(?!\S)|(\S+)')


class Action:
    """Something that a seat does. Subclass it with `@attrs.frozen`.

    The verb is the class's name in lower case. A field is an `int`, a `str`, or a class with a
    `parse(text)` that raises `ValueError` and a `__str__` that it can read back. It may be a tuple of
    those, such as `tuple[int, ...]`, which is written `1;2;5`, or `-` if it is empty.

    Its methods say what the action does. Like rules, they name the arguments that they want:

    - `apply(self, step, seat)` carries it out.
    - `allowed(self, state, seat)` says when an action without fields is legal. Without it, that is always,
      unless its owner has an `actions` rule.
    - `check(self, state, seat)` raises `Refused` with the reason why it may not be done. Without a `check`,
      an action is allowed when the `actions` hook lists it.
    """

    __slots__ = ()

    verb: ClassVar[str]
    secret: ClassVar[bool] = False
    """Other seats are not told what it was."""
    optional: ClassVar[bool] = False
    """A seat that can do nothing else counts as stuck, so nobody is forced to use it."""
    out_of_turn: ClassVar[bool] = False
    """A seat may do it when it is another's turn."""

    def __init_subclass__(cls) -> None:
        if "verb" not in vars(cls):
            cls.verb = kebab(cls.__name__)

    def __str__(self) -> str:
        return " ".join([self.verb, *_field_words(self)])


def _field_words(action: Action) -> list[str]:
    return [
        joined(getattr(action, name)) if isinstance(read, _TupleReader) else str(getattr(action, name))
        for name, read in readers(type(action)).items()
    ]


def quoted(action: Action) -> str:
    """The notation, where a field that is not one word is in quotes."""
    words = _field_words(action)
    if all(word.split() == [word] for word in words):
        return " ".join([action.verb, *words])
    spelled = (word if re.fullmatch(r'[^\s"]+', word) else json.dumps(word, ensure_ascii=False) for word in words)
    return " ".join([action.verb, *spelled])


def _words(text: str, count: int) -> list[str]:
    """The words after the verb. Quotes are part of a word unless they are needed, as in `quoted`."""
    words = text.split()[1:]
    if '"' not in text:
        return words
    with contextlib.suppress(ValueError):
        unquoted = [json.loads(in_quotes) if in_quotes else bare for in_quotes, bare in _WORD.findall(text)[1:]]
        if len(unquoted) == count and any(word.split() != [word] for word in unquoted):
            return unquoted
    return words


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        raise ValueError(f"{shown(text)} is not a whole number")
    return int(text)


@attrs.frozen
class _TupleReader:
    item_readers: tuple[Callable[[str], Any], ...]
    has_any_length: bool

    def __call__(self, text: str) -> tuple[Any, ...]:
        words = split(text)
        item_readers = self.item_readers * len(words) if self.has_any_length else self.item_readers
        if len(words) != len(item_readers):
            raise ValueError(f"{shown(text)} must have {len(item_readers)} items, with ; between them")
        return tuple(read(word) for read, word in zip(item_readers, words, strict=True))


def _word_reader(declared: object) -> Callable[[str], Any] | None:
    simple: dict[object, Callable[[str], Any]] = {int: _whole_number, str: str}
    return simple.get(declared) or getattr(declared, "parse", None)


def _tuple_reader(declared: object) -> _TupleReader | None:
    if typing.get_origin(declared) is not tuple:
        return None
    items = typing.get_args(declared)
    found = [_word_reader(item) for item in items if item is not ...]
    if not found or None in found:
        return None
    return _TupleReader(tuple(filter(None, found)), has_any_length=... in items)


@functools.lru_cache(maxsize=512)
def _readers(kind: Any) -> dict[str, Callable[[str], Any]]:
    types = typing.get_type_hints(kind)
    found = {}
    for field in attrs.fields(kind):
        declared = types.get(field.name)
        reader = _word_reader(declared) or _tuple_reader(declared)
        if reader is None:
            raise TypeError(
                f"its field {field.name!r} must be an int, a str or a class with parse(), "
                "or a tuple of those, such as tuple[int, ...]"
            )
        found[field.name] = reader
    return found


readers: Callable[[type[Action]], dict[str, Callable[[str], Any]]] = _readers  # type: ignore[assignment]
"""How to read each field of an action from its notation."""


def parse(text: object, kinds: Mapping[str, type[Action]]) -> Action:
    """The action that `text` spells, among `kinds` by verb."""
    if not isinstance(text, str) or len(text) > limits.ACTION_CHARACTERS or not text.split():
        raise Refused("malformed", f"{shown(text)} is not an action of this game")
    verb = text.split()[0]
    kind = kinds.get(lookup_key(verb))
    if kind is None:
        raise Refused("malformed", f"there is no action {shown(verb)}; {suggest(verb, kinds)}")
    fields = readers(kind)
    words = _words(text, len(fields))
    if len(words) != len(fields):
        form = " ".join([kind.verb, *map(str.upper, fields)])
        raise Refused("malformed", f"expected '{form}', got {shown(text)}")
    try:
        return kind(*(read(word) for read, word in zip(fields.values(), words, strict=True)))
    except ValueError as error:
        raise Refused("malformed", f"cannot read {shown(text)}: {error}") from None
