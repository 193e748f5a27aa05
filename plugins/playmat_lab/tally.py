"""The running totals of one set-up."""

from __future__ import annotations

from collections import defaultdict

import attrs

from playmat import Contest, Setup
from playmat_lab import late_hooks, stats
from playmat_lab.measures import ACTIONS, NO_WINNER, TIES, TIME, UNFINISHED, Measure, measure_game
from playmat_lab.trial import Outcome

_LABELS = {
    TIES: "Ties",
    UNFINISHED: "Unfinished",
    NO_WINNER: "No winner",
    ACTIONS: "Length in actions",
    TIME: "Length in game time",
}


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
        if not self.series:
            self.sides = late_hooks.sides(self.rules, state)
        self.has_turns = state.turn is not None
        self.games = 0
        self.extremes: dict[Measure, tuple[int, int]] = {}
        self._sums: defaultdict[Measure, stats.Sums] = defaultdict(stats.Sums)

    def add(self, outcome: Outcome) -> dict[Measure, int]:
        """Counts a game, and returns its measures."""
        values = measure_game(outcome)
        self.games += 1
        for measure, value in values.items():
            self._sums[measure].add(value)
        for measure in (ACTIONS, TIME):
            least, most = self.extremes.get(measure, (values[measure], values[measure]))
            self.extremes[measure] = min(least, values[measure]), max(most, values[measure])
        return values

    def total(self, measure: Measure) -> int:
        return self._sums[measure].total if measure in self._sums else 0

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
        return self.total(measure) / max(1, self.games)

    def interval(self, measure: Measure) -> stats.Interval | None:
        if measure.is_share:
            return stats.share_interval(self.total(measure), self.games)
        return stats.mean_interval(self._sums.get(measure, stats.Sums()), self.games)

    def seen(self, kind: str) -> list[Measure]:
        return sorted(measure for measure in self._sums if measure.kind == kind)

    def rule_uses(self) -> list[Measure]:
        """Returns a measure for each house rule that waits for something. The others hold all the time."""
        return [Measure("rule", sentence) for sentence in self.house_rules if sentence.startswith("When ")]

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
