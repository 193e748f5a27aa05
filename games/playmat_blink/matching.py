"""Works out what the `matches` rules in force come to, by trying every card on every other."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from operator import attrgetter
from typing import NamedTuple

from playmat import Dice, Rules, State
from playmat_blink.cards import COLOURS, COUNTS, DECK, SHAPES, Card
from playmat_blink.table import Table

_PARTS = ("colour", "shape", "count")
_MOST_WAYS = 6
"""A longer list would explain nothing."""
_SAMPLE = 600
"""A rule that reads the state is tried for every scene, and so on only this many of the 3,540 pairs."""

Pairs = frozenset[tuple[Card, Card]]


class Way(NamedTuple):
    """One way in which a card may fit a top card."""

    label: str
    holds: Callable[[Card, Card], bool]
    aside: str = ""
    """A clause of its own, for a way that cannot follow the word "match"."""


class Matching(NamedTuple):
    ways: tuple[Way, ...]
    is_whole: bool
    """Nothing fits in any other way."""

    def __str__(self) -> str:
        likenesses = [way.label for way in self.ways if not way.aside]
        clauses = [_match(likenesses)] if likenesses else []
        clauses += [way.aside for way in self.ways if way.aside]
        if not self.is_whole:
            clauses.append("house rules allow more" if clauses else "play a card that the house rules allow")
        return "; ".join(clauses).capitalize() or "No card fits another"


def _match(likenesses: list[str]) -> str:
    *first, last = likenesses
    if len(first) == 2 and all(" and " in one for one in likenesses):
        return "match two of colour, shape and count"
    comma = "," * any(" and " in one for one in likenesses)
    return f"match {', '.join(first)}{comma} or {last}" if first else f"match {last}"


def matching(state: State[Table], seat: int, rules: Rules) -> Matching:
    return _for_any_state(rules, seat) or _tried(state, seat, rules) or Matching((), is_whole=False)


@functools.lru_cache(maxsize=256)
def _for_any_state(rules: Rules, seat: int) -> Matching | None:
    """Most rules never read the state, so they answer without one, and once is enough."""
    return _tried(None, seat, rules)


def _tried(state: State[Table] | None, seat: int, rules: Rules) -> Matching | None:
    matches, most = rules.matches, None if state is None else _SAMPLE
    try:
        return _explained(frozenset([pair for pair in _pairs(most) if matches(state, seat, *pair)]), most)
    except Exception:  # A rule may rely on being asked only about the cards that are on the table.
        return None


@functools.cache
def _pairs(most: int | None) -> tuple[tuple[Card, Card], ...]:
    return Dice(0).shuffled(permutations(DECK, 2))[:most]


@functools.lru_cache(maxsize=32)
def _explained(fitting: Pairs, most: int | None) -> Matching:
    """The ways that always fit, less those that others cover."""
    sound = {
        way: frozenset(_covered(way, most)) for way in _WAYS if all(pair in fitting for pair in _covered(way, most))
    }
    for way in reversed([*sound]):
        if sound[way] <= frozenset().union(*(pairs for other, pairs in sound.items() if other is not way)):
            del sound[way]
    is_whole = len(sound) <= _MOST_WAYS and frozenset().union(*sound.values()) == fitting
    return Matching(tuple(sound)[:_MOST_WAYS], is_whole)


def _covered(way: Way, most: int | None) -> Iterator[tuple[Card, Card]]:
    holds = way.holds
    return (pair for pair in _pairs(most) if holds(*pair))


def _alike(*parts: str) -> Way:
    read = attrgetter(*parts)
    return Way(" and ".join(parts), lambda card, top: read(card) == read(top))


def _by_count(label: str, aside: str, *steps: int) -> Way:
    return Way(label, lambda card, top: card.count - top.count in steps, aside)


def _wild(part: str, value: object) -> Iterator[Way]:
    some = f"a {value} card" if part == "colour" else f"a {value}"
    yield Way("wild", lambda card, _: getattr(card, part) == value, f"{some} goes on anything")
    yield Way("wild", lambda _, top: getattr(top, part) == value, f"anything goes on {some}")


_WAYS = (
    Way("any", lambda card, top: True, "any card goes on any other"),
    *(_alike(*parts) for size in (1, 2) for parts in combinations(_PARTS, size)),
    _by_count("higher", "a higher count fits", 1, 2, 3, 4),
    _by_count("lower", "a lower count fits", -1, -2, -3, -4),
    _by_count("one apart", "counts one apart fit", 1, -1),
    _by_count("two apart", "counts two apart fit", 2, -2),
    _by_count("one up", "a count one higher fits", 1),
    _by_count("one down", "a count one lower fits", -1),
    _by_count("1 and 5", "1 and 5 fit each other", 4, -4),
    _by_count("1 on 5", "a 1 goes on a 5", -4),
    *(
        way
        for part, values in zip(_PARTS, (COLOURS, SHAPES, COUNTS), strict=True)
        for value in values
        for way in _wild(part, value)
    ),
)
