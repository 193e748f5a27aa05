"""Gives each action its index, and each fact its column."""

from __future__ import annotations

from collections.abc import Iterable

from playmat import Action, PlaymatError
from playmat_lab.pettingzoo.observation import STATED, Choice, Observation, Place
from playmat_lab.pettingzoo.sizes import Sizes

WAIT = "wait a beat"
"""What an agent may do in a race in place of acting. Agents know it by this text, so it must not change."""
_SPARES = 32


class Indices:
    """Numbers the actions.

    In order, they are: pick by target by turn, a press on each pick, the buttons, the spares, and in a race `WAIT`.
    """

    def __init__(self, sizes: Sizes) -> None:
        picks, targets = sizes.places(sizes.picked), sizes.places(sizes.targeted)
        keys: list[Choice | str] = [
            *(Choice(pick, target, turn) for pick in picks for target in targets for turn in range(sizes.turns)),
            *(Choice(pick, None, 0) for pick in picks),
            *sorted(sizes.buttons),
        ]
        self._fixed = {key: index for index, key in enumerate(keys)}
        self._spares = range(len(keys), len(keys) + _SPARES + 2 * sizes.most_buttons)
        self._has_wait = sizes.has_races
        self.size = self._spares.stop + 1 if self._has_wait else self._spares.stop

    def notations(self, legal: Iterable[Action], observation: Observation, is_racing: bool) -> dict[int, str]:
        """Returns the notation of each legal action, by index. One with no index of its own takes the next spare."""
        choices = dict(observation.choices())
        notations: dict[int, str] = {}
        spares = iter(self._spares)
        for notation in dict.fromkeys(map(str, legal)):
            index = self._fixed.get(choices.get(notation, notation))
            if index is None or index in notations:
                index = next(spares, None)
            if index is None:
                raise PlaymatError(
                    f"no index is left for {notation!r}: over {len(self._spares)} legal actions here are "
                    "of a sort that never came up when the action space was sized"
                )
            notations[index] = notation
        if is_racing and self._has_wait:
            notations[self.size - 1] = WAIT
        return notations


class Columns:
    """Lays an observation's facts out as a vector."""

    def __init__(self, sizes: Sizes) -> None:
        places = sizes.places(set(sizes.group_sizes))
        keys = [(place, name) for place in places for name in sorted(sizes.fact_names[place.group.kind])]
        self._columns = {key: column for column, key in enumerate(keys)}
        self._places: set[Place] = set(places)
        self.size = len(keys)

    def dropped(self, observation: Observation) -> str | None:
        """Describes a place or a stated number that has no column. Returns `None` if all have one."""
        for place, facts in observation.facts.items():
            if place.group.kind == STATED:
                if missing := [name for name in facts if (place, name) not in self._columns]:
                    return repr(missing[0])
            elif place not in self._places:
                return f"place {place.number + 1} of a {place.group.kind}"
        return None

    def vector(self, observation: Observation) -> list[float]:
        values = [0.0] * self.size
        for place, facts in observation.facts.items():
            for name, value in facts.items():
                column = self._columns.get((place, name))
                if column is not None:
                    values[column] = value
        return values
