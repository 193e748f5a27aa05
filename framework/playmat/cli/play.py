"""The command `play`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from playmat.cli.flags import LOG_PATH, json_flag, renderer_flag, setup_flags
from playmat.cli.output import remark
from playmat.errors import SetupError


@click.command("play")
@setup_flags
@renderer_flag
@click.option("--log", type=LOG_PATH, metavar="FILE", help="Log to this new file, even with only bots.")
@json_flag
def play_command(log: Path | None, as_json: bool, **flags: Any) -> None:
    """Play a game, or the match that a TOML file describes."""
    from playmat.cli import running
    from playmat.cli.setup_reader import SetupReader
    from playmat.play.contest import Contest

    reader = SetupReader(flags)
    renderers = reader.renderers()
    playable = any(renderer.takes_input for renderer, _ in renderers)
    setup = reader.setup(reader.seated(you=playable))
    if not (playable or reader.request.players or reader.request.renderers):
        remark("there is no display and no terminal to play in, so bots play and you watch")
    if log and (log.exists() or log.is_symlink()):
        raise SetupError(f"{log} exists already; choose another name, or go on with it: playmat resume {log}")
    running.play(lambda recorder: Contest(setup), log, renderers, as_json)
