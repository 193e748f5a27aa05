"""Sorts actions into kinds, and counts how often each kind was chosen when there was something else to choose."""

from __future__ import annotations

import functools
import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from playmat import Action, printable
from playmat.scene import PlayingCard
from playmat_lab.played import PlayedGame

_MOST_OPTIONS = 100
"""Where there are more legal actions, a sample of them stands for the rest."""
_LONGEST_NAME = 40

Chances = dict[tuple[str, int, int], tuple[int, int]]
"""How often a kind could have been chosen, and how often it was, by kind, seat and `_odds`."""


def count_chances(game: PlayedGame) -> Chances:
    chances: Chances = {}
    for move in game.moves:
        options = _sample(game.rules.legal_actions(move.before, move.seat))
        verb = move.action.verb
        # A finer kind is a choice among the actions with its verb, or it would only repeat what the verb shows.
        with_verb = [option for option in options if option.verb == verb]
        questions = [
            ([{option.verb} for option in options], {verb}),
            ([_finer_kinds(option) for option in with_verb], _finer_kinds(move.action)),
        ]
        for kinds_of_options, chosen in questions:
            counts = Counter(kind for kinds in kinds_of_options for kind in kinds)
            for kind, count in counts.items():
                if others := len(kinds_of_options) - count:
                    key = kind, move.seat, _odds(count, others)
                    offered, taken = chances.get(key, (0, 0))
                    chances[key] = offered + 1, taken + int(kind in chosen)
    return dict(sorted(chances.items()))  # The order of a set differs from one process to the next.


def _sample(options: Sequence[Action]) -> list[Action]:
    if len(options) <= _MOST_OPTIONS:
        return list(options)
    return [options[index] for index in random.Random(len(options)).sample(range(len(options)), _MOST_OPTIONS)]


def _odds(of_the_kind: int, others: int) -> int:
    """Returns a number that is the same for choices in which a blind pick would hit the kind about as often."""
    return round(2 * math.log2(of_the_kind / others))


def _finer_kinds(action: Action) -> set[str]:
    """Returns such kinds as "play: suit hearts", "mark: square 4" and "keep: 3 places"."""
    kinds: set[str] = set()
    for name, value in _fields(action).items():
        try:
            kinds |= _kinds_by_field(action.verb, name, value)
        except TypeError:  # The value cannot be a key of the cache.
            kinds |= _kinds_by_field.__wrapped__(action.verb, name, value)
    return kinds


@functools.lru_cache(maxsize=4096, typed=True)
def _kinds_by_field(verb: str, name: str, value: Any) -> frozenset[str]:
    return frozenset(printable(f"{verb}: {trait}")[:_LONGEST_NAME] for trait in _traits(name, value))


def _traits(name: str, value: object) -> Iterator[str]:
    if type(value) is tuple:
        yield f"{len(value)} {name}"
        for item in value:
            yield from (f"with {trait}" for trait in _traits_of_piece(item))
    else:
        yield from _traits_of_piece(value) or [f"{name} {value}"]


def _traits_of_piece(value: object) -> list[str]:
    """Returns the traits of a card or the like. A place, which is all numbers, and a named thing have none."""
    if isinstance(value, PlayingCard):
        return [f"rank {value.name.partition(' of ')[0]}", f"suit {value.suit}"]
    fields = _fields(value)
    if all(isinstance(field, int) for field in fields.values()) or str(value) in map(str, fields.values()):
        return []
    return [f"{name} {field}" for name, field in fields.items() if isinstance(field, int | str)]


def _fields(value: object) -> dict[str, Any]:
    kind: Any = type(value)
    return {words: getattr(value, name) for name, words in _field_names(kind).items()}


@functools.lru_cache(maxsize=256)
def _field_names(kind: Any) -> dict[str, str]:
    """Returns the fields of an attrs class, a named tuple or a data class, each with its name in words."""
    if attrs.has(kind):
        names = [field.name for field in attrs.fields(kind)]
    else:
        names = list(getattr(kind, "_fields", getattr(kind, "__dataclass_fields__", ())))
    return {name: name.replace("_", " ") for name in names}
