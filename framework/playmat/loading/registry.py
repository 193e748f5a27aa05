"""Everything that the plugins offer, looked up by name."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from playmat.errors import SetupError
from playmat.loading.declarations import Bot, Declaration
from playmat.loading.loader import Plugin, discover, is_shipped
from playmat.support.text import canonical, listed, nearest, shown, suggest

D = TypeVar("D", bound=Declaration)


class Registry:
    """A user's plugin wins over one of the same kind and name that playmat ships, so no new release takes a name."""

    def __init__(self, plugins: tuple[Plugin, ...]) -> None:
        self.plugins = plugins
        self.source = {declaration: plugin for plugin in plugins for declaration in plugin.declarations}
        theirs = {_claim(one) for one in self.source if not is_shipped(one)}
        self._offered = [one for one in self.source if not (is_shipped(one) and _claim(one) in theirs)]

    def every(self, kind: type[D]) -> list[D]:
        return sorted((one for one in self._offered if isinstance(one, kind)), key=lambda one: one.name)

    def find(self, kind: type[D], name: str) -> D:
        return self._only(kind, name, self.every(kind))

    def bot(self, name: str, game: str) -> Bot:
        return self._only(Bot, name, self.bots_for(game))

    def bots_for(self, game: str) -> list[Bot]:
        bots = self.every(Bot)
        own = [bot for bot in bots if game in bot.games]
        general = [bot for bot in bots if not bot.games and all(bot.name != other.name for other in own)]
        return own + general

    def problems(self) -> list[str]:
        """The plugins that failed to load and the names taken twice."""
        rivals: dict[tuple[object, ...], list[Declaration]] = {}
        for one in self._offered:
            rivals.setdefault(_claim(one), []).append(one)
        return self._failures() + [self._clash(group) for group in rivals.values() if len(group) > 1]

    def _only(self, kind: type[D], name: str, candidates: list[D]) -> D:
        wanted = canonical(name)
        found = [one for one in candidates if one.name == wanted]
        found = [one for one in found if not is_shipped(one)] or found
        if len(found) > 1:
            raise SetupError(self._clash(found))
        if not found:
            unknown = f"there is no {kind.__name__.lower()} {shown(name)}"
            names = [one.name for one in candidates]
            hint = suggest(name, names)
            if not nearest(name, names):
                hint += ". One in a file of its own needs --plugin FILE.py"
            raise SetupError("\n".join([f"{unknown}; {hint}", *self._failures()]))
        return found[0]

    def _failures(self) -> list[str]:
        return [plugin.problem for plugin in self.plugins if plugin.problem]

    def _clash(self, rivals: list[D]) -> str:
        origins = listed(self.source[one].origin for one in rivals)
        return f"the {type(rivals[0]).__name__.lower()} name {rivals[0].name!r} is taken twice, by {origins}"


def _claim(one: Declaration) -> tuple[object, ...]:
    return type(one), one.name, one.games if isinstance(one, Bot) else ()


def load_registry(files: Iterable[str | os.PathLike[str]] = ()) -> Registry:
    """The registry with these plugin files as they are now. One that does not load is an error."""
    try:
        paths = [Path(file).expanduser().resolve() for file in files]
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise SetupError(f"plugins must be paths of files, got {shown(files)}: {error}") from None
    plugins = discover(paths)
    for plugin in plugins:
        if plugin.problem and plugin.path in paths:
            raise SetupError(plugin.problem)
    return _registry(plugins)


_registry = functools.lru_cache(maxsize=16)(Registry)
"""Every contest asks for one, and the lab makes a contest for each game."""
