"""Helpers for the tests of a game or a house rule."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from typing import Any

from playmat.config import values
from playmat.config.composing import rules_for
from playmat.loading.declarations import Game, Variant
from playmat.loading.registry import PluginArgument
from playmat.testing.fault_search import examine
from playmat.testing.script import Fault, play

__all__ = ["Fault", "check", "play"]


def check(
    game: str | Game,
    players: int | None = None,
    *,
    variants: Iterable[str | Variant] = (),
    without: Iterable[str] = (),
    options: values.Options | None = None,
    position: dict[str, Any] | None = None,
    plugins: Iterable[PluginArgument] = (),
    house_rules: str | Iterable[str] = (),
    games: int = 10,
    seed: int = 0,
    patience: float = 10,
) -> None:
    """Plays seeded random games of a set-up, as `new_match` takes it, and raises `Fault` if one goes wrong.

    A rule that runs for more than `patience` seconds counts as hanging. What looks like a mistake, but may be
    intended, is logged as a warning.
    """
    __tracebackhide__ = True
    rules = rules_for(game, players, variants, without, options, plugins, house_rules=house_rules)
    findings = examine(rules, values.read_position(position), range(seed, seed + games), patience)
    for advice in findings.advice:
        logging.getLogger("playmat").warning("%s", advice)
    if findings.fault:
        raise findings.fault
