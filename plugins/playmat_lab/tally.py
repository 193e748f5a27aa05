"""The running totals of one set-up."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from typing import NamedTuple

import attrs

from playmat import Contest, Setup
from playmat_lab import late_hooks, stats
from playmat_lab.measures import ACTIONS, NO_WINNER, TIES, TIME, UNFINISHED, Measure, measure_game
from playmat_lab.rule_effects import counts_itself
from playmat_lab.study.choices import Choices
from playmat_lab.study.leads import Leads
from playmat_lab.study.scores import MEAN, Scores
from playmat_lab.trial import Outcome

_LABELS = {
    TIES: "Ties",
    UNFINISHED: "Unfinished",
    NO_WINNER: "No winner",
    ACTIONS: "Length in actions",
    TIME: "Length in game time",
}


class RuleInPlay(NamedTuple):
    """How often a house rule or a variant came into play."""

    name: str
    """The sentence, or the variant's name."""
    words: str
    """What players know it by: the sentence, or the variant's title."""
    measure: Measure | None
    """`None` if it was not counted: the trial did not count rules, or there is no game without this one."""
    mean: float
    """The times in a game."""
    share: float
    """The share of games in which it did so at all."""


class Tally:
    def __init__(self, setup: Setup, rotate: bool) -> None:
        self.rules = setup.rules()
        self.players = setup.players
        self.rotate = rotate
        self.series = any(variant.seats for variant in self.rules.variants)
        self.by_seat = [Measure("seat", str(seat)) for seat in range(len(self.players))]
        self.by_player = [Measure("player", player.name) for player in self.players]
        self.sides: list[tuple[int, ...]] = [(seat,) for seat in range(len(self.players))]
        contest = Contest(attrs.evolve(setup, seed=0))
        state, summary = contest.match.state, contest.summary()
        self.variants: list[str] = summary["variants"]
        """Their names, without those that house rules bring."""
        self.house_rules: list[str] = summary.get("house_rules", [])
        self.sides_of_a_game = late_hooks.sides(self.rules, state)
        if not self.series:
            self.sides = self.sides_of_a_game
        self.has_turns = state.turn is not None or not self.rules.game.real_time
        lowest_wins = late_hooks.lowest_wins(self.rules)
        self.scores = Scores(self.sides_of_a_game, lowest_wins)
        self.leads = Leads()
        self.choices = Choices(len(self.sides_of_a_game) > 1, lowest_wins)
        self.is_studied = False
        """Whether the games came with notes on the lead and the choices."""
        self.games = 0
        self.extremes: dict[Measure, tuple[int, int]] = {}
        self._sums: defaultdict[Measure, stats.Sums] = defaultdict(stats.Sums)
        self._games_with_decisions = 0
        self._games_with_rule: Counter[Measure] = Counter()

    def add(self, outcome: Outcome) -> dict[Measure, float]:
        """Counts a game, and returns its measures."""
        values = measure_game(outcome)
        self.games += 1
        self._games_with_decisions += int(outcome.has_decisions)
        if outcome.scores or outcome.series_scores:
            values |= self.scores.add(outcome.series_scores or [outcome.scores])
        if outcome.notes:
            self.is_studied = True
            values |= self.leads.add(outcome.notes)
            for notes in outcome.notes:
                self.choices.add(notes)
        if outcome.rules_used or outcome.rule_effects:
            self._games_with_rule.update(one for one in values if one.kind in ("rule", "effect") and values[one])
        for measure, value in values.items():
            self._sums[measure].add(value)
        for measure, length in ((ACTIONS, outcome.actions), (TIME, outcome.time_ms)):
            least, most = self.extremes.get(measure, (length, length))
            self.extremes[measure] = min(least, length), max(most, length)
        return values

    def total(self, measure: Measure) -> int:
        """Returns the sum of a measure that counts something."""
        return round(self._sum(measure))

    def _sum(self, measure: Measure) -> float:
        return self._sums[measure].total if measure in self._sums else 0

    @property
    def has_decisions(self) -> bool:
        """False once games have been played and nobody had a choice in any. In a race, speed is a decision."""
        return self._games_with_decisions > 0 or not self.games

    @property
    def won(self) -> int:
        """How many games one player or one team won."""
        return self.games - sum(map(self.total, (TIES, UNFINISHED, NO_WINNER)))

    @property
    def same_bots(self) -> bool:
        return len({player.bot for player in self.players}) == 1

    def wins(self, side: tuple[int, ...]) -> int:
        return self.total(self.by_seat[side[0]])

    def rivals(self) -> list[Measure]:
        """Returns the measures of wins that are equal in an even game.

        Equal bots that change seats win equally often under any rules, so then the seats are the rivals.
        """
        if self.rotate and not self.same_bots:
            return self.by_player
        wins = self.by_seat if self.rotate else self.by_player
        return [wins[side[0]] for side in self.sides]

    def mean(self, measure: Measure) -> float:
        return self._sum(measure) / max(1, self.games)

    def interval(self, measure: Measure) -> stats.Interval | None:
        if measure.is_share:
            return stats.share_interval(self._sum(measure), self.games)
        may_be_negative = (measure.kind == "score" or measure == MEAN) and self.scores.histogram.least < 0
        least = -math.inf if may_be_negative else 0.0
        return stats.mean_interval(self._sums.get(measure, stats.Sums()), self.games, least)

    def seen(self, kind: str) -> list[Measure]:
        return sorted(measure for measure in self._sums if measure.kind == kind)

    def rule_uses(self) -> list[Measure]:
        """Returns a measure for each house rule that waits for something. The others hold all the time."""
        return [Measure("rule", sentence) for sentence in self.house_rules if counts_itself(sentence)]

    def rules_in_play(self) -> list[RuleInPlay]:
        """Returns each variant, but for a series' format, and then each house rule."""
        variants = [one for one in self.rules.variants if one.name in self.variants and not one.seats]
        words = {variant.name: variant.title for variant in variants} | {text: text for text in self.house_rules}
        found = []
        for name in words:
            measure = Measure("rule" if counts_itself(name) else "effect", name)
            is_counted = measure.kind == "rule" or measure in self._sums
            share = self._games_with_rule[measure] / max(1, self.games)
            found.append(RuleInPlay(name, words[name], measure if is_counted else None, self.mean(measure), share))
        return found

    def outline(self) -> list[Measure]:
        """Returns the measures of who won and how long it took."""
        # Unless the players change seats, a seat's wins are its player's.
        wins = self.by_seat + self.by_player if self.rotate else self.by_player
        return [*wins, TIES, UNFINISHED, NO_WINNER, ACTIONS, TIME]

    def label(self, measure: Measure, bot: bool = True) -> str:
        """Returns the measure's name in a report. With `bot`, a player's bot and seat are named too."""
        if measure in _LABELS:
            return _LABELS[measure]
        if measure.kind == "seat":
            return f"Wins of entrant {measure.name}" if self.series else f"Wins of seat {measure.name}"
        if measure.kind == "rule":
            return f'Uses of "{measure.name}"'
        if measure.kind != "player":
            return f"{measure.kind.capitalize()} {measure.name}"
        if not bot:
            return f"Wins of {measure.name}"
        seat = self.by_player.index(measure)
        place = "" if self.rotate or self.series else f"seat {seat}, "
        return f"Wins of {measure.name} ({place}{self.players[seat].bot})"
