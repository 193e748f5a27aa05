"""Gives sets an order that is the same in every process. Python's depends on how it hashes text in this run."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from playmat.support.jsonable import jsonable

T = TypeVar("T")


def in_order(items: Iterable[T]) -> Iterable[T]:
    """Returns `items`, sorted if they are a set whose order could change from run to run."""
    return _sorted(items) if _is_unsteady(items) else items


def steadied(value: Any) -> Any:
    """Like `in_order`, but a set stays a set."""
    if _is_unsteady(value):
        return _SortedSet(value) if isinstance(value, set) else _SortedFrozenSet(value)
    return value


def _is_unsteady(value: Any) -> bool:
    return type(value) in (set, frozenset) and not all(map(_hashes_alike_everywhere, value))


def _hashes_alike_everywhere(item: object) -> bool:
    """A set of numbers keeps Python's order, since logs may depend on it."""
    if dataclasses.is_dataclass(item) and type(item).__hash__ is not object.__hash__:
        item = tuple(getattr(item, field.name) for field in dataclasses.fields(item) if field.compare)
    if isinstance(item, tuple | frozenset):
        return all(map(_hashes_alike_everywhere, item))
    return type(item).__hash__ in (int.__hash__, float.__hash__)


def _sorted(items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda item: (type(item).__qualname__, _key(item)))


def _key(item: object) -> str:
    return item.__qualname__ if isinstance(item, type) else repr(jsonable(item))


class _SortedSet(set[T]):
    def __iter__(self) -> Iterator[T]:
        return iter(_sorted(super().__iter__()))

    def __getitem__(self, index: int) -> T:
        return list(self)[index]


class _SortedFrozenSet(frozenset[T]):
    def __iter__(self) -> Iterator[T]:
        return iter(_sorted(super().__iter__()))

    def __getitem__(self, index: int) -> T:
        return list(self)[index]
