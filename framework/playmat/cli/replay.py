"""The command `replay`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from playmat.cli.flags import LOG_PATH, json_flag, plugin_flag, renderer_flag, set_flag
from playmat.cli.output import remark, warn
from playmat.errors import SetupError


@click.command("replay")
@click.argument("log", type=LOG_PATH, required=False)
@renderer_flag
@set_flag
@plugin_flag
@click.option("--speed", type=click.FloatRange(0.1, 1000), default=1.0, help="Times the speed that it was played at.")
@click.option("--verify", is_flag=True, help="Show nothing; check that the rules still give the same match.")
@json_flag
def replay_command(log: Path | None, speed: float, verify: bool, as_json: bool, **flags: Any) -> None:
    """Watch a logged match again, or verify it.

    With no LOG, it is the latest one.
    """
    from playmat.cli import running
    from playmat.live import loop
    from playmat.live.replay import ReplayTable
    from playmat.live.session import Session
    from playmat.log.format import read_log
    from playmat.log.playback import Playback, setup_of
    from playmat.log.recorder import latest_log
    from playmat.play.contest import runner_of

    logged = read_log(log or latest_log(warn, unfinished=False))
    if not log:
        remark(f"replaying {logged.path}")
    if logged.torn_line:
        remark(logged.tear)
    setup = setup_of(logged, flags["plugins"], bots=False)
    if verify and (flags["renderers"] or flags["settings"]):
        raise SetupError("--verify shows nothing, so it takes no --renderer or --set")
    renderers = [] if verify else running.renderers_for_log(flags)
    if not verify:
        loop.run(Session(ReplayTable(logged, setup, speed)), renderers)
    playback = Playback(logged, setup)
    playback.play()
    if verify:
        remark(f"all {len(logged.entries)} entries replay as they were logged")
    running.report(runner_of(playback.contest), as_json, renderers)
