"""Everything that the plugins offer, looked up by name."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from playmat import limits
from playmat.errors import SetupError
from playmat.loading.declarations import Bot, Declaration, Game
from playmat.loading.loader import Plugin, discover, is_shipped
from playmat.support.text import canonical, listed, lookup_key, nearest, shown, suggest

D = TypeVar("D", bound=Declaration)

PluginArgument = str | os.PathLike[str] | Declaration
"""The path of a plugin file, or something that was built in memory."""


class BudgetedBot(NamedTuple):
    """What a name such as `normal@40` stands for."""

    bot: Bot
    budget: int | None


class Registry:
    """A user's plugin wins over one of the same kind and name that playmat ships, so no new release takes a name."""

    def __init__(self, plugins: tuple[Plugin, ...]) -> None:
        self.plugins = plugins
        self.source = {declaration: plugin for plugin in plugins for declaration in plugin.declarations}
        taken_by_user = {_identity(declared) for declared in self.source if not is_shipped(declared)}
        self._offered = [
            declared for declared in self.source if not (is_shipped(declared) and _identity(declared) in taken_by_user)
        ]
        self._by_kind: dict[type[Declaration], list[Any]] = {}
        """What `every` has found. Each game in the lab looks its bots up again."""

    def every(self, kind: type[D]) -> list[D]:
        if kind not in self._by_kind:
            of_kind = [declared for declared in self._offered if isinstance(declared, kind)]
            self._by_kind[kind] = sorted(of_kind, key=_place_in_a_list)
        return self._by_kind[kind].copy()

    def find(self, kind: type[D], name: str) -> D:
        """Raises `SetupError` unless exactly one of that kind has the name."""
        return self._pick(kind, name, self.every(kind))

    def bot(self, name: str, game: str) -> Bot:
        return self.budgeted_bot(name, game).bot

    def budgeted_bot(self, name: str, game: str) -> BudgetedBot:
        """Looks up `NAME` or `NAME@BUDGET`. Raises `SetupError`."""
        plain_name, at_sign, number = name.partition("@")
        bot = self._pick(Bot, plain_name, self.bots_for(game))
        if not at_sign:
            return BudgetedBot(bot, None)
        if not re.fullmatch("[0-9]{1,20}", number) or int(number) > limits.BOT_BUDGET:
            raise SetupError(
                f"the budget in {shown(name)} must be a whole number of positions from 0 to {limits.BOT_BUDGET:,}, "
                f"as in {bot.name}@40"
            )
        return BudgetedBot(bot, int(number))

    def bots_for(self, game: str) -> list[Bot]:
        """Returns the game's own bots, and then the general ones with other names."""
        bots = self.every(Bot)
        own = [bot for bot in bots if game in bot.games and not self._gives_way(bot, game)]
        own_names = {bot.name for bot in own}
        return own + [bot for bot in bots if not bot.games and bot.name not in own_names]

    def _gives_way(self, bot: Bot, game: str) -> bool:
        """A bot that we ship for a game gives way to a user's game of that name, and to a user's bot for any game."""
        users = {_identity(declared) for declared in self._offered if not is_shipped(declared)}
        return is_shipped(bot) and ((Game, game, ()) in users or (Bot, bot.name, ()) in users)

    def problems(self) -> list[str]:
        """Says which plugins failed to load, and which names are taken twice."""
        namesakes: dict[tuple[object, ...], list[Declaration]] = {}
        for declared in self._offered:
            namesakes.setdefault(_identity(declared), []).append(declared)
        return self._failures() + [self._taken_twice(group) for group in namesakes.values() if len(group) > 1]

    def _pick(self, kind: type[D], name: str, candidates: list[D]) -> D:
        wanted = canonical(name)
        found = [declared for declared in candidates if declared.name == wanted]
        # Older logs spell every "color" as "colour", even within a word.
        found = found or [declared for declared in candidates if lookup_key(declared.name) == lookup_key(name)]
        found = [declared for declared in found if not is_shipped(declared)] or found
        if len(found) > 1:
            raise SetupError(self._taken_twice(found))
        if not found:
            names = [declared.name for declared in candidates]
            message = f"there is no {kind.__name__.lower()} {shown(name)}; {suggest(name, names)}"
            if not nearest(name, names):
                message += ". One in a file of its own needs --plugin FILE.py"
            raise SetupError("\n".join([message, *self._failures()]))
        return found[0]

    def _failures(self) -> list[str]:
        return [plugin.problem for plugin in self.plugins if plugin.problem]

    def _taken_twice(self, namesakes: list[D]) -> str:
        origins = listed(self.source[declared].origin for declared in namesakes)
        return f"the {type(namesakes[0]).__name__.lower()} name {namesakes[0].name!r} is taken twice, by {origins}"


def _place_in_a_list(declared: Declaration) -> tuple[bool, str]:
    is_featured = isinstance(declared, Game) and declared.featured
    return not is_featured, declared.name


def _identity(declared: Declaration) -> tuple[object, ...]:
    """Two declarations with the same identity cannot both be offered. Bots for different games may share a name."""
    return type(declared), declared.name, declared.games if isinstance(declared, Bot) else ()


def load_registry(given: Iterable[PluginArgument] = ()) -> Registry:
    """Returns the registry with these plugins too, files as they are now. One that does not load is an error."""
    try:
        given = list(given)
        paths = [Path(file).expanduser().resolve() for file in given if not isinstance(file, Declaration)]
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise SetupError(f"plugins must be paths of files, got {shown(given)}: {error}") from None
    plugins = discover(paths)
    for plugin in plugins:
        if plugin.problem and plugin.path in paths:
            raise SetupError(plugin.problem)
    return _registry(plugins, tuple(declared for declared in given if isinstance(declared, Declaration)))


@functools.lru_cache(maxsize=16)  # Every contest asks for one, and the lab makes a contest for each game.
def _registry(plugins: tuple[Plugin, ...], built: tuple[Declaration, ...]) -> Registry:
    loaded = {declared for plugin in plugins for declared in plugin.declarations}
    in_memory = [Plugin(declared.name, "the program", "", (declared,)) for declared in built if declared not in loaded]
    return Registry((*plugins, *in_memory))
