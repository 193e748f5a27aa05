"""Reads the parts of a set-up from what a user gave: names, counts, seeds, paths and options."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from playmat import limits
from playmat.errors import SetupError
from playmat.loading.declarations import Declaration, Game, Variant
from playmat.loading.loader import is_shipped
from playmat.loading.options import check_range, convert, items_of
from playmat.loading.registry import PluginArgument
from playmat.support.jsonable import too_deep
from playmat.support.text import canonical, printable, shown

Options = Mapping[str, Mapping[str, Any]]
Path = str | os.PathLike[str]


def read_names(value: str | Iterable[str], key: str = "names") -> tuple[str, ...]:
    names: tuple[str, ...] = convert(value, tuple[str, ...], key)
    return names


def read_count(value: object) -> int:
    count: int = convert(value, int, "players")
    check_range(count, 1, limits.PLAYERS, "players")
    return count


def read_seed(value: int | None) -> int | None:
    if value is None or (type(value) is int and 0 <= value <= limits.SEED):  # Every match asks this.
        return value
    seed: int = convert(value, int, "seed")
    check_range(seed, 0, limits.SEED, "seed")
    return seed


def read_position(value: dict[str, Any] | None) -> dict[str, Any] | None:
    if value is not None and (not isinstance(value, dict) or too_deep(value)):
        raise SetupError(
            f"position must be a table of keys and values, nested {limits.NESTING} deep at most, got {shown(value)}"
        )
    return value


def read_house_rules(value: str | Iterable[str] | None) -> tuple[str, ...]:
    """Returns the sentences. A lone text is one sentence, whatever commas it holds."""
    given = items_of(value) if value is not None else []
    if not given:
        return ()
    if not all(isinstance(sentence, str) for sentence in given):
        raise SetupError(f"house_rules must be a list of sentences, each in quotes, got {shown(value)}")
    sentences = tuple(sentence for sentence in given if sentence.strip())
    if len(sentences) > limits.HOUSE_RULES:
        raise SetupError(f"there are {len(sentences)} house rules, but the limit is {limits.HOUSE_RULES}")
    return sentences


def read_paths(value: Path | Iterable[Path]) -> tuple[str, ...]:
    given = items_of(value)
    if not all(isinstance(path, str | os.PathLike) for path in given):
        raise SetupError(f"plugins must be paths of files, got {shown(value)}")
    return tuple(map(str, given))


def read_plugins(value: PluginArgument | Iterable[PluginArgument]) -> tuple[str | Declaration, ...]:
    """Returns the paths of files as text, and after them whatever was built in memory."""
    given = items_of(value)
    built = [plugin for plugin in given if isinstance(plugin, Declaration)]
    if not built:
        return read_paths(given)
    return (*read_paths([plugin for plugin in given if not isinstance(plugin, Declaration)]), *dict.fromkeys(built))


def by_name(
    game: str | Game, variants: Any, plugins: Any
) -> tuple[str, tuple[str, ...], tuple[str | Declaration, ...]]:
    """Returns the game's name, the variants' names and the plugins, which now include any rule set given as a value."""
    variants = read_names(variants) if isinstance(variants, str) else items_of(variants or ())
    rule_sets = [rule_set for rule_set in (game, *variants) if isinstance(rule_set, Declaration)]
    names = [variant.name if isinstance(variant, Variant) else variant for variant in variants]
    # What we ship is always known by its name.
    built = [rule_set for rule_set in rule_sets if not is_shipped(rule_set)]
    game_name = game.name if isinstance(game, Game) else game
    variant_names = read_names(names, "variants") if names else ()
    plugins = [*items_of(plugins or ()), *built]
    return game_name, variant_names, read_plugins(plugins) if plugins else ()


def by_owner(options: Options) -> dict[str, dict[str, Any]]:
    """Returns the options under the canonical name of their owner."""
    if not isinstance(options, Mapping) or too_deep(options):
        raise SetupError(f"options must be a table for each game, variant or renderer, got {shown(options)}")
    found: dict[str, dict[str, Any]] = {}
    for owner, values in options.items():
        if not isinstance(values, Mapping):
            raise SetupError(f"options.{printable(str(owner))} must be a table of keys and values, got {shown(values)}")
        if canonical(str(owner)) in found:
            raise SetupError(f"options.{canonical(str(owner))} is given twice, in two spellings")
        found[canonical(str(owner))] = {key: _reusable(value) for key, value in values.items()}
    return found


def _reusable(value: object) -> object:
    """Returns a list in place of an iterator, which can be read only once, or an array, whose `repr` is cut short."""
    return items_of(value) if isinstance(value, Iterator) or getattr(value, "ndim", 0) > 0 else value
