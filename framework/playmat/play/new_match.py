"""Starts a match from the names of a game and its variants."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from typing import Any

from playmat.config import values
from playmat.config.composing import rules_for
from playmat.engine.rules import engine_of
from playmat.errors import SetupError
from playmat.loading.declarations import Game, Variant
from playmat.loading.registry import PluginArgument
from playmat.model.state import PastGame
from playmat.play.match import Match


def fresh_seed() -> int:
    """A seed that nobody chose, small enough for any reader of JSON."""
    return secrets.randbits(48)


def new_match(
    game: str | Game,
    players: int | None = None,
    *,
    seed: int | None = None,
    variants: Iterable[str | Variant] = (),
    without: Iterable[str] = (),
    options: values.Options | None = None,
    position: dict[str, Any] | None = None,
    plugins: Iterable[PluginArgument] = (),
    earlier: Iterable[PastGame] = (),
    house_rules: str | Iterable[str] = (),
) -> Match:
    """Start a match, or raise `SetupError`.

    `variants` come on top of the game's defaults, and `without` turns defaults off. `options` are by the
    name of the game or a variant. `plugins` are the paths of single-file plugins to choose from. `earlier` is
    what rules get as `state.earlier`. A `Game` or a `Variant` may be given in place of its name.
    `house_rules` are sentences, in which "Player 1" is the first seat.
    """
    rules = rules_for(game, players, variants, without, options, plugins, house_rules=house_rules)
    if series := engine_of(rules).selection.series:
        raise SetupError(f"{series.name} is a series of matches, not one: play it with playmat.Contest")
    seed = values.read_seed(seed)
    return Match(rules, fresh_seed() if seed is None else seed, values.read_position(position), earlier=earlier)
