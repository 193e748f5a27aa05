"""A host and the pages that look at it: their views, and their plays on the way to the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import playmat
from playmat_web.latency import Equaliser
from playmat_web.protocol import Message
from playmat_web.tables.encoding import Encoder
from playmat_web.tables.page import Page
from playmat_web.tables.page_view import PageView
from playmat_web.tables.roles import Role

_LEAST_HOLD_MS = 5
"""A smaller difference between two links is noise, and not worth waking the table a second time."""


def earliest(*times: float | None) -> float | None:
    first = None
    for at in times:
        if at is not None and (first is None or at < first):
            first = at
    return first


class Play:
    def __init__(self, host: playmat.Host) -> None:
        self.host = host
        self.views: dict[Page, PageView] = {}
        self._encoders: dict[Page, Encoder] = {}
        """An encoder knows what its page has been sent, so it outlasts a change of role."""
        self._plays: Equaliser[tuple[Page, Message]] = Equaliser()
        self._hold_reason: str | None = None

    def due(self, now: float) -> float | None:
        """Returns when the host next needs a tick."""
        wait = earliest(*[view.next_due for view in self.views.values()]) if self.views else self.host.next_due
        return None if wait is None else now + wait

    @property
    def next_release(self) -> float | None:
        return self._plays.due

    def assign(self, roles: Mapping[Page, Role]) -> None:
        """Gives each of these pages a view for its role, and closes all other views."""
        for page, view in list(self.views.items()):
            if roles.get(page) != view.role:
                self.views.pop(page).close()
        self._encoders = {page: self._encoders.get(page) or Encoder() for page in roles}
        for page, role in roles.items():
            if page not in self.views:
                self.views[page] = PageView(page, self._encoders[page], self.host, role)

    def wait_for(self, missing: list[str]) -> None:
        """Stops a race while any of these players is in it."""
        host, reason = self.host, None
        if missing and host.real_time and host.waiting.what in ("count-in", "play", "hold"):
            names = [player.name for player in host.players if player.name in missing]
            if names:
                reason = f"Waiting for {' and '.join(names)}"
        if reason != self._hold_reason:
            self._hold_reason = reason
            host.hold(self, reason)

    def queue(self, page: Page, play: Message, now: float) -> None:
        """In a race, a play is delayed until it is as late as one from the slowest player's page."""
        slowest = 0
        if self.host.real_time:
            slowest = max((view.page.round_trip for view in self.views.values() if view.viewer.people), default=0)
        ahead_ms = slowest - page.round_trip
        self._plays.hold((page, play), page, now + ahead_ms if ahead_ms >= _LEAST_HOLD_MS else now)

    def release(self, now: float) -> Iterator[PageView]:
        """Submits each play that is due, and yields its view so that it can be judged before the next."""
        for page, play in self._plays.release(now):
            if view := self.views.get(page):
                view.submit(play)
                yield view

    def close(self) -> None:
        """The plays that are still queued get their answers."""
        for view in self.release(float("inf")):
            view.settle()
        self.assign({})
