"""Gives each action its index, and each fact its column."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from playmat import Action, PlaymatError
from playmat_lab.pettingzoo.observation import Observation, Reach
from playmat_lab.pettingzoo.sizes import Sizes

WAIT = "wait a beat"
"""What an agent may do in a race in place of acting."""
_SPARES = 32


class Indices:
    """In order: pick by target by turn, a press on each pick, the buttons, the spares, and in a race `WAIT`."""

    def __init__(self, survey: Sizes) -> None:
        picks, targets = survey.places(survey.picked), survey.places(survey.targeted)
        keys: list[Reach | str] = [
            *itertools.starmap(Reach, itertools.product(picks, targets, range(survey.turns))),
            *(Reach(pick, None, 0) for pick in picks),
            *sorted(survey.buttons),
        ]
        self._fixed = {key: index for index, key in enumerate(keys)}
        self._spares = range(len(keys), len(keys) + _SPARES + 2 * survey.most_buttons)
        self._races = survey.races
        self.size = self._spares.stop + survey.races

    def of(self, legal: Iterable[Action], glimpse: Observation, racing: bool) -> dict[int, str]:
        """The notation of each legal action, by index. One with no index of its own takes the next spare."""
        reaches = dict(glimpse.reaches())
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
    def __init__(self, survey: Sizes) -> None:
        places = survey.places(set(survey.sizes))
        keys = [(place, name) for place in places for name in sorted(survey.facts[place.group.kind])]
        self._columns = {key: column for column, key in enumerate(keys)}
        self.size = len(keys)

    def of(self, glimpse: Observation) -> list[float]:
        values = [0.0] * self.size
        for place, facts in glimpse.facts.items():
            for name, value in facts.items():
                if (column := self._columns.get((place, name))) is not None:
                    values[column] = value
        return values
