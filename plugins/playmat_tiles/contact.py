"""The conversation with one tile: what it has said, what it shows, and what it has yet to acknowledge."""

from __future__ import annotations

from typing import NamedTuple

import attrs

from playmat_tiles import packets
from playmat_tiles.lights import DARK, Picture
from playmat_tiles.packets import CLICKS, Report, Route, Tag

_OVERTAKEN = 16  # A report up to this many editions back was overtaken by a later one.
_UNANSWERABLE = -1  # No report echoes this sequence number.


def round_trip_ms(route: Route) -> int:
    """Returns how long to wait for an answer."""
    return 300 + 200 * len(route)


class Click(NamedTuple):
    tag: Tag
    kind: str
    seen: Picture | None
    """What the tile was showing."""


class Sent(NamedTuple):
    """A picture that awaits its answer."""

    sequence: int
    picture: Picture
    edition: int
    route: Route
    overdue_at: int


@attrs.define
class Contact:
    report: Report
    unacknowledged_since: int | None
    """When a report came that the tile will repeat until it is acknowledged."""
    wanted: Picture = DARK
    shown: Picture | None = None
    sent: Sent | None = None
    repeat_at: int | None = None
    """When to send the picture once more, because an older one on another route may have arrived after it."""
    answered: bool = False
    """It has answered since there was last a reason to doubt its report or its way home."""

    @property
    def is_lit(self) -> bool:
        return self.shown == self.wanted and not self.sent

    def doubt(self) -> None:
        """Requires a fresh answer from the tile."""
        self.answered = False
        if self.sent:
            # An answer that is already on its way says nothing of what has happened since.
            self.sent = self.sent._replace(sequence=_UNANSWERABLE)

    def hear(self, report: Report, now: int) -> list[Click]:
        """Takes in a report and returns its new clicks. Clicks are counted modulo 16, so a lost report loses none."""
        answer_to = self.sent if self.sent and self.sent.sequence == report.echo else None
        editions_behind = (self.report.edition - report.edition) % 256  # An edition is one byte.
        if not answer_to and 0 < editions_behind <= _OVERTAKEN:
            return []
        if answer_to:
            self.shown = answer_to.picture
            self.sent = None
            self.answered = True
        if self.unacknowledged_since is None and not (answer_to and answer_to.edition == report.edition):
            self.unacknowledged_since = now
        counts = zip(CLICKS, self.report.clicks, report.clicks, strict=True)
        seen = self.sent.picture if self.sent and report.echo != self.report.echo else self.shown
        self.report = report
        return [Click(report.tag, kind, seen) for kind, old, new in counts for _ in range((new - old) % 16)]

    def show_due(self) -> int | None:
        """Returns when to send the picture: 0 for at once, and `None` for never."""
        if not self.sent:
            return self.repeat_at if self.answered and self.is_lit else 0
        if self.sent.picture != self.wanted or self.sent.sequence == _UNANSWERABLE:
            return 0
        return self.sent.overdue_at

    def show(self, route: Route, fresh_sequence: int, now: int) -> bytes:
        if self.repeat_at is not None and now >= self.repeat_at:
            self.repeat_at = None
        if self.sent and self.sent.route != route and self.sent.picture != self.wanted:
            self.repeat_at = max(self.repeat_at or 0, self.sent.overdue_at)
        sequence = fresh_sequence
        if self.sent and self.sent.picture == self.wanted and self.sent.sequence != _UNANSWERABLE:
            sequence = self.sent.sequence  # A late answer to the first try is still good.
        self.sent = Sent(sequence, self.wanted, self.report.edition, route, now + round_trip_ms(route))
        self.unacknowledged_since = None
        return packets.show(route, self.report.name, sequence, self.report.edition, self.wanted)

    def acknowledge(self, route: Route) -> bytes:
        self.unacknowledged_since = None
        return packets.heard(route, self.report.name, self.report.edition)
