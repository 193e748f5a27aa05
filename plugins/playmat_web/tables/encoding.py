"""Scenes as JSON, for one page: art is sent once, and whatever has not changed is left out."""

from __future__ import annotations

import base64
import json
from collections.abc import Iterable
from typing import Any, assert_never

from playmat.scene import Card, Colour, Face, Glyph, Lock, Picture, Thing
from playmat_web.protocol import Message, dump
from playmat_web.tables.patches import Known, fields_of, patch_gestures, patch_in_place, patch_things

_Art = Glyph | Colour | Picture
_UNSENT = object()


class Encoder:
    """Remembers what one page has been sent, so that each message holds only what is new to it."""

    def __init__(self) -> None:
        self._view: dict[str, Any] = {}
        self._things: dict[str, Known] = {}
        self._art_keys: dict[_Art, str] = {}
        self._art_keys_by_id: dict[int, str] = {}
        """For the very objects in `_art_keys`, which keeps them alive. It saves hashing them."""
        self._new_art: dict[str, dict[str, object]] = {}
        self._to_json = json.JSONEncoder(separators=(",", ":"), default=self._plain, check_circular=False).encode

    def view(self, view: dict[str, Any], sounds: list[str]) -> str | None:
        """Returns the message that brings the page up to date, or `None` if it already is."""
        known = self._view
        changes = {key: value for key, value in view.items() if known.get(key, _UNSENT) != value}
        if not (changes or sounds):
            return None
        message = {"type": "view", **changes}
        if "things" in changes:
            message["things"], self._things = patch_things(changes["things"], self._things)
        if "badges" in changes:
            message["badges"] = patch_in_place(changes["badges"], known.get("badges", ()))
        for key in ("presses", "carries"):
            if key in changes:
                message[key] = patch_gestures(changes[key], known.get(key, {}))
        if sounds:
            message["sounds"] = sounds
        known |= changes
        return self.encode(message)

    def shorten(self, things: Iterable[Thing]) -> list[object]:
        """Returns the things as changes to the last view, which they do not replace."""
        patches, _ = patch_things(things, self._things)
        return patches

    def encode(self, message: Message) -> str:
        """Returns the message as JSON, with any art that it is the first to use."""
        text = self._to_json(message)
        if not self._new_art:
            return text
        # New art is only found while the message is written, so it goes in before the closing brace.
        art, self._new_art = self._new_art, {}
        return f'{text[:-1]},"art":{dump(art)}}}'

    def _plain(self, value: Any) -> object:
        """Returns a stand-in for a value that JSON has no form for."""
        if key := self._art_keys_by_id.get(id(value)):
            return key
        # These two are in nearly every message, and are quicker to write out than to look into.
        if isinstance(value, Card):
            return {"id": value.id, "face": value.face, "origin": value.origin}
        if isinstance(value, Face):
            return {
                "glyph": value.glyph,
                "colour": value.colour,
                "count": value.count,
                "text": value.text,
                "name": value.name,
            }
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
        self._art_keys[art] = self._art_keys_by_id[id(art)] = key
        self._new_art.setdefault(shelf, {})[key] = entry
        return key
