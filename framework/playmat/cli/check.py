"""The command `check`."""

from __future__ import annotations

from typing import Any

import click

from playmat.cli.flags import setup_flags


@click.command("check")
@setup_flags
@click.option("--games", type=click.IntRange(1, 100_000), default=20, show_default=True, help="Games to play.")
def check_command(games: int, **flags: Any) -> None:
    """Hunt for faults in the rules, in seeded random games."""
    from playmat.cli import read_setup
    from playmat.engine.rules import engine_of
    from playmat.support.text import printable
    from playmat.testing.fault_search import find_fault

    setup = read_setup(flags)
    rules, first = setup.rules(), setup.seed or 0
    if fault := find_fault(rules, setup.position, range(first, first + games), patience=None):
        click.echo("\n".join(map(printable, str(fault).split("\n"))))
        raise SystemExit(1)
    click.echo(f"No fault in {games} games of {' + '.join(owner.name for owner in engine_of(rules).owners)}")
