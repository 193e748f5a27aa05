"""The files that the start screen reads and writes: the last set-up, match files and unfinished matches."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Any

import attrs

from playmat.config import match_file, shared_file
from playmat.config.setup import Player, Setup
from playmat.errors import SetupError
from playmat.loading.declarations import Game
from playmat.loading.registry import load_registry
from playmat.log.format import read_log
from playmat.log.recorder import latest_log
from playmat.support import paths
from playmat.support.text import canonical, listed, printable, shown
from playmat.ui.choices import MOST_PLAYERS, Choices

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


def open_shared(data: bytes, plugins: tuple[Any, ...]) -> tuple[Choices, list[str]]:
    """Returns the choices, and the names of the rules in the file that these plugins do not offer."""
    request, choices = shared_file.read(data), Choices(plugins)
    if all(game.name != canonical(request.game) for game in choices.known.every(Game)):
        raise SetupError(f"This set-up is for {shown(request.game)}, which is not one of the games here.")
    _fill_in(choices, request)
    if len(choices.players) > MOST_PLAYERS:
        raise SetupError(f"This set-up has {len(choices.players)} players, and a table has room for {MOST_PLAYERS}.")
    choices.replace_unknown_bots()
    offered = {variant.name for variant in choices.variants}
    return choices, [name for name in request.variants if canonical(name) not in offered]


def with_rule_files(setup: Setup) -> Setup:
    """Returns the set-up with each file that declares its game, rules or bots, even from the plugin folder."""
    known, rules = load_registry(setup.plugins), setup.rules()
    bots = [known.bot(player.bot, rules.game.name) for player in setup.players if player.bot]
    declared = [source for used in (rules.game, *rules.variants, *bots) for source in used.sources]
    sources = [known.source[used] for used in declared if used in known.source]
    named_already = {Path(plugin).expanduser().resolve() for plugin in setup.plugins if isinstance(plugin, str)}
    files = dict.fromkeys(str(source.path) for source in sources if source.path and source.path not in named_already)
    return attrs.evolve(setup, plugins=(*setup.plugins, *files))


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
