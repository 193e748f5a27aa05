"""From the names in a set-up to its rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from playmat.config.values import Options, by_name, by_owner, read_count, read_house_rules, read_names
from playmat.engine.engine import Engine
from playmat.engine.rules import Rules, engine_of
from playmat.engine.variants import Selection, select
from playmat.errors import SetupError
from playmat.loading.declarations import Game, Renderer, Variant
from playmat.loading.files import stamp
from playmat.loading.options import convert, fields_naming_players, names_in, read_options
from playmat.loading.registry import Registry, load_registry
from playmat.model.state import default_names
from playmat.problems import WrongType
from playmat.sentences.grammar import Grammar
from playmat.sentences.house_rules import check_house_rules, reworded, understand, with_sentences, with_their_options
from playmat.support import paths
from playmat.support.text import listed, lookup_key, shown, suggest

_RULES_KEPT = 256


class _Composed(NamedTuple):
    files: list[str]
    stamps: list[object]
    """What `stamp` gave for each of the files."""
    rules: Rules


_composed: dict[object, _Composed] = {}
"""By what was asked for."""


def rules_for(
    game: str | Game,
    players: Any,
    variants: Any,
    without: Any,
    options: Any,
    plugins: Any,
    *,
    for_renderers: bool = False,
    names: Sequence[str] = (),
    house_rules: Any = (),
) -> Rules:
    """Returns the rules for the arguments of `new_match`. With `for_renderers`, `options` may hold a renderer's too.

    Composing costs more than a short game does, so a request gets the same rules until a plugin file changes.
    """
    game, variants, plugins = by_name(game, variants, plugins)
    without = read_names(without, "without") if without else ()
    options = {} if options is None else by_owner(options)
    files = [*(plugin for plugin in plugins if isinstance(plugin, str)), *paths.user_plugins()]
    sentences = read_house_rules(house_rules)
    try:
        said = [(text, getattr(text, "stored", None), names) for text in sentences]
        asked = game, players, variants, without, options, said, for_renderers, files, paths.blocked()
        request = repr(asked), plugins
    except (RecursionError, ValueError):
        raise SetupError("the set-up is nested too deeply or holds too large a number") from None
    kept = _composed.get(request)
    if kept is None or kept.stamps != list(map(stamp, kept.files)):
        stamps = list(map(stamp, files))
        known = load_registry(plugins)
        count = None if players is None else read_count(players)
        selection = select(known, convert(game, str, "game"), count, variants, without)
        rules = _compose(known, selection, options, for_renderers, sentences, names)
        helpers = [str(helper) for plugin in known.plugins for helper in plugin.helpers]
        if len(_composed) >= _RULES_KEPT:
            _composed.clear()
        kept = _composed[request] = _Composed(files + helpers, [*stamps, *map(stamp, helpers)], rules)
    if options:
        _check_named_players(engine_of(kept.rules), names)
    return kept.rules


def grammar_for(known: Registry, selection: Selection, options: Options, names: Sequence[str]) -> Grammar:
    """Returns what can be said in a set-up. That depends on its variants, which may add cards or hooks."""
    in_force = {lookup_key(owner.name) for owner in (selection.game, *selection.variants)}
    own_options = {name: given for name, given in options.items() if lookup_key(name) in in_force}
    return Grammar(known, Rules(selection, _typed_options(known, selection, own_options, False)), names)


def _compose(
    known: Registry,
    selection: Selection,
    options: dict[str, dict[str, Any]],
    for_renderers: bool,
    texts: Sequence[str],
    names: Sequence[str],
) -> Rules:
    if texts:
        grammar = grammar_for(known, selection, options, names)
        sentences = [understand(grammar, text) for text in texts]
        selection = with_sentences(known, attrs.evolve(selection, names=tuple(names)), sentences)
        options = with_their_options(options, sentences)
    try:
        check_house_rules(selection)
        return Rules(selection, _typed_options(known, selection, options, for_renderers))
    except SetupError as error:
        raise reworded(error, selection) from error.__cause__


def _typed_options(known: Registry, selection: Selection, given: Options, for_renderers: bool) -> dict[str, Any]:
    owners = (selection.game, *selection.variants)
    renderers = [renderer.name for renderer in known.every(Renderer)]
    # Older logs spell every "color" in a name as "colour".
    owner_names = {lookup_key(owner.name): owner.name for owner in owners}
    given = {owner_names.get(lookup_key(name), name): values for name, values in given.items()}
    for name in given:
        if name in owner_names.values() or (for_renderers and name in renderers):
            continue
        if any(variant.name == name for variant in known.every(Variant)):
            raise SetupError(f"options.{name} is set, but that variant is off; turn it on or drop its options")
        if any(game.name == name for game in known.every(Game)):
            raise SetupError(f"options.{name} is set, but the game is {selection.game.name}")
        near = suggest(name, [*owner_names.values(), *renderers, *(variant.name for variant in known.every(Variant))])
        raise SetupError(f"unknown key {shown('options.' + name)}; {near}")
    return {
        owner.name: read_options(owner.options, given.get(owner.name, {}), f"options.{owner.name}") for owner in owners
    }


def _check_named_players(engine: Engine, names: Sequence[str]) -> None:
    """Refuses an option that names somebody who is not among the players."""
    names = names or default_names(engine.selection.players)
    for owner in engine.owners:
        for field in fields_naming_players(owner.options) if owner.options else ():
            for name in names_in(getattr(engine.options[owner.name], field)):
                if name is not None and name not in names:
                    expected = f"one of the players ({listed(names, 'or')})"
                    raise SetupError(WrongType(f"options.{owner.name}.{field}", expected, shown(name)))
