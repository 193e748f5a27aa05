"""A set-up: everything that is decided before play."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

import attrs

from playmat import limits
from playmat.config.composing import grammar_for, rules_for
from playmat.config.values import (
    Options,
    by_name,
    by_owner,
    read_count,
    read_house_rules,
    read_names,
    read_position,
    read_seed,
)
from playmat.engine.rules import Rules, engine_of
from playmat.engine.variants import select, variants_for
from playmat.errors import SetupError
from playmat.loading.declarations import Game, Variant
from playmat.loading.handicaps import Handicap
from playmat.loading.options import convert
from playmat.loading.registry import PluginArgument, Registry, load_registry
from playmat.model.series import GameRecord
from playmat.problems import BadName
from playmat.sentences.grammar import Grammar
from playmat.support.ordering import in_order
from playmat.support.text import printable, shown

_LEVELS = ("easy", "normal", "hard")


def _player_name(given: str) -> str:
    name = unicodedata.normalize("NFC", printable(convert(given, str, "a player's name")[:1000])).strip()
    if not 0 < len(name) <= limits.NAME_CHARACTERS:
        complaint = f"a player's name must have 1 to {limits.NAME_CHARACTERS} characters, got {shown(given)}"
        raise SetupError(BadName(given, complaint))
    return name


@attrs.frozen
class Player:
    """A person, or with `bot` a computer player."""

    name: str = attrs.field(converter=_player_name)
    bot: str | None = None


def read_player(given: Player | str) -> Player:
    """Reads a player, which as text is `NAME` or `NAME:BOT`."""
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
            raise SetupError(BadName(player.name, f"two players are called {player.name!r}"))
        seen.add(player.name.casefold())
    return players


@attrs.frozen(init=False)
class Setup:
    """A game, its players and its rules, as a match file and the flags describe them.

    A `Game` or a `Variant` may be given in place of its name. It is then kept among the `plugins`.
    """

    game: str
    players: tuple[Player, ...]
    variants: tuple[str, ...]
    without: tuple[str, ...]
    options: dict[str, dict[str, Any]]
    """By the name of a game, a variant or a renderer."""
    position: dict[str, Any] | None
    plugins: tuple[Any, ...]
    """The paths of plugin files as text, and the games, variants and bots that were built in memory."""
    seed: int | None
    earlier: tuple[GameRecord, ...] = attrs.field(repr=False)
    """The games played before it in this sitting."""
    house_rules: tuple[str, ...]
    """Sentences, such as "Stars go on anything."."""

    def __init__(
        self,
        game: str | Game,
        players: Iterable[Player | str],
        *,
        variants: str | Iterable[str | Variant] = (),
        without: str | Iterable[str] = (),
        options: Options = MappingProxyType({}),
        position: dict[str, Any] | None = None,
        plugins: PluginArgument | Iterable[PluginArgument] = (),
        seed: int | None = None,
        earlier: Iterable[GameRecord] = (),
        house_rules: str | Iterable[str] = (),
    ) -> None:
        game_name, variant_names, all_plugins = by_name(game, variants, plugins)
        self.__attrs_init__(
            game_name,
            read_players(players),
            variant_names,
            read_names(without),
            by_owner(options),
            read_position(position),
            all_plugins,
            read_seed(seed),
            tuple(earlier)[-limits.GAMES_REMEMBERED :],
            read_house_rules(house_rules),
        )

    def rules(self) -> Rules:
        """The composed rules, with the plugin files as they are now. Raises `SetupError`."""
        names = [player.name for player in self.players]
        return rules_for(
            self.game,
            len(names),
            self.variants,
            self.without,
            self.options,
            self.plugins,
            for_renderers=True,
            names=names,
            house_rules=self.house_rules,
        )

    def bots(self) -> tuple[str, ...]:
        """The names of the bots that can play its game: easy, normal and hard, then the others."""
        known = load_registry(self.plugins)
        names = {bot.name for bot in known.bots_for(known.find(Game, self.game).name)}
        return (*(name for name in _LEVELS if name in names), *sorted(names.difference(_LEVELS)))

    def handicaps(self) -> tuple[tuple[Game | Variant, Handicap], ...]:
        """Each handicap for its game, with whatever declares it, on or off. Those for any game come last."""
        known = load_registry(self.plugins)
        game = known.find(Game, self.game)
        variants = sorted(variants_on_offer(known, game), key=lambda variant: not variant.games)
        owners: list[Game | Variant] = [game, *variants]
        return tuple((owner, handicap) for owner in owners for handicap in owner.handicaps)

    def plugin_files(self) -> tuple[str, ...]:
        """The paths of the single-file plugins that another machine would need, the user's folder included."""
        plugins = [plugin for plugin in load_registry(self.plugins).plugins if plugin.path and not plugin.problem]
        return tuple(dict.fromkeys(str(path) for plugin in plugins for path in (plugin.path, *plugin.helpers)))


def variants_on_offer(known: Registry, game: Game) -> list[Variant]:
    variants = variants_for(known, game)
    return [variant for variant in variants if not variant.needs_rule or game.has_rule(variant.needs_rule)]


def grammar_of(setup: Setup, with_names: bool = True) -> Grammar:
    """Returns what can be said in a set-up, whatever its own house rules say. Raises `SetupError`."""
    known = load_registry(setup.plugins)
    selection = select(known, setup.game, len(setup.players), setup.variants, setup.without)
    names = [player.name for player in setup.players] if with_names else []
    return grammar_for(known, selection, setup.options, names)


def has_penalty_sentence(setup: Setup) -> bool:
    """Whether a house rule punishes mistakes, so that the recommended variant for that is not needed."""
    try:
        house_rules = engine_of(setup.rules()).selection.house_rules
    except SetupError:
        return False
    return any(rule.variant.has_rule("after_refusal") for rule in house_rules)
