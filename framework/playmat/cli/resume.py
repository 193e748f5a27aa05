"""The command `resume`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from playmat.cli.flags import LOG_PATH, json_flag, plugin_flag, renderer_flag, set_flag
from playmat.cli.output import remark, warn


@click.command("resume")
@click.argument("log", type=LOG_PATH, required=False)
@renderer_flag
@set_flag
@plugin_flag
@json_flag
def resume_command(log: Path | None, as_json: bool, **flags: Any) -> None:
    """Go on with a match from its log.

    With no LOG, it is the latest unfinished one.
    """
    from playmat.cli import running
    from playmat.log.recorder import latest_log

    renderers = running.renderers_for_log(flags)
    path = log or latest_log(warn, unfinished=True)
    if not log:
        remark(f"resuming {path}")
    running.play(
        lambda recorder: recorder.resume(path, flags["plugins"]),
        path,
        renderers,
        as_json,
        renderers_named=bool(flags["renderers"]),
    )
