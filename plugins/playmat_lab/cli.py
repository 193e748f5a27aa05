"""The commands `simulate` and `compare`. `playmat --help` imports this module, so the work is imported late."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import click

import playmat.cli

_FILE = click.Path(readable=False)


def _lab_flags(command: Callable[..., None]) -> Callable[..., None]:
    flags = [
        playmat.cli.setup_flags,
        click.option("--games", type=int, metavar="N", help="How many games to play."),
        click.option("--seconds", type=float, metavar="S", help="Stop after this long. Without --games: 45."),
        click.option("--rotate", is_flag=True, help="Move every player on by one seat after each game."),
        click.option("--workers", type=int, metavar="N", help="How many processes play. Default: one for each core."),
        click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
        click.option(
            "--study",
            is_flag=True,
            help="Also find lead changes, luck against skill, the actions that go with winning, and how often each "
            "rule comes into play. It takes longer.",
        ),
        click.option(
            "--plot", type=_FILE, metavar="FILE", help="Draw the findings of --study in this new PNG, SVG or PDF file."
        ),
        playmat.cli.json_flag,
    ]
    for flag in reversed(flags):
        command = flag(command)
    return command


@click.command()
@_lab_flags
@click.option("--quick", is_flag=True, help="Use bots that are quick enough to answer in time, and then stronger ones.")
@click.option("--csv", type=_FILE, metavar="FILE", help="Write a row for each game to this new file.")
def simulate(quick: bool, csv: str | None, plot: str | None, as_json: bool, **flags: Any) -> None:
    """Let bots play many games, and say whether the game is fair.

    Without --games it goes on until it can tell, or until the time is up.
    """
    if quick:
        from playmat_lab.quick.command import simulate as run
    else:
        from playmat_lab.commands import simulate as run

    run(flags, csv, plot, as_json)


@click.command()
@_lab_flags
@click.option("--sweep", metavar="NAME.KEY=A,B,C", help="Try each of these values of an option.")
def compare(sweep: str | None, plot: str | None, as_json: bool, **flags: Any) -> None:
    """Say what a variant or a house rule changes, on the same seeds.

    The last --rule is the one compared, or else the last --variant, or else a match file's last house rule. With
    --sweep it is the owner of that option. Others stay on throughout.
    Without --games it plays 1,000 of each, or as many as the time allows.
    """
    from playmat_lab import commands

    commands.compare(flags, sweep, plot, as_json)
