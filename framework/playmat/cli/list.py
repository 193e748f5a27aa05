"""The command `list`."""

from __future__ import annotations

import click

from playmat.cli.flags import plugin_flag


@click.command("list")
@plugin_flag
def list_command(plugins: tuple[str, ...]) -> None:
    """List the games, variants, renderers and bots."""
    from playmat.cli import listings

    listings.print_registry(plugins)
