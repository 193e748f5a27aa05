"""Decides which differences between set-ups are more than noise, from the pairs of games with one seed."""

from __future__ import annotations

import math
from collections import defaultdict

import attrs

from playmat_lab import stats
from playmat_lab.candidates import Candidates
from playmat_lab.measures import TIES, UNFINISHED, Measure
from playmat_lab.study import leads
from playmat_lab.study.scores import DEVIATION, MARGIN, MEAN
from playmat_lab.study.skill import STRONGER_WINS, Record, SkillTest
from playmat_lab.study.standings import Yardstick
from playmat_lab.tally import Tally
from playmat_lab.trial import Outcome, Trial

_RESULT_OF_ENDING = {Measure("ending", "tie"): TIES, Measure("ending", "unfinished"): UNFINISHED}
"""These endings usually count the same games as a result does."""
_MIN_GAMES_FOR_DEVIATION = 30


@attrs.frozen
class Change:
    """The mean of a measure in one set-up, less its mean in the first."""

    measure: Measure
    size: float
    noise: float
    """The most that chance would explain; 0 if every pair of games agrees."""

    @property
    def is_real(self) -> bool:
        return abs(self.size) > self.noise


class Comparison:
    def __init__(self, candidates: Candidates, trial: Trial) -> None:
        self.candidates = candidates
        self.seed = trial.seed
        self.tallies = [Tally(setup, trial.rotate) for setup in candidates.setups]
        self.skill: SkillTest | None = None
        """The further games between a stronger and a weaker bot, if any were played."""
        self._differences: list[defaultdict[Measure, stats.Sums]] = [
            defaultdict(stats.Sums) for _ in candidates.setups[1:]
        ]

    @property
    def games(self) -> int:
        """How many games each set-up has played."""
        return self.tallies[0].games

    def add(self, outcomes: tuple[Outcome, ...]) -> None:
        first, *others = (tally.add(outcome) for tally, outcome in zip(self.tallies, outcomes, strict=True))
        for differences, other in zip(self._differences, others, strict=True):
            for measure in first.keys() | other.keys():
                differences[measure].add(other.get(measure, 0) - first.get(measure, 0))

    @property
    def yardstick(self) -> Yardstick | None:
        """What tells who leads, under every set-up alike."""
        return leads.common_yardstick([tally.leads for tally in self.tallies])

    def skill_record(self, index: int) -> Record | None:
        return self.skill.records[index] if self.skill else None

    def changes(self) -> list[list[Change]]:
        """Returns a row of changes for each set-up after the first. All of them together share one error rate."""
        return self._rows(self._measures())

    def design_changes(self) -> list[list[Change]]:
        """Returns the same for scores, the lead, skill and the rules in play. They share that error rate."""
        return self._rows(self.design_measures())

    def choice_changes(self) -> list[list[Change]]:
        """Returns how much more each kind of action goes with winning. A row takes one test's share of the rate."""
        first, *others = ({one.kind: one.gap for one in tally.choices.associations()} for tally in self.tallies)
        tests = self._tests()
        rows = []
        for gaps in others:
            kinds = [kind for kind in first if kind in gaps]
            shares = tests * len(kinds)
            rows.append([_unpaired(Measure("choice", kind), first[kind], gaps[kind], shares) for kind in kinds])
        return rows

    def value(self, index: int, measure: Measure) -> float:
        """Returns the figure for a measure under one set-up."""
        if measure == STRONGER_WINS and (record := self.skill_record(index)):
            return record.wins / record.games
        tally = self.tallies[index]
        return tally.scores.deviation(self.games).value if measure == DEVIATION else tally.mean(measure)

    def design_measures(self) -> list[Measure]:
        """Returns those that mean something under every set-up."""
        tallies, measures = self.tallies, []
        if all(tally.scores.histogram.size for tally in tallies):
            by_seat = [measure for measure in tallies[0].seen("score") if all(tally.seen("score") for tally in tallies)]
            measures += [MEAN, *by_seat] if len(by_seat) > 1 else [MEAN]
            if self.games >= _MIN_GAMES_FOR_DEVIATION:
                measures.append(DEVIATION)
            if all(len(tally.sides_of_a_game) > 1 for tally in tallies):
                measures.append(MARGIN)
        if yardstick := self.yardstick:
            measures += [leads.changes(yardstick), leads.behind(yardstick)]
        if self.skill and self.skill.games:
            measures.append(STRONGER_WINS)
        rules = [rule for tally in tallies for rule in tally.rules_in_play()]
        uncounted = {rule.name for rule in rules if not rule.measure}
        counted = (rule.measure for rule in rules if rule.measure and rule.name not in uncounted)
        return measures + [measure for measure in dict.fromkeys(counted) if measure.kind == "effect"]

    def _rows(self, measures: list[Measure]) -> list[list[Change]]:
        tests = self._tests()
        return [[self._change(index, measure, tests) for measure in measures] for index in range(1, len(self.tallies))]

    def _tests(self) -> int:
        """Returns how many tests the whole report makes. A measure on which every pair agrees needs none."""
        measures = self._measures() + self.design_measures()
        others = range(1, len(self.tallies))
        tests = sum(1 for index in others for measure in measures if self._change(index, measure, 1).noise)
        return max(1, tests + len(others) if self.tallies[0].is_studied else tests)

    def _change(self, index: int, measure: Measure, tests: int) -> Change:
        if measure == DEVIATION:
            before, after = (self.tallies[place].scores.deviation(self.games) for place in (0, index))
            return _unpaired(measure, before, after, tests)
        if measure == STRONGER_WINS and self.skill:
            sums, games = self.skill.differences[index - 1], self.skill.games
        else:
            sums, games = self._differences[index - 1].get(measure, stats.Sums()), self.games
        if not sums.squares:
            return Change(measure, 0, 0)
        return Change(measure, sums.total / games, stats.noise(sums, tests) / games)

    def playable(self) -> list[int]:
        """Returns the indices of the sweep's set-ups in which most games have a winner."""
        return [index for index in self.candidates.swept if 2 * self.tallies[index].won > self.games]

    def most_even(self) -> int | None:
        """Returns the index of the playable set-up whose wins lie closest together."""

        def gap(index: int) -> float:
            tally = self.tallies[index]
            wins = list(map(tally.total, tally.rivals()))
            return (max(wins) - min(wins)) / tally.won

        return min(self.playable(), key=gap, default=None)

    def _measures(self) -> list[Measure]:
        """Returns the measures to report: no result that never happened, and no ending that only repeats a result."""
        tallies = self.tallies
        outline = [
            measure
            for measure in tallies[0].outline()
            if measure.kind != "result" or any(tally.total(measure) for tally in tallies)
        ]
        seen = {measure for tally in tallies for measure in tally.seen("ending") + tally.seen("event")}
        for ending, result in _RESULT_OF_ENDING.items():
            if all(tally.total(ending) == tally.total(result) for tally in tallies):
                seen.discard(ending)
        rule_uses = dict.fromkeys(measure for tally in tallies for measure in tally.rule_uses())
        return [*outline, *rule_uses, *sorted(seen)]


def _unpaired(measure: Measure, before: stats.Estimate, after: stats.Estimate, tests: int) -> Change:
    """For a figure that no single game has. Shared seeds make the two more alike, so the noise is on the safe side."""
    if before == after:
        return Change(measure, 0, 0)
    noise = stats.standard_errors(tests) * math.hypot(before.error, after.error)
    return Change(measure, after.value - before.value, noise)
