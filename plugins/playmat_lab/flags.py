"""Reads the flags that both commands share."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Mapping
from typing import Any

import attrs
import click

import playmat.cli
from playmat import Player, Setup, SetupError

USUAL_SECONDS = 45
MAX_GAMES = 10**9
GAMES_TO_STUDY = 400
"""A study plays at least this many if time allows, and at most this many more for luck against skill."""
_MAX_SECONDS = 10**7
_MAX_WORKERS = 256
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
        """How many seconds a rule may run, or `None` for the usual.

        A short run has less patience, or it would end before it could name a rule that hangs.
        """
        if self.seconds is None or self.seconds >= 20 or "PLAYMAT_PATIENCE" in os.environ:
            return None
        return max(0.5, self.seconds / 3)


def remark(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


def read_effort(flags: dict[str, Any], usual_games: int) -> Effort:
    games, workers, scheduler = flags["games"], flags["workers"], flags["scheduler"]
    for flag, number, most in (("--games", games, MAX_GAMES), ("--workers", workers, _MAX_WORKERS)):
        if number is not None and not 1 <= number <= most:
            raise SetupError(f"{flag} must be from 1 to {most:,}, got {number}")
    if workers and scheduler is not None:
        raise SetupError("--workers is for this machine; with --scheduler, all of the cluster's workers play")
    seconds = flags["seconds"]
    if seconds is not None and not 0 < seconds <= _MAX_SECONDS:
        raise SetupError(f"--seconds must be above 0 and at most {_MAX_SECONDS:,}, got {seconds:g}")
    if games is None and seconds is None:
        seconds = USUAL_SECONDS
    return Effort(games or usual_games, seconds, workers or cores(), scheduler)


def cores() -> int:
    """Returns how many cores this process may use, or how many there are if the system does not say."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def read_bot_setup(flags: dict[str, Any]) -> Setup:
    """Returns the set-up, with a bot standing in for each person."""
    with contextlib.redirect_stdout(sys.stderr):  # A plugin may print as it loads.
        setup = playmat.cli.read_setup(flags, bot=STAND_IN)
        if people := [player.name for player in setup.players if not player.bot]:
            remark(f"the bot {STAND_IN} stands in for {', '.join(people)}")
            setup = with_stand_ins(setup)
            playmat.Contest(setup)
    return setup


def with_stand_ins(setup: Setup, levels: Mapping[str, str] | None = None) -> Setup:
    """Returns the set-up with a bot in each person's seat: the one that `levels` has for their name, or the usual."""
    levels = levels or {}
    players = [Player(player.name, player.bot or levels.get(player.name, STAND_IN)) for player in setup.players]
    return attrs.evolve(setup, players=players)
