"""Which keys belong to whom, and what each of them stands for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import attrs

_USUAL = ("asdfg w qet", "jkl;' i uop", "12345 6 789", "zxcvb n m,.")
_LABELS = {"escape": "Esc", "backspace": "Bksp", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn"}
_LABELS |= {"left": "←", "right": "→", "up": "↑", "down": "↓", "arrows": "←↑↓→"}


def key_label(key: str) -> str:
    """A key's name as it is printed on the key."""
    return _LABELS.get(key) or key.capitalize()


def keys_option() -> tuple[str, ...]:
    """The field `keys` of a renderer's options."""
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
    """The sets that the user gave, then those of the usual ones that do not clash with them."""
    sets = [_read_set(text) for text in given]
    taken = "".join("".join(one) for one in sets)
    if twice := next((key for key in taken if taken.count(key) > 1), None):
        raise ValueError(f"keys has {twice!r} more than once")
    return sets + [_read_set(text) for text in _USUAL[len(sets) :] + _USUAL[: len(sets)] if set(text).isdisjoint(taken)]


def _read_set(text: str) -> _KeySet:
    groups = text.lower().split()
    if not 1 <= len(groups) <= 3 or any(len(pile) != 1 for pile in groups[1:2]):
        raise ValueError(f"keys must be card keys, one pile key and button keys, as 'asdfg w qe', got {text[:60]!r}")
    if "?" in text or not "".join(groups).isprintable():
        raise ValueError(f"keys must be characters that can be typed, other than ?, got {text[:60]!r}")
    return _KeySet(*groups)


class Keys:
    """One person's keys in one game. A key gets its meaning when it is first needed, and keeps it."""

    def __init__(self, number: int, sets: Sequence[_KeySet]) -> None:
        self.number = number
        """Which set is theirs, from 0."""
        self.pile = sets[0].pile if sets else ""
        self._cards, self._buttons = "".join(one.cards for one in sets), "".join(one.buttons for one in sets)
        self._given: dict[object, str] = {}

    def for_slot(self, slot: int, may_borrow: bool) -> str:
        return self._give(slot, self._cards + self._buttons[::-1] * may_borrow)

    def for_button(self, template: str, may_borrow: bool) -> str:
        return self._give(template, self._buttons + self._cards * may_borrow)

    def _give(self, meaning: object, among: str) -> str:
        """Empty once the keys have run out."""
        if meaning not in self._given and (free := [key for key in among if key not in self._given.values()]):
            self._given[meaning] = free[0]
        return self._given.get(meaning, "")


class Keyring:
    """Hands the sets out by name, so that people keep theirs when a series swaps the seats."""

    def __init__(self, given: Sequence[str]) -> None:
        self._sets = _read_sets(given)
        self._held: dict[str, int] = {}

    def hand_out(self, people: dict[int, str]) -> dict[int, Keys]:
        """The keys of each seat. Of two who have had the same set, the later gets another. Spare sets are shared."""
        taken: dict[int, int] = {}
        for seat, name in sorted(people.items(), key=lambda person: person[1] not in self._held):
            free = [number for number in range(len(self._sets) + len(people)) if number not in taken.values()]
            taken[seat] = self._held[name] = self._held[name] if self._held.get(name) in free else free[0]
        spare = [one for number, one in enumerate(self._sets) if number not in taken.values()]
        return {
            seat: Keys(number, [*self._sets[number : number + 1], *spare[rank :: len(taken)]])
            for rank, (seat, number) in enumerate(sorted(taken.items(), key=lambda pair: pair[1]))
        }
