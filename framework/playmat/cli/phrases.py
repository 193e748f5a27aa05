"""The command `phrases`."""

from __future__ import annotations

from typing import Any

import click

from playmat.cli.flags import json_flag, setup_flags


@click.command("phrases")
@setup_flags
@json_flag
def phrases_command(as_json: bool, **flags: Any) -> None:
    """List what a house rule can say."""
    from playmat.cli import phrase_listing, read_setup
    from playmat.cli.output import print_json
    from playmat.config.setup import grammar_of

    # Unless the user names the players, the examples say "Player 1", which suits any set-up.
    grammar = grammar_of(read_setup(flags), with_names=bool(flags["named"]))
    if as_json:
        print_json(phrase_listing.as_data(grammar))
    else:
        setup_words = [flags["target"]]
        for path in flags["plugins"]:
            setup_words += ["--plugin", path]
        phrase_listing.print_phrases(grammar, setup_words)
