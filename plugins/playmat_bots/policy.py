"""The playout policy: a search learns which actions tend to win, whatever the position, and plays those more often.

Random play misjudges a game in which most actions are silly, such as drawing a card while one fits. So playouts choose
by a softmax over weights, and each result moves the weights by a policy gradient (REINFORCE). An action's score is the
sum of a weight for its verb, one for each token of its notation, such as a rank or a suit, and one for that very action
by that seat. Nothing is kept from one search to the next.
"""

from __future__ import annotations

import math
import re
from collections.abc import Hashable, Iterable, Sequence

import attrs

from playmat import Action, Dice
from playmat_bots.explorer import Explorer, Shares, key_of

_CANDIDATES = 3
"""A playout chooses among this many random actions. With more, it played cards better and Connect Four worse."""
_VERB_RATE = 0.3
_TOKEN_RATE = 0.2
_ACTION_RATE = 0.1
_BASELINE_RATE = 0.05
_ENTROPY_BONUS = 0.05
"""The reward for an unusual choice, which keeps a preference from becoming a certainty."""
_LARGEST_SCORE = 30.0
_TOKEN = re.compile(r"\d+|[A-Z]|[^\W\dA-Z]+")
"""A number, a capital letter or a word."""
_MOST_TOKENS = 6


@attrs.define(eq=False)
class _Weight:
    learning_rate: float
    value: float = 0.0


Weights = tuple[_Weight, ...]
"""The weights that add up to the score of one action."""


class Policy:
    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self._shared_weights: dict[Hashable, _Weight] = {}
        """The weights of verbs and tokens, which count for every seat."""
        self._action_weights: dict[int, dict[Hashable, Weights]] = {seat: {} for seat in explorer.side_of}
        self._baseline = [1 / max(2, len(explorer.sides))] * len(explorer.sides)
        """The share of a win that each side usually gets."""
        self._choices: list[tuple[int, list[Weights], list[float], int]] = []
        """For each choice of this playout: the side, the candidates, their probabilities and the index of its pick."""

    def choose(self, seat: int, actions: Sequence[Action], dice: Dice) -> Action:
        """Returns an action for a playout, and remembers the choice until `learn` is called."""
        count = len(actions)
        if count == 1:
            return actions[0]
        random = dice.random
        if count > _CANDIDATES:
            drawn: dict[int, Action] = {}
            while len(drawn) < _CANDIDATES:
                index = int(random() * count)
                drawn[index] = actions[index]
            actions = list(drawn.values())
        candidates = [self.weights(seat, action) for action in actions]
        probabilities = softmax(candidates)

        # Walk down from the last candidate until the probabilities have used up the random number.
        remainder = random()
        pick = len(candidates) - 1
        while pick > 0 and remainder >= probabilities[pick]:
            remainder -= probabilities[pick]
            pick -= 1
        self._choices.append((self._explorer.side_of[seat], candidates, probabilities, pick))
        return actions[pick]

    def learn(self, shares: Shares) -> None:
        """Favours the choices of the sides that did better than usual in the playout that has just ended."""
        advantages = [share - usual for share, usual in zip(shares, self._baseline, strict=True)]
        for side, candidates, probabilities, pick in self._choices:
            # This is how much less likely the pick was than a typical one.
            surprise = -math.log(probabilities[pick])
            for probability in probabilities:
                surprise += probability * math.log(probability)
            reward = advantages[side] + _ENTROPY_BONUS * surprise
            for index, weights in enumerate(candidates):
                gradient = 1.0 - probabilities[index] if index == pick else -probabilities[index]
                change = reward * gradient
                for weight in weights:
                    weight.value += weight.learning_rate * change
        self._choices.clear()
        for side, advantage in enumerate(advantages):
            self._baseline[side] += _BASELINE_RATE * advantage

    def weights(self, seat: int, action: Action) -> Weights:
        """Returns the weights of an action for a seat. They go on changing as the policy learns."""
        known = self._action_weights[seat]
        try:
            return known[action]
        except (KeyError, TypeError):  # The action is new, or it is not hashable.
            key = key_of(action)
        if key not in known:
            known[key] = self._new_weights(action)
        return known[key]

    def _new_weights(self, action: Action) -> Weights:
        verb = action.verb
        weights = [_Weight(_ACTION_RATE), self._shared_weights.setdefault(verb, _Weight(_VERB_RATE))]
        tokens = _TOKEN.findall(str(action).removeprefix(verb))
        for place, token in enumerate(tokens[:_MOST_TOKENS]):
            weights.append(self._shared_weights.setdefault((verb, place, token), _Weight(_TOKEN_RATE)))
        return tuple(weights)


def softmax(actions: Iterable[Weights]) -> list[float]:
    """Returns the probability with which each of these actions is chosen."""
    all_odds = []
    total = 0.0
    for weights in actions:
        score = 0.0
        for weight in weights:
            score += weight.value
        if abs(score) > _LARGEST_SCORE:
            score = math.copysign(_LARGEST_SCORE, score)
        odds = math.exp(score)
        all_odds.append(odds)
        total += odds
    return [odds / total for odds in all_odds]
