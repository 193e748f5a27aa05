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
    def __init__(self, rules: Rules, position: dict[str, Any] | None, has_house_rules: bool) -> None:
        self.group_sizes: Counter[Group] = Counter()
        """How many places each group needs."""
        self.fact_names: defaultdict[str, set[str]] = defaultdict(set)
        """The names of the numbers, by the kind of place."""
        self.picked: set[Group] = set()
        """The groups in which a gesture starts."""
        self.targeted: set[Group] = set()
        """The groups to which a gesture carries something."""
        self.turns = 1
        """In how many ways a carried piece can be turned."""
        self.buttons: set[str] = set()
        """The notation of actions that are made without a thing on the table."""
        self.most_buttons = 0
        self.has_races = False
        self._hand_sizes: set[int] = set()
        self._different_cards: set[frozenset[str]] = set()

        self._read_declarations(rules)
        for seed in range(_GAMES):
            self._play(Match(rules, seed, position), Dice(seed))
        if not self.group_sizes:
            raise SetupError("there is nothing to learn: the game is over or stuck before anybody can act")
        if has_house_rules and Group("tile") in self.group_sizes:
            # A sentence may add tiles on an event that is too rare to come up in a few games.
            self.group_sizes[Group("tile")] *= 2
        self._leave_room_to_grow()

    def places(self, groups: set[Group]) -> list[Place]:
        """Returns the places of these groups in order. What rules state comes last, so that it moves no column."""
        in_order = sorted(groups, key=lambda group: (group.kind == STATED, group))
        return [Place(group, number) for group in in_order for number in range(self.group_sizes[group])]

    def _read_declarations(self, rules: Rules) -> None:
        """A rare phase or action may not come up in a few games."""
        self.fact_names["table"] = {f"seat={seat}" for seat in range(rules.seats)}
        for rule_set in (rules.game, *rules.variants):
            action_classes: list[Any] = list(rule_set.actions)
            for phase in rule_set.phases:
                self.fact_names["table"].add(f"phase={phase.name}")
                action_classes += phase.allows
            self.buttons |= {action_class.verb for action_class in action_classes if not attrs.fields(action_class)}

    def _play(self, match: Match, dice: Dice) -> None:
        for seat in itertools.islice(SeatsToAsk(match, dice), _STEPS):
            legal = list(match.legal_actions(seat))
            self._measure(Observation(match, seat), legal)
            if match.state.turn is None and not match.state.choosers:
                self.has_races = True
            match.submit(seat, dice.choice(legal))
        if self.group_sizes:
            self._measure(Observation(match, 0), [])

    def _measure(self, observation: Observation, legal: list[Action]) -> None:
        for group, size in Counter(place.group for place in observation.facts).items():
            self._make_room(group, size)
            if group.kind == "hand":
                self._hand_sizes.add(size)
        for place, facts in observation.facts.items():
            self.fact_names[place.group.kind].update(facts)
            if place.group.kind == "hand":
                self._different_cards.add(frozenset(facts))

        buttons = set(map(str, legal))
        for notation, choice in observation.choices():
            buttons.discard(notation)
            self.picked.add(choice.pick.group)
            self.turns = max(self.turns, choice.turn + 1)
            if choice.target:
                self.targeted.add(choice.target.group)
        self.buttons |= buttons
        self.most_buttons = max(self.most_buttons, len(buttons))

    def _leave_room_to_grow(self) -> None:
        if Group("spot") in self.group_sizes:
            # This is the most empty cells that can touch that many joined tiles, as when they lie in a row.
            self._make_room(Group("spot"), 2 * self.group_sizes[Group("tile")] + 4)
        if len(self._hand_sizes) > 1:
            # A hand that grows may come to hold the whole deck.
            for group in self.group_sizes:
                if group.kind == "hand":
                    self._make_room(group, max(len(self._different_cards), 2 * max(self._hand_sizes)))

    def _make_room(self, group: Group, size: int) -> None:
        self.group_sizes[group] = max(self.group_sizes[group], size)
