"""Finds what the rules that were added last have changed, by playing the same seeds without each and with it."""

from __future__ import annotations

import contextlib
from collections import defaultdict

import attrs

import playmat
from playmat import Setup
from playmat_lab import stats
from playmat_lab.batches import Game
from playmat_lab.leaving_out import plugin_name, without_variant
from playmat_lab.measures import ACTIONS, TIME, Measure
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial

WON = Measure("result", "won")
"""1 for a game that has a winner."""


class LastRule:
    """Play its `trial`, and give each game to `add`."""

    def __init__(self, words: str, trial: Trial) -> None:
        self.words, self.trial = words, trial
        self.without, self.with_it = (Tally(setup, rotate=False) for setup in trial.setups)
        self.length = ACTIONS if self.with_it.has_turns else TIME
        self._measures = [*self.with_it.rivals(), self.length, WON]
        self._differences: defaultdict[Measure, stats.Sums] = defaultdict(stats.Sums)

    def add(self, game: Game) -> None:
        before = self.without.add(game[0]) | {WON: int(game[0].is_win)}
        after = self.with_it.add(game[1]) | {WON: int(game[1].is_win)}
        for measure in self._measures:
            self._differences[measure].add(after.get(measure, 0) - before.get(measure, 0))

    def has_changed(self, measure: Measure) -> bool:
        """Returns whether the rule has changed a side's wins, the length or `WON` by more than noise."""
        differences = self._differences[measure]
        return abs(differences.total) > stats.noise(differences, len(self._measures))

    @property
    def most_change_in_wins(self) -> float:
        """The largest change in a side's share of all games that these games leave possible."""
        of_each_side = [self._differences[wins] for wins in self.with_it.rivals()]
        most = max(abs(sums.total) + stats.noise(sums, len(self._measures)) for sums in of_each_side)
        return most / self.with_it.games


def last_rules(trial: Trial, tally: Tally) -> list[LastRule]:
    """Returns the last sentence and the last variant, since a set-up does not say which of the two came later."""
    setup = trial.setups[0]
    left_out = []
    if tally.house_rules:
        *others, last = tally.house_rules
        left_out.append((last, attrs.evolve(setup, house_rules=others)))
    if variants := chosen_variants(tally, setup):
        left_out.append((variants[-1].title, without_variant(setup, variants[-1].name)))
    rules = []
    for words, bare in left_out:
        with contextlib.suppress(playmat.SetupError):  # There may be no game without it.
            rules.append(LastRule(words, Trial((bare, setup), trial.seed, rotate=False)))
    return rules


def chosen_variants(tally: Tally, setup: Setup) -> list[playmat.Variant]:
    """Returns the variants that somebody has ticked, in that order. A series' format is not a rule of the game."""
    in_force = {variant.name: variant for variant in tally.rules.variants}
    listed = (in_force[name] for name in map(plugin_name, setup.variants) if name in in_force)
    return [variant for variant in listed if not (variant.default or variant.recommended or variant.seats)]
