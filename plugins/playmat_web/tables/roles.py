"""Which player each guest is, and which controls they may use."""

from __future__ import annotations

from typing import NamedTuple

from playmat_web.records import Guest

_PLAYERS_MAY = frozenset({"ready", "allow", "refuse", "reveal", "concede", "undo", "reset", "pause", "resume"})
_IN_A_REPLAY = frozenset({"replay", "leave-replay", "back", "step", "slower", "faster"})
_HOSTS_MAY = _IN_A_REPLAY | {"pause", "resume", "next", "skip", "again", "menu"}


class Role(NamedTuple):
    player: str | None
    """The player's name in the set-up, or `None` for a watcher."""
    rights: frozenset[str]


def role_of(guest: Guest, player: str | None) -> Role:
    """A stand-in can keep the evening going, but cannot close the table."""
    rights: set[str] = set()
    if player is not None:
        rights |= _PLAYERS_MAY
    if guest.opener or guest.stands_in:
        rights |= _HOSTS_MAY
    if guest.opener:
        rights.add("quit")
    return Role(player, frozenset(rights))
