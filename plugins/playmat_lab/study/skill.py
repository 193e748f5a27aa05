"""Luck against skill: further games, in which one side has a stronger bot than the rest."""

from __future__ import annotations

import math
from collections.abc import Sequence

import attrs

from playmat import Player, Setup
from playmat_lab import stats
from playmat_lab.measures import Measure
from playmat_lab.quick.budget import Budget
from playmat_lab.tally import Tally
from playmat_lab.trial import Outcome, Trial

STRONGER_WINS = Measure("skill", "stronger_wins")


@attrs.define
class Record:
    """How the stronger bot did under one set-up."""

    stronger: str
    weaker: str
    sides: int
    """With one side, each bot plays every seed by itself, and the one that does better wins."""
    unit: str
    """What is counted: games, or whole series."""
    games: int = 0
    wins: int = 0
    losses: int = 0

    @property
    def even(self) -> float:
        """The share of the games with a winner that luck alone would give it."""
        return 1 / max(2, self.sides)

    @property
    def decided(self) -> int:
        return self.wins + self.losses

    @property
    def interval(self) -> stats.Interval:
        """For its share of the games with a winner."""
        return stats.fixed_interval(self.wins, self.decided, stats.ERROR_RATE) if self.decided else (0.0, 1.0)


class SkillTest:
    """Play its `trial`, and give each game to `add`.

    The bots move round while the players keep their seats, so that a rule that favours a seat or a name helps each bot
    equally often.
    """

    def __init__(self, trial: Trial, tallies: Sequence[Tally]) -> None:
        stronger, weaker = _bots(trial.setups, tallies)
        self.records = [
            Record(stronger, weaker, len(tally.sides), "series" if tally.series else "games") for tally in tallies
        ]
        self.differences = [stats.Sums() for _ in tallies[1:]]
        """In the stronger bot's wins, between each later set-up and the first."""
        self.round = math.lcm(*(record.sides for record in self.records))
        """In so many games, the stronger bot has played each side equally often."""
        self._lowest_wins = [tally.scores.lowest_wins for tally in tallies]
        self._unfinished_round: list[tuple[Outcome, ...]] = []
        setups, lineups = [], []
        for setup, tally in zip(trial.setups, tallies, strict=True):
            seats = range(len(setup.players))
            setups.append(setup)
            lineups.append(tuple(tuple(stronger if seat in side else weaker for seat in seats) for side in tally.sides))
            if len(tally.sides) == 1:
                setups.append(setup)
                lineups.append(((weaker,) * len(seats),))
        self.trial = Trial(tuple(setups), trial.seed, False, trial.patience, lineups=tuple(lineups))

    @property
    def games(self) -> int:
        return self.records[0].games

    def add(self, outcomes: tuple[Outcome, ...]) -> None:
        """Only whole rounds count, or a run that is cut short would favour the first seats."""
        self._unfinished_round.append(outcomes)
        if len(self._unfinished_round) == self.round:
            for game in self._unfinished_round:
                self._count(game)
            self._unfinished_round.clear()

    def _count(self, game: tuple[Outcome, ...]) -> None:
        outcomes = iter(game)
        wins = []
        for record, lowest_wins in zip(self.records, self._lowest_wins, strict=True):
            outcome = next(outcomes)
            if record.sides == 1:
                own, other = _merit(outcome, lowest_wins), _merit(next(outcomes), lowest_wins)
                won, lost = own > other, own < other
            else:
                won = outcome.is_win and any(outcome.players[seat].bot == record.stronger for seat in outcome.winners)
                lost = outcome.is_win and not won
            record.games += 1
            record.wins += int(won)
            record.losses += int(lost)
            wins.append(int(won))
        for differences, won_here in zip(self.differences, wins[1:], strict=True):
            differences.add(won_here - wins[0])


def _bots(setups: Sequence[Setup], tallies: Sequence[Tally]) -> tuple[str, str]:
    """Returns the stronger bot and the weaker. They are the same under every set-up, or they could not be compared."""
    if not tallies[0].has_turns:
        return "hard", "normal"  # Skill in a race is speed, and `random` is about as quick as `normal`.
    # A budget is shared among a game's choices, so it has to come from a set-up that has some.
    setup = next(setup for setup, tally in zip(setups, tallies, strict=True) if tally.has_decisions)
    alike = attrs.evolve(setup, players=[Player(player.name, "normal") for player in setup.players])
    return str(Budget.of(alike).applied(alike).players[0].bot), "random"


def _merit(outcome: Outcome, lowest_wins: bool) -> tuple[bool, float]:
    total = sum(outcome.scores)
    return outcome.is_win, -total if lowest_wins else total
