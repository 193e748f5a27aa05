"""What `play`, `resume` and `replay` share: choosing the renderers, running them, and the report at the end."""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from playmat.cli.output import remark, warn
from playmat.cli.setup_reader import choose_renderers, with_settings
from playmat.config.setup import Setup
from playmat.errors import SetupError
from playmat.live import loop
from playmat.live.session import Session
from playmat.loading.declarations import Renderer
from playmat.loading.registry import load_registry
from playmat.log.recorder import Recorder
from playmat.model.events import Notice
from playmat.play.contest import Contest, runner_of
from playmat.play.runner import Runner
from playmat.play.summary import summarise
from playmat.support.text import listed, shown, with_names

Renderers = list[tuple[Renderer, Any]]


def play(start: Callable[[Recorder], Contest], log: Path | None, renderers: Renderers, as_json: bool) -> None:
    """Play the contest that `start` gives, logged, and say how to resume it if it is left unfinished."""
    session: Session | None = None

    def warn_everybody(text: str) -> None:
        warn(text)
        if session and session.attended:
            session.bus.publish(Notice(text))

    with contextlib.closing(Recorder(log, warn=warn_everybody)) as recorder:
        contest = start(recorder)
        if contest.finished and recorder.path:
            remark(f"that match is over; watch it with: playmat replay {log}")
            return report(runner_of(contest), as_json, [])
        _check_people_can_play(contest.setup, renderers)
        session = Session(contest, recorder)
        try:
            show(session, renderers, as_json)
        finally:
            runner = session.table.runner
            if recorder.path and not runner.finished:
                remark(f"the match is saved. Go on with: {_resume_command(recorder.path, runner.setup)}")
    return report(runner, as_json, renderers)


def show(session: Session, renderers: Renderers, as_json: bool) -> None:
    """With `--json`, standard output is for the one object alone."""
    with contextlib.redirect_stdout(sys.stderr) if as_json else contextlib.nullcontext():
        loop.run(session, renderers)


def report(runner: Runner, as_json: bool, renderers: Renderers) -> None:
    if as_json:
        click.echo(json.dumps(summarise(runner)))
    elif runner.finished and all(renderer.live for renderer, _ in renderers):
        last, standing = runner.series.games[-1], runner.series.standing
        click.echo(f"Champion: {standing.champion}" if standing else with_names(str(last.result), last.names))


def _resume_command(log: Path, setup: Setup) -> str:
    words = ["playmat", "resume", str(log), *(word for path in setup.plugins for word in ("--plugin", path))]
    return " ".join(f'"{word}"' if " " in word else word for word in words) if os.name == "nt" else shlex.join(words)


def renderers_for_log(flags: dict[str, Any]) -> Renderers:
    known, options = load_registry(flags["plugins"]), with_settings({}, flags["settings"])
    for name in options.keys() - {renderer.name for renderer in known.every(Renderer)}:
        raise SetupError(f"--set {shown(name)}: the log fixes the rules, so only a renderer's options can be set")
    return choose_renderers(known, flags["renderers"], options)


def _check_people_can_play(setup: Setup, renderers: Renderers) -> None:
    people = [player.name for player in setup.players if not player.bot]
    if people and not any(renderer.takes_input for renderer, _ in renderers):
        names = listed(renderer.name for renderer, _ in renderers) if renderers else "none"
        raise SetupError(
            f"{people[0]} has nowhere to play: the renderer {names} takes no input. Run it with a display or "
            f"in a terminal, choose another --renderer, or seat a bot with --player '{people[0]}:normal'"
        )
