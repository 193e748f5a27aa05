"""A set-up: everything that is decided before play."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import Any

import attrs

from playmat import limits
from playmat.config.composing import rules_for
from playmat.config.values import by_owner, read_count, read_names, read_paths, read_position, read_seed
from playmat.engine.rules import Rules
from playmat.errors import SetupError
from playmat.loading.declarations import Game
from playmat.loading.options import convert
from playmat.loading.registry import load_registry
from playmat.model.series import GameRecord
from playmat.support.ordering import in_order
from playmat.support.text import printable, shown

_LEVELS = ("easy", "normal", "hard")


def _player_name(given: str) -> str:
    name = unicodedata.normalize("NFC", printable(convert(given, str, "a player's name")[:1000])).strip()
    if not 0 < len(name) <= limits.NAME_CHARACTERS:
        raise SetupError(f"a player's name must have 1 to {limits.NAME_CHARACTERS} characters, got {shown(given)}")
    return name


@attrs.frozen
class Player:
    """A person, or with `bot` a computer player."""

    name: str = attrs.field(converter=_player_name)
    bot: str | None = None


def read_player(given: Player | str) -> Player:
    """Text is `NAME` or `NAME:BOT`."""
    if isinstance(given, Player):
        return given
    if not isinstance(given, str):
        raise SetupError(f'a player is a playmat.Player, or text such as "Ann" or "Bot:easy"; got {shown(given)}')
    name, colon, bot = given.rpartition(":")
    if colon and not bot.strip():
        raise SetupError(f"player {shown(given)} has no bot after its colon")
    return Player(name, bot.strip()) if colon else Player(given)


def read_players(value: Iterable[Player | str]) -> tuple[Player, ...]:
    given: Any = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    players = tuple(map(read_player, in_order(given)))
    read_count(len(players))
    seen = set()
    for player in players:
        if player.name.casefold() in seen:
            raise SetupError(f"players: two players are called {player.name!r}")
        seen.add(player.name.casefold())
    return players


def _latest(games: Iterable[GameRecord]) -> tuple[GameRecord, ...]:
    return tuple(games)[-limits.GAMES_REMEMBERED :]


@attrs.frozen
class Setup:
    """A game, its players and its rules, as a match file and the flags describe them."""

    game: str
    players: tuple[Player, ...] = attrs.field(converter=read_players)
    variants: tuple[str, ...] = attrs.field(default=(), converter=read_names, kw_only=True)
    without: tuple[str, ...] = attrs.field(default=(), converter=read_names, kw_only=True)
    options: dict[str, dict[str, Any]] = attrs.field(factory=dict, converter=by_owner, kw_only=True)
    """By the name of a game, a variant or a renderer."""
    position: dict[str, Any] | None = attrs.field(default=None, converter=read_position, kw_only=True)
    plugins: tuple[str, ...] = attrs.field(default=(), converter=read_paths, kw_only=True)
    seed: int | None = attrs.field(default=None, converter=read_seed, kw_only=True)
    earlier: tuple[GameRecord, ...] = attrs.field(default=(), converter=_latest, kw_only=True, repr=False)
    """The games played before it in this sitting."""

    def rules(self) -> Rules:
        """The composed rules, with the plugin files as they are now. Raises `SetupError`."""
        return rules_for(self.game, len(self.players), self.variants, self.without, self.options, self.plugins, True)

    def bots(self) -> tuple[str, ...]:
        """The names of the bots that can play its game: easy, normal and hard, then the others."""
        known = load_registry(self.plugins)
        names = {bot.name for bot in known.bots_for(known.find(Game, self.game).name)}
        return (*(name for name in _LEVELS if name in names), *sorted(names.difference(_LEVELS)))

    def plugin_files(self) -> tuple[str, ...]:
        """The paths of the single-file plugins that another machine would need, the user's folder included."""
        plugins = [plugin for plugin in load_registry(self.plugins).plugins if plugin.path and not plugin.problem]
        return tuple(dict.fromkeys(str(path) for plugin in plugins for path in (plugin.path, *plugin.helpers)))
