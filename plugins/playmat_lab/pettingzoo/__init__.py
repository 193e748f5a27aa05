"""Any game, with its house rules, as a PettingZoo environment."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

import playmat
from playmat_lab.extras import need

__all__ = ["env"]


def env(
    game: str,
    *,
    players: int | None = None,
    variants: Iterable[str] = (),
    without: Iterable[str] = (),
    options: Mapping[str, Mapping[str, Any]] | None = None,
    position: dict[str, Any] | None = None,
    plugins: Iterable[str | os.PathLike[str]] = (),
    house_rules: Iterable[str] = (),
    max_steps: int | None = None,
    render_mode: str | None = None,
    info: bool = True,
) -> Any:
    """Returns a `pettingzoo.AECEnv`. It takes a set-up as `playmat.new_match` does, and a bad one raises `SetupError`.

    A game is truncated after `max_steps` steps by all agents, by default the game's own cap on bots' actions.
    With `info=False` each agent's info is empty, for libraries such as Tianshou that stack it into arrays.
    """
    wrappers = need("pettingzoo.utils.wrappers", "playmat_lab.pettingzoo", "rl")
    from playmat_lab.pettingzoo.environment import Environment

    if max_steps is not None and not _is_positive_integer(max_steps):
        raise playmat.SetupError(f"max_steps must be a whole number, 1 or more, got {max_steps!r}")
    if render_mode not in (None, "human", "ansi"):
        raise playmat.SetupError(f"render_mode must be 'human', 'ansi' or None, got {render_mode!r}")
    match = playmat.new_match(
        game,
        players,
        seed=0,
        variants=variants,
        without=without,
        options=options,
        position=position,
        plugins=plugins,
        house_rules=house_rules,
    )
    steps = int(max_steps or match.rules.action_cap(match.state))
    return wrappers.OrderEnforcingWrapper(
        Environment(match.rules, position, steps, render_mode, info, bool(house_rules))
    )


def _is_positive_integer(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 1
