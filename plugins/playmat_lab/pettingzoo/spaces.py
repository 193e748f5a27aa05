"""Gives each action its index, and each fact its column."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from playmat import Action, PlaymatError
from playmat_lab.pettingzoo.observation import STATED, Observation, Place, Reach
from playmat_lab.pettingzoo.sizes import Sizes

WAIT = "wait a beat"
"""What an agent may do in a race in place of acting. It is released notation, so it must not change."""
_SPARES = 32


class Indices:
    """In order: pick by target by turn, a press on each pick, the buttons, the spares, and in a race `WAIT`."""

    def __init__(self, sizes: Sizes) -> None:
        picks, targets = sizes.places(sizes.picked), sizes.places(sizes.targeted)
        keys: list[Reach | str] = [
            *itertools.starmap(Reach, itertools.product(picks, targets, range(sizes.turns))),
            *(Reach(pick, None, 0) for pick in picks),
            *sorted(sizes.buttons),
        ]
        self._fixed = {key: index for index, key in enumerate(keys)}
        self._spares = range(len(keys), len(keys) + _SPARES + 2 * sizes.most_buttons)
        self._races = sizes.races
        self.size = self._spares.stop + sizes.races

    def of(self, legal: Iterable[Action], seen: Observation, racing: bool) -> dict[int, str]:
        """The notation of each legal action, by index. One with no index of its own takes the next spare."""
        reaches = dict(seen.reaches())
        found: dict[int, str] = {}
        spares = iter(self._spares)
        for notation in dict.fromkeys(map(str, legal)):
            index = self._fixed.get(reaches.get(notation, notation))
            if index is None or index in found:
                index = next(spares, None)
            if index is None:
                raise PlaymatError(
                    f"no index is left for {notation!r}: over {len(self._spares)} legal actions here are "
                    "of a sort that never came up when the action space was sized"
                )
            found[index] = notation
        return found | {self.size - 1: WAIT} if racing and self._races else found


class Columns:
    def __init__(self, sizes: Sizes) -> None:
        places = sizes.places(set(sizes.sizes))
        keys = [(place, name) for place in places for name in sorted(sizes.facts[place.group.kind])]
        self._columns = {key: column for column, key in enumerate(keys)}
        self._places: set[Place] = set(places)
        self.size = len(keys)

    def dropped(self, seen: Observation) -> str | None:
        """A place or a stated number that has no column."""
        for place, facts in seen.facts.items():
            if place.group.kind == STATED:
                if missing := [name for name in facts if (place, name) not in self._columns]:
                    return repr(missing[0])
            elif place not in self._places:
                return f"place {place.number + 1} of a {place.group.kind}"
        return None

    def of(self, seen: Observation) -> list[float]:
        values = [0.0] * self.size
        for place, facts in seen.facts.items():
            for name, value in facts.items():
                if (column := self._columns.get((place, name))) is not None:
                    values[column] = value
        return values
