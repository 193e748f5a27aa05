"""The command `rules`."""

from __future__ import annotations

from typing import Any

import click

from playmat.cli.flags import setup_flags


@click.command("rules")
@setup_flags
@click.option("--hooks", is_flag=True, help="List all that a house rule can change.")
@click.option("--diagram", is_flag=True, help="Print the state machine as a Mermaid diagram.")
def rules_command(hooks: bool, diagram: bool, **flags: Any) -> None:
    """Show the rules in force, and who set each."""
    from playmat.cli import listings, read_setup
    from playmat.engine.rules import engine_of

    engine = engine_of(read_setup(flags).rules())
    if diagram:
        click.echo(engine.machine.mermaid())
    if hooks:
        listings.print_hooks(engine)
    if not (diagram or hooks):
        listings.print_rules(engine)
