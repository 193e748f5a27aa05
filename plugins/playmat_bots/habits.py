"""What a search learns about actions as it goes, whatever the position: which ones tend to win.

Random play misjudges a game in which most actions are silly, such as drawing a card while one fits. So playouts choose
by a softmax over weights, and each result moves the weights by a policy gradient (REINFORCE). An action's weight is the
sum of one for its verb, one for each part of its notation, such as a rank or a suit, and one for that very action by
that seat. Nothing is kept from one search to the next.
"""

from __future__ import annotations

import math
import re
from collections.abc import Hashable, Iterable, Sequence

import attrs

from playmat import Action
from playmat_bots.explorer import Explorer, Shares, key_of

_CANDIDATES = 3
"""A playout chooses among so many actions, drawn at random. More made it play better cards and worse Connect Four."""
_VERB_RATE, _PART_RATE, _ACTION_RATE = 0.3, 0.2, 0.1
_PAR_RATE = 0.05
_DOUBT = 0.05
"""The bonus for an unusual choice, which keeps a habit from becoming a certainty."""
_PART = re.compile(r"\d+|[A-Z]|[^\W\dA-Z]+")
_MOST_PARTS = 6


@attrs.define(eq=False)
class _Weight:
    rate: float
    value: float = 0.0


Traits = tuple[_Weight, ...]


class Habits:
    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self._shared: dict[Hashable, _Weight] = {}
        self._traits: dict[int, dict[Hashable, Traits]] = {seat: {} for seat in explorer.side_of}
        self._par = [1 / max(2, len(explorer.sides))] * len(explorer.sides)
        self._choices: list[tuple[int, list[Traits], list[float], int]] = []

    def choose(self, seat: int, actions: Sequence[Action]) -> Action:
        """An action for a playout. It is kept in mind until `learn`."""
        if (count := len(actions)) == 1:
            return actions[0]
        random = self._explorer.dice.random
        if count > _CANDIDATES:
            drawn: dict[int, Action] = {}
            while len(drawn) < _CANDIDATES:
                index = int(random() * count)
                drawn[index] = actions[index]
            actions = [*drawn.values()]
        traits = [self.traits(seat, action) for action in actions]
        chances, luck, pick = chances_of(traits), random(), len(traits) - 1
        while pick and (luck := luck - chances[pick]) >= 0:
            pick -= 1
        self._choices.append((self._explorer.side_of[seat], traits, chances, pick))
        return actions[pick]

    def learn(self, shares: Shares) -> None:
        """Favour the choices of the sides that did better than usual."""
        gains = [share - par for share, par in zip(shares, self._par, strict=True)]
        for side, traits, chances, pick in self._choices:
            surprise = -math.log(chances[pick])
            for chance in chances:
                surprise += chance * math.log(chance)
            gain = gains[side] + _DOUBT * surprise
            for index, weights in enumerate(traits):
                change = gain * (1.0 - chances[index] if index == pick else -chances[index])
                for weight in weights:
                    weight.value += weight.rate * change
        self._choices.clear()
        self._par = [par + _PAR_RATE * gain for par, gain in zip(self._par, gains, strict=True)]

    def traits(self, seat: int, action: Action) -> Traits:
        """The weights that add up to the seat's liking for the action. They go on learning."""
        known = self._traits[seat]
        try:
            return known[action]
        except (KeyError, TypeError):
            key, verb = key_of(action), action.verb
        if key not in known:
            parts = enumerate(_PART.findall(str(action).removeprefix(verb))[:_MOST_PARTS])
            known[key] = (
                _Weight(_ACTION_RATE),
                self._shared.setdefault(verb, _Weight(_VERB_RATE)),
                *(self._shared.setdefault((verb, part), _Weight(_PART_RATE)) for part in parts),
            )
        return known[key]


def chances_of(actions: Iterable[Traits]) -> list[float]:
    """How likely each of some actions is to be made."""
    odds, total = [], 0.0
    for weights in actions:
        score = 0.0
        for weight in weights:
            score += weight.value
        odds.append(one := math.exp(score if -30.0 < score < 30.0 else math.copysign(30, score)))
        total += one
    return [one / total for one in odds]
