"""Reads the flags that both commands share."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any

import attrs
import click

import playmat.cli
from playmat import Player, Setup, SetupError

USUAL_SECONDS = 45
MOST_GAMES = 10**9
_MOST_SECONDS = 10**7
_MOST_WORKERS = 256
STAND_IN = "normal"


@attrs.frozen
class Effort:
    """How much to play, and where."""

    games: int
    seconds: float | None
    """Stop after this long, even if games are left."""
    workers: int
    scheduler: str | None

    @property
    def patience(self) -> float | None:
        """How long a rule may run, if the usual time would let a short run end before a hang could be named."""
        is_short = self.seconds is not None and self.seconds < 20 and "PLAYMAT_PATIENCE" not in os.environ
        return max(0.5, self.seconds / 3) if is_short and self.seconds else None


def remark(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


def read_effort(flags: dict[str, Any], usual_games: int) -> Effort:
    games, workers, scheduler = flags["games"], flags["workers"], flags["scheduler"]
    for flag, number, most in (("--games", games, MOST_GAMES), ("--workers", workers, _MOST_WORKERS)):
        if number is not None and not 1 <= number <= most:
            raise SetupError(f"{flag} must be from 1 to {most:,}, got {number}")
    if workers and scheduler is not None:
        raise SetupError("--workers is for this machine; with --scheduler, all of the cluster's workers play")
    if (seconds := flags["seconds"]) is not None and not 0 < seconds <= _MOST_SECONDS:
        raise SetupError(f"--seconds must be above 0 and at most {_MOST_SECONDS:,}, got {seconds:g}")
    return Effort(games or usual_games, seconds or (None if games else USUAL_SECONDS), workers or cores(), scheduler)


def cores() -> int:
    """Those that this process may use, where the system tells."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def read_bots(flags: dict[str, Any]) -> Setup:
    """The set-up, with a bot standing in for each person."""
    with contextlib.redirect_stdout(sys.stderr):  # A plugin may print as it loads.
        setup = playmat.cli.read_setup(flags, bot=STAND_IN)
        if people := [player.name for player in setup.players if not player.bot]:
            remark(f"the bot {STAND_IN} stands in for {', '.join(people)}")
            setup = with_stand_ins(setup)
            playmat.Contest(setup)
    return setup


def with_stand_ins(setup: Setup) -> Setup:
    return attrs.evolve(setup, players=[Player(one.name, one.bot or STAND_IN) for one in setup.players])
