"""A tuple in an action's notation is one word: its items with `;` between them, or `-` if it has none."""

from __future__ import annotations

from collections.abc import Iterable

_BETWEEN, _EMPTY = ";", "-"


def joined(items: Iterable[object]) -> str:
    return _BETWEEN.join(map(str, items)) or _EMPTY


def split(word: str) -> list[str]:
    return [] if word == _EMPTY else word.split(_BETWEEN)
