"""From the names in a set-up to its rules."""

from __future__ import annotations

from typing import Any, NamedTuple

from playmat.config.values import Options, by_owner, read_count, read_names, read_paths
from playmat.engine.rules import Rules
from playmat.engine.variants import Selection, select
from playmat.errors import SetupError
from playmat.loading.declarations import Game, Renderer, Variant
from playmat.loading.files import stamp
from playmat.loading.options import convert, items_of, read_options
from playmat.loading.registry import Registry, load_registry
from playmat.support import paths
from playmat.support.text import shown, suggest

_RULES_KEPT = 256
_PLAIN = (tuple, list)


class _Composed(NamedTuple):
    files: list[str]
    stamps: list[object]
    rules: Rules


_composed: dict[str, _Composed] = {}
"""By the request."""


def rules_for(
    game: str, players: Any, variants: Any, without: Any, options: Any, plugins: Any, for_renderers: bool = False
) -> Rules:
    """The rules for the arguments of `new_match`. With `for_renderers`, `options` may hold a renderer's too.

    Composing costs more than a short game does, so a request gets the same rules until a plugin file changes.
    """
    if type(variants) not in _PLAIN or type(without) not in _PLAIN or type(plugins) not in _PLAIN:
        variants, without, plugins = (
            one if isinstance(one, str | None) else items_of(one) for one in (variants, without, plugins)
        )
    named = read_paths(plugins) if plugins else ()
    files = [*named, *paths.user_plugins()]
    options = None if options is None else by_owner(options)
    try:
        key = repr((game, players, variants, without, options, for_renderers, files, paths.blocked()))
    except (RecursionError, ValueError):
        raise SetupError("the set-up is nested too deeply or holds too large a number") from None
    kept = _composed.get(key)
    stamps = list(map(stamp, kept.files if kept else files))
    if kept is None or kept.stamps != stamps:
        known = load_registry(named)
        count = None if players is None else read_count(players)
        on, off = read_names(variants or (), "variants"), read_names(without or (), "without")
        selection = select(known, convert(game, str, "game"), count, on, off)
        rules = Rules(selection, _typed_options(known, selection, options or {}, for_renderers))
        if len(_composed) >= _RULES_KEPT:
            _composed.clear()
        helpers = [str(helper) for plugin in known.plugins for helper in plugin.helpers]
        kept = _composed[key] = _Composed(files + helpers, [*stamps[: len(files)], *map(stamp, helpers)], rules)
    return kept.rules


def _typed_options(known: Registry, selection: Selection, given: Options, for_renderers: bool) -> dict[str, Any]:
    owners = {owner.name: owner for owner in (selection.game, *selection.variants)}
    renderers = [renderer.name for renderer in known.every(Renderer)]
    for name in given.keys() - owners.keys() - set(renderers if for_renderers else ()):
        if any(variant.name == name for variant in known.every(Variant)):
            raise SetupError(f"options.{name} is set, but that variant is off; turn it on or drop its options")
        if any(game.name == name for game in known.every(Game)):
            raise SetupError(f"options.{name} is set, but the game is {selection.game.name}")
        near = suggest(name, [*owners, *renderers, *(one.name for one in known.every(Variant))])
        raise SetupError(f"unknown key {shown('options.' + name)}; {near}")
    return {name: read_options(one.options, given.get(name, {}), f"options.{name}") for name, one in owners.items()}
