"""The command `playmat serve`. `playmat --help` imports this, so the rest is imported when it is wanted."""

import click


@click.command()
def serve() -> None:
    """Run tables for phones and browsers."""
    raise click.ClickException("the server cannot run tables yet")
