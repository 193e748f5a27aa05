"""Things and gestures as changes to those that a page has already. `page/net/decoder.js` puts them together again."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, assert_never

import attrs

from playmat.scene import Box, Card, Hand, Panel, Part, Pile, Spot, Square, Thing, Tile

_AS_BEFORE = 0
_Gestures = Mapping[str, dict[str, Any]]


class Known(NamedTuple):
    """A thing as the page last heard of it."""

    thing: Thing
    parts: tuple[Part, ...]


def fields_of(value: object) -> dict[str, Any]:
    """Returns the fields of an attrs instance by name."""
    kind: type = type(value)
    names, read = _fields(kind)
    return dict(zip(names, read(value), strict=True))


@functools.lru_cache(maxsize=64)
def _fields(kind: type) -> tuple[tuple[str, ...], Callable[[object], tuple[Any, ...]]]:
    """Returns the names of two or more fields, and a function that reads them all."""
    names = tuple(attrs.fields_dict(kind))
    return names, operator.attrgetter(*names)


def patch_things(things: Iterable[Thing], known: Mapping[str, Known]) -> tuple[list[object], dict[str, Known]]:
    """Returns what to send for each thing, and what the page will then know. An unchanged thing is just its id."""
    sent: list[object] = []
    now_known = {}
    for thing in things:
        before = known.get(thing.id)
        if before and (before.thing is thing or before.thing == thing):
            now_known[thing.id] = before
            sent.append(thing.id)
        else:
            now_known[thing.id] = now = Known(thing, tuple(thing.parts()))
            sent.append(_changes(now, before) if before and type(before.thing) is type(thing) else _whole(now))
    return sent, now_known


def patch_gestures(gestures: _Gestures, before: _Gestures) -> dict[str, object]:
    """Of a gesture that the page has, only the fields that have changed are sent."""
    patches: dict[str, object] = {}
    for start, gesture in gestures.items():
        old = before.get(start)
        if old is None:
            patches[start] = gesture
        elif gesture == old:
            patches[start] = _AS_BEFORE
        else:
            patches[start] = {name: value for name, value in gesture.items() if value != old[name]}
    return patches


def _whole(now: Known) -> dict[str, Any]:
    thing = now.thing
    fields = fields_of(thing) | {"kind": _kind(thing), "parts": _patch_parts(now.parts, ())}
    if thing.grid:
        fields["grid"] = thing.grid
    return fields


def _changes(now: Known, before: Known) -> dict[str, Any]:
    """Returns the thing's id, and those of its fields that have changed."""
    kind: type = type(now.thing)
    names, read = _fields(kind)
    patch = {"id": now.thing.id, "parts": _patch_parts(now.parts, before.parts)}
    for name, value, old in zip(names, read(now.thing), read(before.thing), strict=True):
        if value is old or value == old:
            continue
        if name == "cards":
            patch[name] = _patch_cards(value, old)
        elif name in ("fields", "lines"):  # A panel may have hundreds, of which a move changes one or two.
            patch[name] = patch_in_place(value, old)
        else:
            patch[name] = value
    return patch


# In the lists that these three return, a number stands for the entry that had that index before.


def patch_in_place(items: Sequence[object], before: Sequence[object]) -> list[object]:
    return [index if index < len(before) and item == before[index] else item for index, item in enumerate(items)]


def _patch_cards(cards: Sequence[Card | None], before: Sequence[Card | None]) -> list[object]:
    indices = {card.id: index for index, card in enumerate(before) if card}
    patches: list[object] = []
    for card in cards:
        index = indices.get(card.id) if card else None
        patches.append(index if index is not None and (before[index] is card or before[index] == card) else card)
    return patches


def _patch_parts(parts: Sequence[Part], before: Sequence[Part]) -> list[object]:
    """A new part is `[id, name, box]`. Its box is left out if it is that of the part whose index it takes."""
    patches: list[object] = []
    for index, part in enumerate(parts):
        old = before[index] if index < len(before) else None
        if old is None or old.box != part.box:
            patches.append((part.id, part.name, part.box and _rounded(part.box)))
        elif old.id != part.id or old.name != part.name:
            patches.append((part.id, part.name))
        else:
            patches.append(index)
    return patches


@functools.lru_cache(maxsize=4096)
def _rounded(box: Box) -> tuple[float, ...]:
    return tuple(round(number, 3) for number in box)


def _kind(thing: Thing) -> str:
    """Returns the name by which the page chooses how to draw the thing."""
    match thing:
        case Pile():
            return "pile"
        case Hand():
            return "hand"
        case Tile():
            return "tile"
        case Spot():
            return "spot"
        case Square():
            return "square"
        case Panel():
            return "panel"
        case _:
            assert_never(thing)
