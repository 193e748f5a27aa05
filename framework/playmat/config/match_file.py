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

_KEYS = ("game", "players", "variants", "without", "renderers", "plugins", "seed", "options", "position")


@attrs.frozen
class Request:
    """What a match file or the flags ask for, before the empty seats are filled."""

    game: str
    players: tuple[Player, ...] = ()
    count: int | None = None
    variants: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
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
        )


def read_match_file(path: Path) -> Request:
    text = read_text(path, limits.MATCH_FILE_BYTES)
    try:
        return _request(by_key(toml.parse(text), _KEYS, ""), path.parent)
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


def write(setup: Setup, path: str | os.PathLike[str]) -> None:
    """Save a set-up, in place of any file of that name. Raises `SetupError`, and then changes nothing."""
    import tomli_w  # few runs need it

    path = Path(path)
    options = {
        owner: {str(key): UNSET if value is None else spelled(value) for key, value in given.items()}
        for owner, given in setup.options.items()
    }
    data = {
        "game": setup.game,
        "players": [_written_player(one) for one in setup.players],
        "variants": setup.variants,
        "without": setup.without,
        "plugins": [_seen_from(path.parent, plugin) for plugin in setup.plugins],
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
    write_text(path, text)


def _written_player(one: Player) -> str | dict[str, str]:
    if ":" in one.name:
        return {"name": one.name} | ({"bot": one.bot} if one.bot else {})
    return f"{one.name}:{one.bot}" if one.bot else one.name


def _seen_from(folder: Path, plugin: str) -> str:
    """Relative if the plugin is in or below the folder, so that the two can move together."""
    folder, path = folder.resolve(), Path(plugin).expanduser().resolve()
    return f"./{path.relative_to(folder).as_posix()}" if path.is_relative_to(folder) else path.as_posix()


def _request(data: dict[str, Any], folder: Path) -> Request:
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
        renderers=values.read_names(data.get("renderers", []), "renderers"),
        plugins=tuple(_beside(folder, path) for path in values.read_paths(data.get("plugins", []))),
        seed=values.read_seed(data.get("seed")),
        options=values.by_owner(data.get("options", {})),
        position=values.read_position(data.get("position")),
    )


def _beside(folder: Path, path: str) -> str:
    """A path from a match file, which may have been written on Windows."""
    path = path.replace("\\", "/")
    return path if path.startswith("~") else str(folder / path)


def _players(given: object) -> tuple[Player, ...]:
    entries = given.split(",") if isinstance(given, str) else given if isinstance(given, list) else [given]
    found = []
    for number, entry in enumerate(entries):
        where = f"players[{number}]"
        if isinstance(entry, str):
            found.append(read_player(entry))
            continue
        if not isinstance(entry, dict):
            raise SetupError(f"{where} must be a name in quotes or a table with name and bot, got {shown(entry)}")
        try:
            fields = by_key(entry, ("name", "bot"), where)
        except SetupError as error:
            if misplaced := [key for key in entry if key.lower() in _KEYS]:
                raise SetupError(
                    f"the key {misplaced[0]} has become part of {where}; move it above the first [[players]]"
                ) from None
            raise error from None
        bot = convert(fields.get("bot", ""), str, f"{where}.bot").strip() or None
        found.append(Player(convert(fields.get("name", f"Player {number + 1}"), str, f"{where}.name"), bot))
    return tuple(found)
