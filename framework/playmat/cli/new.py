"""The command `new`."""

from __future__ import annotations

from pathlib import Path

import click

from playmat.cli.flags import names_of


@click.command("new")
@click.argument("kind", type=click.Choice(["rule", "game", "renderer"], case_sensitive=False))
@click.argument("name")
@click.option("--game", help="The installed game that a rule is for.", shell_complete=names_of("Game"))
@click.option("--package", is_flag=True, help="Make a folder that pip can install.")
def new_command(kind: str, name: str, game: str | None, package: bool) -> None:
    """Write a working rule, game or renderer with its test, here."""
    from playmat.cli.scaffold import scaffold

    click.echo(scaffold(Path(), kind, name, game, package))
