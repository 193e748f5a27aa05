"""Reads and writes match files."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import attrs

from playmat import limits
from playmat.config import toml, values
from playmat.config.setup import Player, Setup, read_player, read_players
from playmat.errors import SetupError
from playmat.loading.options import UNSET, by_key, convert, spelled
from playmat.support.files import read_text, write_text
from playmat.support.text import shown

_KEYS = ("game", "players", "variants", "without", "house_rules", "renderers", "plugins", "seed", "options", "position")


@attrs.frozen
class Request:
    """What a match file or the flags ask for, before the empty seats are filled."""

    game: str
    players: tuple[Player, ...] = ()
    count: int | None = None
    variants: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()
    renderers: tuple[str, ...] = ()
    plugins: tuple[str, ...] = ()
    seed: int | None = None
    options: dict[str, dict[str, Any]] = attrs.field(factory=dict)
    position: dict[str, Any] | None = None

    def setup(self, players: Iterable[Player]) -> Setup:
        return Setup(
            self.game,
            players,
            variants=self.variants,
            without=self.without,
            options=self.options,
            position=self.position,
            plugins=self.plugins,
            seed=self.seed,
            house_rules=self.house_rules,
        )


def read_match_file(path: Path) -> Request:
    text = read_text(path, limits.MATCH_FILE_BYTES)
    try:
        return request_from(read_keys(text), path.parent)
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


def read_keys(text: str) -> dict[str, Any]:
    return by_key(toml.parse(text), _KEYS, "")


def write(setup: Setup, path: str | os.PathLike[str]) -> None:
    """Save a set-up, in place of any file of that name. Raises `SetupError`, and then changes nothing."""
    for plugin in setup.plugins:
        if not isinstance(plugin, str):
            raise SetupError(f"this set-up cannot be saved as a match file, since {plugin.name} is in no file")
    path = Path(path)
    write_text(path, as_text(setup, [_path_from(path.parent, plugin) for plugin in setup.plugins]))


def as_text(setup: Setup, plugins: list[str]) -> str:
    """Returns the match file, with these paths for its plugins. Raises `SetupError`."""
    import tomli_w  # Few runs need it, and it is slow to import.

    options = {
        owner: {str(key): UNSET if value is None else spelled(value) for key, value in given.items()}
        for owner, given in setup.options.items()
    }
    data = {
        "game": setup.game,
        "players": [_written_player(player) for player in setup.players],
        "variants": setup.variants,
        "without": setup.without,
        "house_rules": list(map(str, setup.house_rules)),
        "plugins": plugins,
        "seed": setup.seed,
        "options": {owner: given for owner, given in options.items() if given} or None,
        "position": setup.position,
    }
    try:
        text = tomli_w.dumps({key: value for key, value in data.items() if value not in (None, (), [])})
        if len(text.encode()) > limits.MATCH_FILE_BYTES:
            raise SetupError(f"it is too large: the limit is {limits.MATCH_FILE_BYTES:,} bytes")
        toml.parse(text)
    except (TypeError, ValueError, SetupError) as error:
        raise SetupError(f"this set-up cannot be saved as a match file: {error}") from None
    return text


def _written_player(player: Player) -> str | dict[str, str]:
    """Returns `NAME` or `NAME:BOT`, or a table if the name itself has a colon."""
    if ":" in player.name:
        return {"name": player.name, "bot": player.bot} if player.bot else {"name": player.name}
    return f"{player.name}:{player.bot}" if player.bot else player.name


def _path_from(folder: Path, plugin: str) -> str:
    """Returns a relative path if the plugin is in or below the folder, so that the two can move together."""
    folder, path = folder.resolve(), Path(plugin).expanduser().resolve()
    return f"./{path.relative_to(folder).as_posix()}" if path.is_relative_to(folder) else path.as_posix()


def request_from(data: dict[str, Any], folder: Path = Path()) -> Request:
    if "game" not in data:
        raise SetupError('the key game is missing; begin the file with a line such as game = "blink"')
    players = data.get("players", [])
    is_count = isinstance(players, int | float) or (isinstance(players, str) and players.strip().isdecimal())
    named = () if is_count else _players(players)
    return Request(
        game=convert(data["game"], str, "game"),
        players=read_players(named) if named else (),
        count=values.read_count(players) if is_count else None,
        variants=values.read_names(data.get("variants", []), "variants"),
        without=values.read_names(data.get("without", []), "without"),
        house_rules=values.read_house_rules(data.get("house_rules")),
        renderers=values.read_names(data.get("renderers", []), "renderers"),
        plugins=tuple(_beside(folder, path) for path in values.read_paths(data.get("plugins", []))),
        seed=values.read_seed(data.get("seed")),
        options=values.by_owner(data.get("options", {})),
        position=values.read_position(data.get("position")),
    )


def _beside(folder: Path, path: str) -> str:
    """Resolves a path from a match file, which may have been written on Windows."""
    path = path.replace("\\", "/")
    return path if path.startswith("~") else str(folder / path)


def _players(given: object) -> tuple[Player, ...]:
    if isinstance(given, str):
        given = given.split(",")
    entries = given if isinstance(given, list) else [given]
    return tuple(_player(entry, number) for number, entry in enumerate(entries))


def _player(entry: object, number: int) -> Player:
    where = f"players[{number}]"
    if isinstance(entry, str):
        return read_player(entry)
    if not isinstance(entry, dict):
        raise SetupError(f"{where} must be a name in quotes or a table with name and bot, got {shown(entry)}")
    for key in entry:
        if key.lower() in _KEYS:
            raise SetupError(f"the key {key} has become part of {where}; move it above the first [[players]]")
    fields = by_key(entry, ("name", "bot"), where)
    bot = convert(fields.get("bot", ""), str, f"{where}.bot").strip() or None
    return Player(convert(fields.get("name", f"Player {number + 1}"), str, f"{where}.name"), bot)
