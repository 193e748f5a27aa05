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

USUAL_GAMES = 1000
USUAL_SECONDS = 15
_MOST_GAMES = 10**9
_MOST_WORKERS = 256
_STAND_IN = "normal"


@attrs.frozen
class Effort:
    """How much to play, and where."""

    games: int
    seconds: float | None
    """Stop after this long, even if games are left."""
    workers: int
    scheduler: str | None


def remark(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


def read_effort(flags: dict[str, Any]) -> Effort:
    games, workers, scheduler = flags["games"], flags["workers"], flags["scheduler"]
    for flag, number, most in (("--games", games, _MOST_GAMES), ("--workers", workers, _MOST_WORKERS)):
        if number is not None and not 1 <= number <= most:
            raise SetupError(f"{flag} must be from 1 to {most:,}, got {number}")
    if workers and scheduler is not None:
        raise SetupError("--workers is for this machine; with --scheduler, all of the cluster's workers play")
    return Effort(games or USUAL_GAMES, None if games else USUAL_SECONDS, workers or _cores(), scheduler)


def _cores() -> int:
    """Those that this process may use, where the system tells."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def read_bots(flags: dict[str, Any]) -> Setup:
    """The set-up, with a bot standing in for each person."""
    with contextlib.redirect_stdout(sys.stderr):  # A plugin may print as it loads.
        setup = playmat.cli.read_setup(flags, bot=_STAND_IN)
        if people := [player.name for player in setup.players if not player.bot]:
            remark(f"the bot {_STAND_IN} stands in for {', '.join(people)}")
            setup = attrs.evolve(setup, players=[Player(one.name, one.bot or _STAND_IN) for one in setup.players])
            playmat.Contest(setup)
    return setup
