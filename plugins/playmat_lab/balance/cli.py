"""The command `balance`. `playmat --help` imports this module, so the work is imported late."""

from __future__ import annotations

from typing import Any

import click

import playmat.cli


@click.command()
@playmat.cli.setup_flags
@click.option(
    "--log",
    "logs",
    multiple=True,
    type=click.Path(readable=False),
    metavar="FILE",
    help="In a race: take the people's paces from this log.",
)
@click.option(
    "--pace", "paces", multiple=True, metavar="NAME=SECONDS", help="In a race: how long they take for a play."
)
@click.option("--seconds", type=float, metavar="S", help="Take at most about this long. Default: 45.")
@click.option("--workers", type=int, metavar="N", help="How many processes play. Default: one for each core.")
@playmat.cli.json_flag
def balance(logs: tuple[str, ...], paces: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    """Find the handicap that makes a game fair.

    Say how well each player plays with --player NAME:BOT, or in a race with --log or --pace.
    """
    from playmat_lab.balance import command

    command.run(flags, logs, paces, as_json)
