"""The games of one set of bots."""

from __future__ import annotations

from playmat_lab import stats
from playmat_lab.tally import Tally
from playmat_lab.trial import Outcome, Trial
from playmat_lab.verdict import Verdict, judge

_GAMES_TO_TELL_BOTS_APART = 10
_LEANING = 0.05


class Strength:
    def __init__(self, trial: Trial, planned_games: int) -> None:
        self.trial = trial
        self.tally = Tally(trial.setups[0], trial.rotate)
        self.first_games: list[object] = []
        """How each of the first few games went."""
        self._planned_games = planned_games

    @property
    def bots(self) -> list[str]:
        """Their names, each once."""
        return list(dict.fromkeys(str(player.bot) for player in self.tally.players))

    @property
    def verdict(self) -> Verdict:
        return judge(self.tally, planned=self.tally.games == self._planned_games, rough=True)

    @property
    def has_answer(self) -> bool:
        verdict = self.verdict
        return verdict.finding != "unclear" and not verdict.has_too_few_games

    @property
    def has_first_games(self) -> bool:
        return len(self.first_games) == _GAMES_TO_TELL_BOTS_APART

    @property
    def leans(self) -> bool:
        """Whether no edge shows yet, but the games so far point to one."""
        if self.verdict.finding != "near-even":
            return False
        tally = self.tally
        return any(abs(tally.wins(side) / tally.won - 1 / len(tally.sides)) > _LEANING for side in tally.sides)

    def add(self, outcome: Outcome) -> None:
        self.tally.add(outcome)
        if not self.has_first_games:
            self.first_games.append((outcome.winners, outcome.actions, outcome.scores, outcome.events))

    def plays_like(self, other: Strength) -> bool:
        """Returns whether the first games of both went the same way, as they do if a larger budget is of no use."""
        return self.has_first_games and self.first_games == other.first_games

    def agrees_with(self, other: Strength) -> bool:
        """Returns whether both have the same finding, about the same seats, however precisely."""
        ours, theirs = self.verdict, other.verdict
        if {ours.finding, theirs.finding} <= {"even", "near-even"}:
            return True
        if ours.finding != theirs.finding:
            return False
        if ours.finding == "edge":
            return (ours.side, ours.favours_side) == (theirs.side, theirs.favours_side)
        if ours.finding == "no-rivals":
            return ours.interval[0] <= theirs.interval[1] and theirs.interval[0] <= ours.interval[1]
        return True

    def differs_from(self, other: Strength) -> bool:
        """Returns whether some side's share of all games differs between the two by more than noise."""
        for side in self.tally.sides:
            ours, theirs = (stats.share_interval(tally.wins(side), tally.games) for tally in (self.tally, other.tally))
            if ours[1] < theirs[0] or theirs[1] < ours[0]:
                return True
        return False
