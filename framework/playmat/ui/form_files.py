"""The files that the start screen reads and writes: the last set-up, match files and unfinished matches."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Any

from playmat.config import match_file
from playmat.config.setup import Player, Setup
from playmat.errors import SetupError
from playmat.log.format import read_log
from playmat.log.recorder import latest_log
from playmat.support import paths
from playmat.support.text import listed, printable
from playmat.ui.choices import Choices

_LOGS_SEARCHED = 10  # The screen must come up at once, however many logs there are.


def recall(choices: Choices) -> None:
    """Start from the set-up that was last played from the start screen, if it can still be."""
    with contextlib.suppress(SetupError):
        request = match_file.read_match_file(_last_setup())
        _fill_in(choices, request)


def remember(setup: Setup) -> None:
    with contextlib.suppress(SetupError, OSError):
        _last_setup().parent.mkdir(parents=True, exist_ok=True)
        _last_setup().unlink(missing_ok=True)
        match_file.write(setup, _last_setup())


def open_file(path: Path, plugins: tuple[Any, ...]) -> Choices:
    request = match_file.read_match_file(path)
    choices = Choices(tuple(dict.fromkeys((*plugins, *request.plugins))))
    _fill_in(choices, request)
    return choices


def named(text: str) -> Path:
    """The match file that somebody means by what they typed."""
    name = text.strip().strip('"')
    if not name:
        raise SetupError("Type a name for the match file first")
    try:
        return Path(name if name.lower().endswith(".toml") else f"{name}.toml").expanduser().absolute()
    except RuntimeError:
        raise SetupError(f"There is no such folder as {printable(name)}") from None


def match_files_here() -> list[str]:
    with contextlib.suppress(OSError):
        return sorted(printable(path.stem) for path in Path().glob("*.toml") if path.stem != "pyproject")[:12]
    return []


def unfinished() -> tuple[Path, str] | None:
    """The latest unfinished match, and what to call it."""
    try:
        path = latest_log(lambda warning: None, unfinished=True, among=_LOGS_SEARCHED)
        header = read_log(path).header
    except SetupError:
        return None
    names = [player["name"] for player in header["players"]]
    players = listed(names) if 0 < len(names) <= 4 else f"{len(names)} players"
    return path, printable(f"{header['game'].replace('-', ' ').capitalize()} with {players}")[:200]


def _last_setup() -> Path:
    return paths.log_folder().with_name("last-setup.toml")


def _fill_in(choices: Choices, request: match_file.Request) -> None:
    players = request.players or [Player("You")]
    choices.take(request.setup(players))
    choices.set_count(request.count or max(len(players), choices.game.players[0]))
