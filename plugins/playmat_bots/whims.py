"""Random choices that come out alike in every playout of one guess, so that two playouts differ by little but skill.

Each action is given a random liking, and a playout makes the one that it likes best. So a seat plays its cards in much
the same order whichever card was led. Equal dice alone would not do that, since the lists of legal actions differ.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence

from playmat import Action, Dice
from playmat_bots.explorer import by_kind, key_of

_MOST_TO_COMPARE = 16


class Whims:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._likings: dict[Hashable, float] = defaultdict(Dice(seed + 1).random)
        self._first_likings: dict[Hashable, float] = {}
        """Those of the actions that this playout has made."""
        self.dice = Dice(seed)

    def rewind(self) -> None:
        """Gets ready for the next playout."""
        self._likings.update(self._first_likings)
        self._first_likings.clear()
        self.dice = Dice(self._seed)

    def favourites(self, actions: Sequence[Action]) -> list[Action]:
        """Returns one action of each kind, so that a call or a fold is not lost among thirty bids."""
        return [self._favourite(of_one_kind) for of_one_kind in by_kind(actions)]

    def tire_of(self, action: Action) -> None:
        """Gives a new liking to an action that has been made, or else it would be made whenever it is legal."""
        key = key_of(action)
        self._first_likings.setdefault(key, self._likings[key])
        self._likings[key] = self.dice.random()

    def _favourite(self, actions: Sequence[Action]) -> Action:
        if len(actions) > _MOST_TO_COMPARE:
            return self.dice.choice(actions)
        return max(actions, key=lambda action: self._likings[key_of(action)])
