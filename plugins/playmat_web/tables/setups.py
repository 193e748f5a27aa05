"""Set-ups as JSON. That holds no seed, position or path: the plugins are always the server's own."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any

import attrs

import playmat
from playmat_web import lanes

GRACE_MS = 500


def to_json(setup: playmat.Setup) -> dict[str, Any]:
    players = [[player.name, player.bot] for player in setup.players]
    rules = {"variants": list(setup.variants), "without": list(setup.without), "options": setup.options}
    return {"game": setup.game, "players": players, "house_rules": list(map(str, setup.house_rules)), **rules}


def from_json(data: dict[str, Any], plugins: Sequence[str]) -> playmat.Setup:
    """Raises `SetupError`."""
    try:
        players = [playmat.Player(name, bot) for name, bot in data["players"]]
        rules = {key: data[key] for key in ("variants", "without", "options")}
        return playmat.Setup(data["game"], players, plugins=plugins, house_rules=data.get("house_rules", ()), **rules)
    except (KeyError, TypeError, ValueError) as error:
        raise playmat.SetupError(f"that is not a set-up: {error}") from None


def by_game(stored: Sequence[dict[str, Any]], plugins: Sequence[str]) -> dict[str, playmat.Setup]:
    """Returns the set-ups by the name of their game, less any that cannot be read."""
    found = {}
    for data in stored:
        with contextlib.suppress(playmat.SetupError):
            setup = from_json(data, plugins)
            found[setup.game] = setup
    return found


def lane_for(setup: playmat.Setup) -> str:
    if not setup.rules().game.real_time:
        return lanes.TURNS
    return lanes.BOT_RACES if any(player.bot for player in setup.players) else lanes.RACES


def allow_for_lag(setup: playmat.Setup) -> playmat.Setup:
    """Returns the set-up with a grace for late plays that is long enough for a network, unless it gives its own."""
    game = setup.rules().game
    given = setup.options.get(game.name, {})
    field = attrs.fields_dict(game.options).get(game.grace_option) if game.options else None
    if field is None or field.name in given or not isinstance(field.default, int) or field.default >= GRACE_MS:
        return setup
    return attrs.evolve(setup, options=setup.options | {game.name: given | {field.name: GRACE_MS}})
