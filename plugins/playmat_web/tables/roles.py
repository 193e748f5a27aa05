"""Which player each guest is, and which controls they may use."""

from __future__ import annotations

from typing import NamedTuple

_PLAYERS_MAY = frozenset({"ready", "allow", "refuse", "reveal", "concede", "undo", "reset"})
_STAND_INS_MAY = frozenset({"resume", "next", "again", "leave-replay", "close-menu"})
_OPENERS_MAY = _STAND_INS_MAY | {"pause", "skip", "replay", "back", "step", "slower", "faster", "menu", "quit"}


class Role(NamedTuple):
    player: str | None
    """The name of the player, or `None` for a watcher."""
    rights: frozenset[str]


def role_of(player: str | None, is_opener: bool, opener_is_here: bool) -> Role:
    """While the opener is away, any player can keep the evening going."""
    rights: set[str] = set()
    if is_opener:
        rights |= _OPENERS_MAY
    if player is not None:
        rights |= _PLAYERS_MAY
        if not opener_is_here:
            rights |= _STAND_INS_MAY
    return Role(player, frozenset(rights))
