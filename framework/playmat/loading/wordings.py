"""Splits the wording of a phrase into its plain words and its slots.

In "{players} [takes|take] {number:1..5=2} [card|cards]", a slot stands in braces: its name, then perhaps its kind or
range, then perhaps an example. Square brackets hold a singular and a plural, which agree with the slot before them.
"""

from __future__ import annotations

import re
from typing import NamedTuple

_PIECE = re.compile(r"\{(\w+)(?::([^={}]+))?(?:=([^{}]+))?\}|\[([^\[\]|]*)\|([^\[\]|]*)\]|([^{}\[\]]+)")


class Words(NamedTuple):
    singular: str
    plural: str


class Slot(NamedTuple):
    name: str
    kind: str
    """The name of a kind of choice, or a range such as `1..5` or `1s..2m`. By default it is the slot's own name."""
    example: str


Wording = tuple[Words | Slot, ...]


def split_wording(text: str) -> Wording:
    """Raises `ValueError` for a bracket that is out of place."""
    pieces: list[Words | Slot] = []
    position = 0
    while position < len(text):
        found = _PIECE.match(text, position)
        if found is None:
            raise ValueError(f"cannot read the wording {text!r} from {text[position:]!r}")
        name, kind, example, singular, plural, plain = found.groups()
        if name:
            pieces.append(Slot(name, (kind or name).strip(), (example or "").strip()))
        elif plain:
            pieces.append(Words(plain, plain))
        else:
            pieces.append(Words(singular, plural))
        position = found.end()
    return tuple(pieces)


def slots_of(wording: Wording) -> list[Slot]:
    return [piece for piece in wording if isinstance(piece, Slot)]
