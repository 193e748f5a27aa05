"""The kinds of slot. Each can list its choices, read one from text, and find one by its id."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator, Sequence

from playmat.loading.phrases import SlotChoice
from playmat.sentences.readings import MISTAKE, Reading, Text
from playmat.sentences.tokens import number_in, words

MOST_JOINED = 3

_ROUND_NUMBERS = (*range(13), 15, 20, 25, 30, 35, 40, 50, 60, 75, 100, 150, 200, 300, 500, 1000)
_ROUND_SECONDS = (0.5, 1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1200, 1800, 3600)
_UNITS = dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1000)
_UNITS |= dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60_000)
_UNITS |= dict.fromkeys(("h", "hour", "hours"), 3_600_000)


class ListKind:
    """A slot that takes one of a list of choices, or with `joins` a few of them."""

    def __init__(self, choices: Iterable[SlotChoice], joins: bool = False, complaint: str = "") -> None:
        self._by_id = {choice.id: choice for choice in choices}
        self.joins = joins
        self._complaint = complaint

    @functools.cached_property
    def _spellings(self) -> list[tuple[tuple[str, ...], int, SlotChoice]]:
        return [spelling for choice in self._by_id.values() for spelling in _spellings(choice)]

    def listed(self) -> list[SlotChoice]:
        return [choice for choice in self._by_id.values() if choice.listed]

    def find(self, id: str) -> SlotChoice | None:
        return self._by_id.get(id)

    def read(self, text: Text, start: int) -> Iterator[Reading]:
        if self._complaint:
            text.complaints.setdefault(start, self._complaint)
        for expected, cost, choice in self._spellings:
            for reading in text.read_words(expected, start):
                if reading.end > start or not self.joins:
                    yield Reading(reading.end, reading.cost + cost, (choice,))


def _spellings(choice: SlotChoice) -> list[tuple[tuple[str, ...], int, SlotChoice]]:
    """Returns each way to type the choice, with its cost. The usual words win over another choice's synonym."""
    usual = [words(choice.text), words(choice.plural)]
    others = [words(synonym) for synonym in choice.synonyms]
    if choice.plural and usual[0][0] in ("a", "the"):
        others.append(usual[0][1:])
    found = [(spelling, 0, choice) for spelling in usual] + [(spelling, 10, choice) for spelling in others]
    return [entry for entry in found if entry[0]]


class NumberKind:
    """A whole number within a range."""

    joins = False

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    @staticmethod
    @functools.lru_cache(maxsize=1024)
    def choice(value: int) -> SlotChoice:
        return SlotChoice(str(value), str(value), value)

    def listed(self) -> list[SlotChoice]:
        values: Sequence[int] = range(self.least, self.most + 1)
        if len(values) > 30:
            values = self._in_range([*_ROUND_NUMBERS, *(-number for number in _ROUND_NUMBERS)])
        return list(map(self.choice, values))

    def find(self, id: str) -> SlotChoice | None:
        if re.fullmatch(r"-?[0-9]{1,9}", id) and self.least <= int(id) <= self.most:
            return self.choice(int(id))
        return None

    def read(self, text: Text, start: int) -> Iterator[Reading]:
        least, most = self.choice(self.least), self.choice(self.most)
        yield Reading(start, 2 * MISTAKE, (least,))
        if start < len(text.words):
            yield Reading(start + 1, 2 * MISTAKE, (least,))
        for end, value in self._values(text.words, start):
            nearest = self.choice(min(max(round(value), self.least), self.most))
            if nearest.value == value:
                text.reach(end)
                yield Reading(end, 0, (nearest,))
            else:
                text.complaints[start] = f"It must be from {least.text} to {most.text}."
                yield Reading(end, MISTAKE, (nearest,))

    def _values(self, typed: Sequence[str], start: int) -> Iterator[tuple[int, float]]:
        """Yields each value that the words from `start` may spell, with the index of the word after it."""
        for word in typed[start : start + 1]:
            number = 1 if word == "a" else number_in(word)
            if number is not None:
                yield start + 1, number
                if typed[start + 1 : start + 2] == ("hundred",):
                    yield start + 2, 100 * number

    def _in_range(self, values: Iterable[int]) -> list[int]:
        return sorted({self.least, self.most, *(value for value in values if self.least <= value <= self.most)})


class TimeKind(NumberKind):
    """A time within a range. Its values are in milliseconds."""

    @staticmethod
    @functools.lru_cache(maxsize=1024)
    def choice(value: int) -> SlotChoice:
        number, unit = (value / 60_000, "minute") if value and value % 60_000 == 0 else (value / 1000, "second")
        return SlotChoice(str(value), f"1 {unit}" if number == 1 else f"{number:.10g} {unit}s", value)

    def listed(self) -> list[SlotChoice]:
        return list(map(self.choice, self._in_range(round(1000 * seconds) for seconds in _ROUND_SECONDS)))

    def _values(self, typed: Sequence[str], start: int) -> Iterator[tuple[int, float]]:
        """Reads "90 seconds", "half a minute" and "1 minute and 30 seconds"."""
        for end, ms in self._amounts(typed, start):
            yield end, ms
            rest = end + 1 if typed[end : end + 1] == ("and",) else end
            for later_end, more_ms in self._amounts(typed, rest):
                yield later_end, ms + more_ms

    def _amounts(self, typed: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
        numbers = list(super()._values(typed, start))
        if typed[start : start + 2] == ("half", "a"):
            numbers.append((start + 2, 0.5))
        for end, number in numbers:
            if end < len(typed) and typed[end] in _UNITS:
                yield end + 1, round(number * _UNITS[typed[end]])


Kind = ListKind | NumberKind


def range_kind(text: str) -> NumberKind | None:
    """Returns the kind that is written as `1..5` or `1s..2m`, or `None` if the text is no range."""
    if found := re.fullmatch(r"(-?[0-9]+)\.\.(-?[0-9]+)", text):
        return NumberKind(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)([sm])\.\.([0-9]+)([sm])", text):
        return TimeKind(round(float(found[1]) * _UNITS[found[2]]), int(found[3]) * _UNITS[found[4]])
    return None
