"""A contest: a series of matches, with its bots, on game time. A single game is a series of one."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import Any

from playmat.config.setup import Player, Setup
from playmat.errors import Refused, SetupError
from playmat.inputs import Input, NextGame
from playmat.model.actions import Action
from playmat.model.bus import Bus
from playmat.play.match import Match
from playmat.play.runner import Runner
from playmat.play.summary import summarise


class Contest:
    """Plays a set-up. `bus` carries the events of all its games, secret ones included."""

    def __init__(self, setup: Setup) -> None:
        self._runner = runner = Runner(setup)
        self.setup, self.rules, self.games = runner.setup, runner.rules, runner.series.games
        self.bus: Bus = runner.bus

    def __copy__(self) -> Contest:
        return copy.deepcopy(self)

    @property
    def match(self) -> Match:
        """The game on the table. Read it; inputs go through the contest."""
        return self._runner.match

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, in the game on the table."""
        return self._runner.players

    @property
    def game_over(self) -> bool:
        """The game on the table is over. Unless the contest is `finished`, `NextGame` begins another."""
        return self._runner.over

    @property
    def finished(self) -> bool:
        return self._runner.finished

    def apply(self, input: Input) -> Refused | None:
        """Applies one of `playmat.inputs`. Returns the refusal of an `Attempt`, and raises that of any other input."""
        return self._runner.apply(input)

    def play_out(self) -> None:
        """Let the bots play all that is left, on virtual time."""
        while not self.finished:
            if self.game_over:
                self.apply(NextGame())
            if not self._runner.scheduler.only_bots:
                raise SetupError("only a game with a bot in every seat can play itself out")
            self._runner.run(None)

    def advance(self, ms: int, attempts: Iterable[tuple[int, Action | str]] = ()) -> None:
        """Let time pass for timers and bots, then judge the `(seat, action)` attempts of people.

        Attempts of one millisecond are shuffled by the seed. A refusal comes as `ActionRefused`.
        """
        self._runner.run(self.match.time + ms, attempts)

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return summarise(self._runner)


def runner_of(contest: Contest) -> Runner:
    return contest._runner  # noqa: SLF001  # Hosts and logs need more of a contest than we want to promise.
