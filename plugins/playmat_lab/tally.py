"""The running totals of one set-up."""

from __future__ import annotations

from collections import defaultdict

import attrs

from playmat import Contest, Setup
from playmat_lab import late_hooks, stats
from playmat_lab.measures import ACTIONS, NO_WINNER, TIES, TIME, UNFINISHED, Measure, measure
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
        state = Contest(attrs.evolve(setup, seed=0)).match.state
        if not self.series:
            self.sides = late_hooks.sides(self.rules, state)
        self.has_turns = state.turn is not None
        self.games = 0
        self.extremes: dict[Measure, tuple[int, int]] = {}
        self._sums: defaultdict[Measure, stats.Sums] = defaultdict(stats.Sums)

    def add(self, outcome: Outcome) -> dict[Measure, int]:
        """Count a game, and return its measures."""
        found = measure(outcome)
        self.games += 1
        for one, value in found.items():
            self._sums[one].add(value)
        for one in (ACTIONS, TIME):
            least, most = self.extremes.get(one, (found[one], found[one]))
            self.extremes[one] = min(least, found[one]), max(most, found[one])
        return found

    def total(self, one: Measure) -> int:
        return self._sums[one].total if one in self._sums else 0

    @property
    def won(self) -> int:
        """The games that one player or one team won."""
        return self.games - sum(map(self.total, (TIES, UNFINISHED, NO_WINNER)))

    @property
    def same_bots(self) -> bool:
        return len({player.bot for player in self.players}) == 1

    def wins(self, side: tuple[int, ...]) -> int:
        return self.total(self.by_seat[side[0]])

    def rivals(self) -> list[Measure]:
        """The wins that are level in an even game. Like bots that move round are level whatever the rules."""
        if self.rotate and not self.same_bots:
            return self.by_player
        return [(self.by_seat if self.rotate else self.by_player)[side[0]] for side in self.sides]

    def mean(self, one: Measure) -> float:
        return self.total(one) / max(1, self.games)

    def interval(self, one: Measure) -> stats.Interval | None:
        if one.is_share:
            return stats.share_interval(self.total(one), self.games)
        return stats.mean_interval(self._sums.get(one, stats.Sums()), self.games)

    def seen(self, kind: str) -> list[Measure]:
        return sorted(one for one in self._sums if one.kind == kind)

    def outline(self) -> list[Measure]:
        """Who won and how long it took. Unless the players move round, a seat's wins are its player's."""
        wins = [*(self.by_seat if self.rotate else ()), *self.by_player]
        return [*wins, TIES, UNFINISHED, NO_WINNER, ACTIONS, TIME]

    def label(self, one: Measure, bot: bool = True) -> str:
        if one.kind == "player":
            seat = self.by_player.index(one)
            place = "" if self.rotate or self.series else f"seat {seat}, "
            return f"Wins of {one.name}" + (f" ({place}{self.players[seat].bot})" if bot else "")
        before = {"seat": "Wins of entrant" if self.series else "Wins of seat", "ending": "Ending", "event": "Event"}
        return _LABELS.get(one) or f"{before[one.kind]} {one.name}"
