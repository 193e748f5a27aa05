"""Finds out how large a game's spaces must be, by playing it a little. The seeds are fixed, and so is the answer."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from typing import Any

import attrs

from playmat import Action, Dice, Match, Rules, SetupError
from playmat_lab.pettingzoo.observation import STATED, Group, Observation, Place
from playmat_lab.pettingzoo.turn_taking import SeatsToAsk

_GAMES = 6
_STEPS = 100


class Sizes:
    def __init__(self, rules: Rules, position: dict[str, Any] | None) -> None:
        self.facts: defaultdict[str, set[str]] = defaultdict(set)
        """The names of the numbers, by the kind of place."""
        self.picked: set[Group] = set()
        self.targeted: set[Group] = set()
        self.turns = 1
        self.buttons: set[str] = set()
        """The notation of actions that are made without a thing on the table."""
        self.most_buttons = 0
        self.races = False
        self.sizes: Counter[Group] = Counter()
        self._hand_sizes: set[int] = set()
        self._cards: set[frozenset[str]] = set()
        self._read_declarations(rules)
        for seed in range(_GAMES):
            self._play(Match(rules, seed, position), Dice(seed))
        if not self.sizes:
            raise SetupError("there is nothing to learn: the game is over or stuck before anybody can act")
        if self.sizes[Group("spot")]:
            # The most empty cells that can touch so many joined tiles, as when they lie in a row.
            self.sizes |= {Group("spot"): 2 * self.sizes[Group("tile")] + 4}
        if len(self._hand_sizes) > 1:
            # A hand that grows may come to hold the whole deck.
            hands = [group for group in self.sizes if group.kind == "hand"]
            self.sizes |= dict.fromkeys(hands, max(len(self._cards), 2 * max(self._hand_sizes)))

    def places(self, groups: set[Group]) -> list[Place]:
        """What rules state comes last, so that it moves no other column."""
        in_order = sorted(groups, key=lambda group: (group.kind == STATED, group))
        return [Place(group, number) for group in in_order for number in range(self.sizes[group])]

    def _read_declarations(self, rules: Rules) -> None:
        """A rare phase or action may not come up in a few games."""
        self.facts["table"] = {f"seat={seat}" for seat in range(rules.seats)}
        for owner in (rules.game, *rules.variants):
            self.facts["table"] |= {f"phase={phase.name}" for phase in owner.phases}
            kinds: list[Any] = [*owner.actions, *(kind for phase in owner.phases for kind in phase.allows)]
            self.buttons |= {kind.verb for kind in kinds if not attrs.fields(kind)}

    def _play(self, match: Match, dice: Dice) -> None:
        for seat in itertools.islice(SeatsToAsk(match, dice), _STEPS):
            legal = list(match.legal_actions(seat))
            self._look(Observation(match, seat), legal)
            self.races |= match.state.turn is None
            match.submit(seat, dice.choice(legal))
        if self.sizes:
            self._look(Observation(match, 0), [])

    def _look(self, seen: Observation, legal: list[Action]) -> None:
        sizes = Counter(place.group for place in seen.facts)
        self.sizes |= sizes
        self._hand_sizes |= {size for group, size in sizes.items() if group.kind == "hand"}
        self._cards |= {frozenset(facts) for place, facts in seen.facts.items() if place.group.kind == "hand"}
        for place, facts in seen.facts.items():
            self.facts[place.group.kind].update(facts)
        buttons = set(map(str, legal))
        for notation, reach in seen.reaches():
            buttons.discard(notation)
            self.picked.add(reach.pick.group)
            self.turns = max(self.turns, reach.turn + 1)
            if reach.target:
                self.targeted.add(reach.target.group)
        self.buttons |= buttons
        self.most_buttons = max(self.most_buttons, len(buttons))
