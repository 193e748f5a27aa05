"""Scenes as JSON, for one page: art is sent once, and whatever has not changed is left out."""

from __future__ import annotations

import base64
import functools
import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar, assert_never

import attrs

from playmat.scene import Colour, Glyph, Hand, Lock, Panel, Part, Picture, Pile, Spot, Square, Thing, Tile
from playmat_web.protocol import Message, dump

_Art = Glyph | Colour | Picture
_Item = TypeVar("_Item")
_UNSENT = object()


class _Sent(NamedTuple):
    """A thing as the page last heard of it."""

    thing: Thing
    parts: tuple[Part, ...]


def fields_of(value: object) -> dict[str, Any]:
    """Returns the fields of an attrs instance by name."""
    kind: type = type(value)
    return {name: getattr(value, name) for name in _field_names(kind)}


class Encoder:
    """Remembers what one page has been sent, so that each message holds only what is new to it."""

    def __init__(self) -> None:
        self._view: dict[str, Any] = {}
        self._sent: dict[str, _Sent] = {}
        self._art_keys: dict[_Art, str] = {}
        self._new_art: dict[str, dict[str, object]] = {}
        self._to_json = json.JSONEncoder(separators=(",", ":"), default=self._plain, check_circular=False).encode

    def view(self, view: dict[str, Any], sounds: list[str]) -> str | None:
        """Returns the message that brings the page up to date, or `None` if it already is."""
        changes = {key: value for key, value in view.items() if self._view.get(key, _UNSENT) != value}
        self._view |= changes
        if "things" in changes:
            changes["things"], self._sent = self._compare(changes["things"])
        if sounds:
            changes["sounds"] = sounds
        if not changes:
            return None
        return self.encode({"type": "view", **changes})

    def shorten(self, things: Iterable[Thing]) -> list[dict[str, Any] | str]:
        """Returns the things as changes to the last view, which they do not replace."""
        changes, _ = self._compare(things)
        return changes

    def encode(self, message: Message) -> str:
        """Returns the message as JSON, with any art that it is the first to use."""
        text = self._to_json(message)
        if not self._new_art:
            return text
        # New art is only found while the message is written, so it goes in before the closing brace.
        art, self._new_art = self._new_art, {}
        return f'{text[:-1]},"art":{dump(art)}}}'

    def _compare(self, things: Iterable[Thing]) -> tuple[list[dict[str, Any] | str], dict[str, _Sent]]:
        """Returns what to send for each thing, and what the page will then know. An unchanged thing is just its id."""
        changes: list[dict[str, Any] | str] = []
        known = {}
        for thing in things:
            before = self._sent.get(thing.id)
            if before and before.thing == thing:
                known[thing.id] = before
                changes.append(thing.id)
            else:
                known[thing.id] = _Sent(thing, tuple(thing.parts()))
                changes.append(_changed_thing(known[thing.id], before))
        return changes, known

    def _plain(self, value: object) -> object:
        """Returns a stand-in for a value that JSON has no form for."""
        if isinstance(value, _Art):
            return self._art_keys.get(value) or self._add_art(value)
        if isinstance(value, (set, frozenset)):
            return sorted(value)
        if isinstance(value, Lock):
            return fields_of(value) | {"text": str(value)}
        return fields_of(value)

    def _add_art(self, art: _Art) -> str:
        """Queues the art for the message that is being written, and returns its key."""
        entry: object
        match art:
            case Glyph():
                outline = [[(round(x, 3), round(y, 3)) for x, y in polygon] for polygon in art.outline]
                shelf, name, entry = "glyphs", art.name, fields_of(art) | {"outline": outline}
            case Colour():
                shelf, name, entry = "colours", art.name, fields_of(art)
            case Picture():
                shelf, name, entry = "pictures", "picture", base64.b64encode(art.png).decode()
            case _:
                assert_never(art)
        # The name alone would not do, since two plugins may each have a "star".
        key = f"{name}-{len(self._art_keys)}"
        self._art_keys[art] = key
        self._new_art.setdefault(shelf, {})[key] = entry
        return key


@functools.cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in attrs.fields(kind))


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


def _changed_thing(now: _Sent, before: _Sent | None) -> dict[str, Any]:
    thing = now.thing
    parts = _only_changed(now.parts, before.parts if before else ())
    fields = fields_of(thing)
    fields["kind"] = _kind(thing)
    fields["parts"] = [part and _part_as_list(part) for part in parts]
    if thing.grid:
        fields["grid"] = thing.grid
    # A panel may have hundreds of fields, of which a move changes one or two.
    if isinstance(thing, Panel) and before and isinstance(before.thing, Panel):
        fields["fields"] = _only_changed(thing.fields, before.thing.fields)
        fields["lines"] = _only_changed(thing.lines, before.thing.lines)
    return fields


def _only_changed(items: Sequence[_Item], before: Sequence[_Item]) -> list[_Item | None]:
    """Returns the items, with `None` for each that equals the one that was at its position before."""
    changed = [None if item == old else item for item, old in zip(items, before, strict=False)]
    return [*changed, *items[len(before) :]]


def _part_as_list(part: Part) -> list[object]:
    """Returns `[id, name, left, top, width, height]`, or only the first two for a part with no box."""
    return [part.id, part.name, *(round(number, 3) for number in part.box or ())]
