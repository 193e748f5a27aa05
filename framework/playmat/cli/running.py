"""What `play`, `resume` and `replay` share: choosing the renderers, running them, and the report at the end."""

from __future__ import annotations

import contextlib
import enum
import json
import os
import shlex
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import attrs
import click

from playmat.cli.output import print_json, remark, warn
from playmat.cli.setup_reader import choose_renderers, with_settings
from playmat.config.setup import Setup
from playmat.config.values import read_names
from playmat.engine.wording import describe
from playmat.errors import SetupError
from playmat.live import loop
from playmat.live.session import Session
from playmat.loading.declarations import Game, Renderer
from playmat.loading.registry import load_registry
from playmat.log.recorder import Recorder
from playmat.model.events import Notice
from playmat.play.contest import Contest, runner_of
from playmat.play.runner import Runner
from playmat.play.summary import summarise
from playmat.support.jsonable import jsonable
from playmat.support.text import listed, shown, with_names
from playmat.ui.choices import Choices
from playmat.ui.form import SetupForm

Renderers = list[tuple[Renderer, Any]]


def play(
    start: Callable[[Recorder], Contest],
    log: Path | None,
    renderers: Renderers,
    as_json: bool,
    *,
    renderers_named: bool,
    menu: bool = False,
) -> None:
    """Plays and logs the contest that `start` returns, and says how to resume it if it is left unfinished.

    `renderers_named` says that the user chose the renderers. With `menu`, the start screen comes first.
    """
    session: Session | None = None

    def warn_everybody(text: str) -> None:
        warn(text)
        if session and session.attended:
            session.bus.publish(Notice(text))

    with contextlib.closing(Recorder(log, warn=warn_everybody)) as recorder:
        contest = start(recorder)
        if contest.finished and recorder.path:
            remark(f"that match is over; watch it with: playmat replay {log}")
            report(runner_of(contest), as_json, [])
            return
        _check_people_can_play(contest.setup, renderers)
        session = Session(contest, recorder, _are_guided(renderers))
        session.in_menu = menu
        try:
            loop.run(session, renderers)
        finally:
            runner = session.played.runner
            if recorder.path and not runner.finished:
                command = _resume_command(recorder.path, runner.setup, renderers, renderers_named)
                remark(f"the match is saved. Go on with: {command}")
    report(runner, as_json, renderers)


def report(runner: Runner, as_json: bool, renderers: Renderers) -> None:
    if as_json:
        print_json(summarise(runner))
    elif runner.finished and all(renderer.live for renderer, _ in renderers):
        if runner.series.standing:
            click.echo(f"Champion: {runner.series.standing.champion}")
            return
        last = runner.series.games[-1]
        is_for_people = any(renderer.guided for renderer, _ in renderers)
        words = describe(runner.engine, runner.match.state, last.result) if is_for_people else str(last.result)
        click.echo(with_names(words, last.names))


def start_screen(flags: dict[str, Any]) -> tuple[Setup, Renderers]:
    """Returns the set-up that the start screen opens on, and the renderers to show it."""
    known = load_registry(flags["plugins"])
    options = with_settings({}, flags["settings"])
    games = listed([game.name for game in known.every(Game)] or ["none is installed"], "or")
    renderers = choose_renderers(known, read_names(flags["renderers"]), options)
    rule_options = options.keys() - {renderer.name for renderer in known.every(Renderer)}
    if rule_options or any(flags[key] for key in ("count", "named", "variants", "without", "seed")):
        raise SetupError(f"these flags need a game to go with them; name one: {games}")
    if not _are_guided(renderers):
        raise SetupError(f"there is no window or terminal for the start screen, so name a game: {games}")
    for problem in known.problems():
        warn(problem)
    return SetupForm(flags["plugins"]).setup or Choices(flags["plugins"]).setup(), renderers


def _are_guided(renderers: Renderers) -> bool:
    playable = [renderer for renderer, _ in renderers if renderer.takes_input]
    return bool(playable) and all(renderer.guided for renderer in playable)


def _settings(renderer: Renderer, options: Any) -> Iterator[str]:
    """Yields the options that are not at their defaults, as `--set` takes them."""
    if not options:
        return
    for field in attrs.fields(type(options)):
        value = getattr(options, field.name)
        if value != field.default and value is not None:
            plain = value.name if isinstance(value, enum.Enum) else jsonable(value)
            text = plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)
            yield f"{renderer.name}.{field.alias}={text}"


def _resume_command(log: Path, setup: Setup, renderers: Renderers, renderers_named: bool) -> str:
    words = ["playmat", "resume", str(log)]
    for path in setup.plugins:
        words += ["--plugin", path]
    for renderer, options in renderers:
        if renderers_named:
            words += ["--renderer", renderer.name]
        for setting in _settings(renderer, options):
            words += ["--set", setting]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def renderers_for_log(flags: dict[str, Any]) -> Renderers:
    known = load_registry(flags["plugins"])
    options = with_settings({}, flags["settings"])
    renderer_names = {renderer.name for renderer in known.every(Renderer)}
    for name in options:
        if name not in renderer_names:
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
