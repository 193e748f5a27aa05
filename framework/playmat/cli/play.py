"""The command `play`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import click

from playmat.cli.flags import LOG_PATH, json_flag, play_flags, renderer_flag
from playmat.cli.output import remark
from playmat.errors import SetupError


@click.command("play")
@play_flags
@renderer_flag
@click.option("--log", type=LOG_PATH, metavar="FILE", help="Log to this new file, even with only bots.")
@json_flag
def play_command(log: Path | None, as_json: bool, **flags: Any) -> None:
    """Play a game, or the match that a TOML file describes.

    With neither, choose on the start screen.
    """
    from playmat.cli import running
    from playmat.cli.setup_reader import SetupReader
    from playmat.play.contest import Contest

    if log and os.path.lexists(log):
        raise SetupError(f"{log} exists already; choose another name, or go on with it: playmat resume {log}")
    if flags["target"] is None:
        setup, renderers = running.start_screen(flags)
        renderers_named = bool(flags["renderers"])
    else:
        reader = SetupReader(flags)
        renderers = reader.renderers()
        renderers_named = bool(reader.request.renderers)
        playable = any(renderer.takes_input for renderer, _ in renderers)
        setup = reader.setup(reader.seated(you=playable), recommend=True)
        if not (playable or reader.request.players or renderers_named):
            remark("there is no display and no terminal to play in, so bots play and you watch")
    running.play(
        lambda recorder: Contest(setup),
        log,
        renderers,
        as_json,
        renderers_named=renderers_named,
        menu=flags["target"] is None,
    )
