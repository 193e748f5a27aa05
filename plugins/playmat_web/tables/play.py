"""A host and the pages that look at it: their viewers, their rights, and their plays on the way to the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import playmat
from playmat_web.latency import Equaliser
from playmat_web.protocol import Message
from playmat_web.tables.encoding import Encoder
from playmat_web.tables.page import Page
from playmat_web.tables.screen import Screen

_PLAYERS_MAY = frozenset({"ready", "allow", "refuse", "reveal", "concede", "undo", "reset"})
_STAND_INS_MAY = frozenset({"resume", "next", "again", "leave-replay", "close-menu"})
_OPENERS_MAY = _STAND_INS_MAY | {"pause", "skip", "replay", "back", "step", "slower", "faster", "menu", "quit"}


class Role(NamedTuple):
    player: str | None
    rights: frozenset[str]


def earliest(*times: float | None) -> float | None:
    return min((at for at in times if at is not None), default=None)


def role_of(player: str | None, is_opener: bool, opener_is_here: bool) -> Role:
    """While the opener is away, any player can keep the evening going."""
    rights = frozenset() if player is None else _PLAYERS_MAY if opener_is_here else _PLAYERS_MAY | _STAND_INS_MAY
    return Role(player, rights | _OPENERS_MAY if is_opener else rights)


class Play:
    def __init__(self, host: playmat.Host) -> None:
        self.host = host
        self.screens: dict[Page, Screen] = {}
        self._roles: dict[Page, Role] = {}
        self._encoders: dict[Page, Encoder] = {}
        self._plays: Equaliser[tuple[Page, Message]] = Equaliser()
        self._waiting_for: str | None = None

    def due(self, now: float) -> float | None:
        """When the host next needs a tick."""
        waits = [screen.next_due for screen in self.screens.values()] or [self.host.next_due]
        return earliest(*(now + wait for wait in waits if wait is not None))

    @property
    def next_release(self) -> float | None:
        return self._plays.due

    def cast(self, roles: Mapping[Page, Role]) -> None:
        """Give each of these pages a viewer for its role, and no other page any."""
        for page in [page for page in self.screens if roles.get(page) != self._roles[page]]:
            self.screens.pop(page).close()
        self._encoders = {page: self._encoders.get(page) or Encoder() for page in roles}
        for page, role in roles.items():
            if page not in self.screens:
                viewer = self.host.viewer([role.player] if role.player else [], controls=role.rights)
                self.screens[page] = Screen(page, self._encoders[page], viewer)
        self._roles = dict(roles)

    def wait_for(self, missing: list[str]) -> None:
        """Stop a race while any of these players is in it."""
        host, reason = self.host, None
        if missing and host.real_time and host.stage == "running" and host.showing == "table":
            names = [player.name for player in host.players if player.name in missing]
            if names and all(control.name != "leave-replay" for control in host.controls):
                reason = f"Waiting for {' and '.join(names)}"
        if reason != self._waiting_for:
            self._waiting_for = reason
            host.hold(self, reason)

    def hold(self, page: Page, play: Message, now: float) -> None:
        racers = [one for one, screen in self.screens.items() if screen.viewer.people] if self.host.real_time else []
        slowest = max((one.round_trip for one in racers), default=0)
        self._plays.hold((page, play), page, now + max(0, slowest - page.round_trip))

    def release(self, now: float) -> Iterator[Screen]:
        """Submit each play that is due, and yield so that it can be judged before the next."""
        for page, play in self._plays.release(now):
            if screen := self.screens.get(page):
                screen.submit(play)
                yield screen

    def close(self) -> None:
        """The plays that are still held get their answers."""
        for screen in self.release(float("inf")):
            screen.settle()
        self.cast({})
