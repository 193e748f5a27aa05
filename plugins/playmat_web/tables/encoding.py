"""Scenes as JSON, for one page: art is sent once, and whatever has not changed is left out."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable
from typing import Any

import attrs

from playmat.scene import Colour, Glyph, Hand, Lock, Pile, Spot, Square, Thing, Tile
from playmat_web.protocol import Message, dump

_SORTS: dict[type, str] = {Pile: "pile", Hand: "hand", Tile: "tile", Spot: "spot", Square: "square"}
_SORTS |= {Glyph: "art", Colour: "art", Lock: "lock", frozenset: "set", set: "set"}
_UNSENT = object()


@functools.cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in attrs.fields(kind))


def fields_of(value: object) -> dict[str, Any]:
    kind: type = type(value)
    return {name: getattr(value, name) for name in _field_names(kind)}


@functools.cache
def _sort_of(kind: type) -> str:
    return next((name for base, name in _SORTS.items() if issubclass(kind, base)), "")


class Encoder:
    def __init__(self) -> None:
        self._view: dict[str, Any] = {}
        self._things: dict[str, Thing] = {}
        self._keys: dict[Glyph | Colour, str] = {}
        self._new_art: dict[str, dict[str, Any]] = {}
        self._dump = json.JSONEncoder(separators=(",", ":"), default=self._plain, check_circular=False).encode

    def view(self, view: dict[str, Any], sounds: list[str]) -> str | None:
        """The message that brings the page up to date, or `None` if it is."""
        changes = {key: value for key, value in view.items() if self._view.get(key, _UNSENT) != value}
        self._view |= changes
        if "things" in changes:
            things = changes["things"]
            changes["things"], self._things = self.shorten(things), {thing.id: thing for thing in things}
        if sounds:
            changes["sounds"] = sounds
        return self.encode({"type": "view", **changes}) if changes else None

    def shorten(self, things: Iterable[Thing]) -> list[Thing | str]:
        """With just the id of each thing that is as it was in the last view."""
        return [thing.id if self._things.get(thing.id) == thing else thing for thing in things]

    def encode(self, message: Message) -> str:
        text = self._dump(message)
        if not self._new_art:
            return text
        art = {shelf: self._new_art.pop(shelf, {}) for shelf in ("glyphs", "colours")}
        return f'{text[:-1]},"art":{dump(art)}}}'

    def _plain(self, value: Any) -> object:
        kind: type = type(value)
        match sort := _sort_of(kind):
            case "":
                return fields_of(value)
            case "art":
                return self._keys.get(value) or self._add_art(value)
            case "set":
                return sorted(value)
            case "lock":
                return fields_of(value) | {"text": str(value)}
        return fields_of(value) | {"kind": sort}

    def _add_art(self, art: Glyph | Colour) -> str:
        # Two plugins may each have a "star".
        key = self._keys[art] = f"{art.name}-{len(self._keys)}"
        fields = fields_of(art)
        if isinstance(art, Glyph):
            fields["outline"] = [[(round(x, 3), round(y, 3)) for x, y in polygon] for polygon in art.outline]
        self._new_art.setdefault("glyphs" if isinstance(art, Glyph) else "colours", {})[key] = fields
        return key
