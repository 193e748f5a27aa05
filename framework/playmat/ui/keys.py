"""Which keys belong to whom, and what each of them stands for."""

from __future__ import annotations

import itertools
from collections.abc import Container, Sequence
from typing import NamedTuple

import attrs

_DEFAULT_SETS = ("asdfg w qet", "jkl;' i uop", "12345 6 789", "zxcvb n m,.")
_LABELS = {"escape": "Esc", "backspace": "Bksp", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn"}
_LABELS |= {"left": "←", "right": "→", "up": "↑", "down": "↓", "arrows": "←↑↓→"}


def key_label(key: str) -> str:
    """Returns a key's name as it is printed on the key."""
    return _LABELS.get(key) or key.capitalize()


def keys_option() -> tuple[str, ...]:
    """Returns the field `keys` of a renderer's options."""
    about = 'For each person: card keys, a pile key, button keys, as "asdfg w qe"'
    field: tuple[str, ...] = attrs.field(
        default=(), validator=lambda _, __, given: _read_sets(given), metadata={"help": about}
    )
    return field


class _KeySet(NamedTuple):
    cards: str = ""
    pile: str = ""
    buttons: str = ""


def _read_sets(given: Sequence[str]) -> list[_KeySet]:
    """Returns the sets that the user gave, then the default sets that do not clash with them."""
    sets = [_read_set(text) for text in given]
    taken = "".join(key_set.cards + key_set.pile + key_set.buttons for key_set in sets)
    for key in taken:
        if taken.count(key) > 1:
            raise ValueError(f"keys has {key!r} more than once")
    # The default sets that the user's have replaced come last.
    defaults = _DEFAULT_SETS[len(sets) :] + _DEFAULT_SETS[: len(sets)]
    return sets + [_read_set(text) for text in defaults if set(text).isdisjoint(taken)]


def _read_set(text: str) -> _KeySet:
    groups = text.lower().split()
    if not 1 <= len(groups) <= 3 or any(len(pile) != 1 for pile in groups[1:2]):
        raise ValueError(f"keys must be card keys, one pile key and button keys, as 'asdfg w qe', got {text[:60]!r}")
    if "?" in text or not "".join(groups).isprintable():
        raise ValueError(f"keys must be characters that can be typed, other than ?, got {text[:60]!r}")
    return _KeySet(*groups)


class Keys:
    """One person's keys in one game. A key gets its meaning when it is first needed, and keeps it while keys last."""

    def __init__(self, number: int, sets: Sequence[_KeySet]) -> None:
        self.number = number
        """Which set is theirs, from 0."""
        self.pile = sets[0].pile if sets else ""
        self._card_keys = "".join(key_set.cards for key_set in sets)
        self._button_keys = "".join(key_set.buttons for key_set in sets)
        self._assigned: dict[int | str, str] = {}

    def for_slot(self, slot: int, may_borrow: bool) -> str:
        """Returns the key of a slot of the hand. With `may_borrow`, button keys are used too, from the last."""
        if slot in self._assigned:
            return self._assigned[slot]
        spare = self._button_keys[::-1] if may_borrow else ""
        return self._assign(slot, self._card_keys + spare)

    def for_button(self, template: str, may_borrow: bool, shown: Container[str]) -> str:
        """Returns the key of a button. With `may_borrow`, card keys are used too.

        If no key is free, it takes that of the newest button which is not among those `shown`.
        """
        candidates = self._button_keys + (self._card_keys if may_borrow else "")
        if not self._assign(template, candidates):
            gone = [meaning for meaning in self._assigned if isinstance(meaning, str) and meaning not in shown]
            if gone:
                del self._assigned[gone[-1]]
        return self._assign(template, candidates)

    def _assign(self, meaning: int | str, candidates: str) -> str:
        """Returns the key that has the meaning, or else takes the first free one. It is empty if none is free."""
        if meaning not in self._assigned:
            free = [key for key in candidates if key not in self._assigned.values()]
            if not free:
                return ""
            self._assigned[meaning] = free[0]
        return self._assigned[meaning]


class Keyring:
    """Hands the sets out by name, so that people keep theirs when a series swaps the seats."""

    def __init__(self, given: Sequence[str]) -> None:
        self._sets = _read_sets(given)
        self._numbers: dict[str, int] = {}
        """The number of the set that each person had last."""

    def hand_out(self, people: dict[int, str]) -> dict[int, Keys]:
        """Returns the keys of each seat. The sets that nobody has are shared out as spare keys."""
        seats = self._seats_by_set(people)
        spare = [key_set for number, key_set in enumerate(self._sets) if number not in seats]
        keys = {}
        for rank, number in enumerate(sorted(seats)):
            own = self._sets[number : number + 1]  # Empty if there are more people than sets.
            keys[seats[number]] = Keys(number, own + spare[rank :: len(seats)])
        return keys

    def _seats_by_set(self, people: dict[int, str]) -> dict[int, int]:
        """Gives each person a set, and returns their seats by its number. If two had the same, the later changes."""
        seats: dict[int, int] = {}
        newcomers_last = sorted(people, key=lambda seat: people[seat] not in self._numbers)
        for seat in newcomers_last:
            name = people[seat]
            if name not in self._numbers or self._numbers[name] in seats:
                self._numbers[name] = next(number for number in itertools.count() if number not in seats)
            seats[self._numbers[name]] = seat
        return seats
