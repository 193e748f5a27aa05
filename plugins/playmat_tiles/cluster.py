"""The tiles as the computer knows them, and which packet they need next."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import attrs

from playmat_tiles import packets
from playmat_tiles.contact import Click, Contact, round_trip_ms
from playmat_tiles.lights import Picture
from playmat_tiles.packets import MOST_TILES, Ready, Report, Route, Tag
from playmat_tiles.poses import Cell, Layout
from playmat_tiles.routes import Routes, survey
from playmat_tiles.twins import Twins

_LEAVING_MS = 300
"""How long a tile is silent before it counts as gone, after the 500 ms that its neighbour has already waited."""
_CALL_AFTER_MS = 120
"""The wait for each hop before a loose end is called. The other tile's report is usually on its way."""
_ACKNOWLEDGE_AFTER_MS = 400
"""The wait before a report is acknowledged. It usually leads to a new picture, which acknowledges it too."""
_MOST_CALLS = 8
"""After this many calls with no answer, a face is mute and is called less often."""
_CALL_MUTE_MS = 3000


class _Task(NamedTuple):
    due: int
    rank: tuple[int, int]
    """Of the tasks that are due, the lowest goes first."""
    packet: Callable[[int], bytes]


@attrs.define
class _LooseEnd:
    """A face that touches something which has not reported back."""

    due: int
    calls: int = 0
    stranger: Tag | None = None
    """Who answered there, under no name or a wrong one."""


class Cluster:
    def __init__(self) -> None:
        self.layout: Layout = {}
        """The tiles in reach, as seen from the cabled one."""
        self.still_since = 0
        self.clicks: list[Click] = []
        self.revision = 0
        """Grows whenever anything here may have changed."""
        self.twins = Twins()
        self._cabled: Tag | None = None
        self._names: dict[Tag, int] = {}
        self._contacts: dict[Tag, Contact] = {}
        self._survey = Routes()
        self._loose_ends: dict[Route, _LooseEnd] = {}
        self._calls: dict[int, tuple[Route, Cell]] = {}
        """Where each call that awaits its answer went, by its sequence number."""
        self._sequence = 0
        self._leaving_since: int | None = None
        self._tasks: list[_Task] | None = None

    @property
    def sure(self) -> bool:
        """Every tile in reach has been found and has answered."""
        if not self.layout or self._leaving_since is not None:
            return False
        return len(self._loose_ends) == self.mute_faces and all(map(self.has_answered, self.layout))

    @property
    def mute_faces(self) -> int:
        """How many faces touch something that does not answer."""
        return sum(1 for end in self._loose_ends.values() if end.calls > _MOST_CALLS)

    def has_answered(self, tag: Tag) -> bool:
        return tag in self._survey.routes and self._contacts[tag].answered

    def is_lit(self, tag: Tag) -> bool:
        return tag in self._contacts and self._contacts[tag].is_lit

    def light(self, pictures: Mapping[Tag, Picture]) -> None:
        for tag, picture in pictures.items():
            if (contact := self._contacts.get(tag)) and contact.wanted != picture:
                contact.wanted = picture
                self._tasks = None

    def ask(self, tag: Tag) -> None:
        """Makes a tile answer again, in case its latest news was lost."""
        if contact := self._contacts.get(tag):
            contact.doubt()
            self._tasks = None

    # From the link

    def greet(self, ready: Ready, now: int) -> None:
        has_cable_moved = ready.tag != self._cabled
        self._cabled = ready.tag
        if not self._check_name(ready.tag, ready.name) or has_cable_moved:
            self._resurvey(now)

    def hear(self, report: Report, now: int) -> None:
        contact = self._contacts.get(report.tag)
        touches_before = contact.report.touches if contact else None
        is_named = self._check_name(report.tag, report.name)
        call = self._calls.pop(report.echo, None)
        if call:
            believed = self._survey.poses.get(report.tag)
            self.twins.answered(report.tag, call[1], believed.cell if believed else None)
        if not is_named:
            if call and (end := self._loose_ends.get(call[0])) and report.tag in self._names:
                end.stranger, end.due = report.tag, now
        elif contact:
            self.clicks += contact.hear(report, now)
        else:
            self._contacts[report.tag] = Contact(report, now)
        if report.touches != touches_before or report.tag not in self._contacts:
            self._resurvey(now)
        if self.sure:
            self.twins.settle(all_found=not self._loose_ends)
        self._changed()

    def lose_touch(self) -> None:
        """Forgets the routes, since anything may happen to the tiles while the cable is out."""
        self._cabled = None
        self._survey = Routes()
        self._loose_ends = {}
        self._changed()

    def drop_silent_tiles(self, now: int) -> None:
        if self._leaving_since is not None and now - self._leaving_since >= _LEAVING_MS and self._cabled:
            self._adopt_survey(now)

    def has_packet(self, now: int) -> bool:
        return any(task.due <= now for task in self._to_do())

    def next_packet(self, now: int) -> bytes:
        """Returns the most urgent packet, or an empty one if there is nothing to say."""
        task = next((task for task in self._to_do() if task.due <= now), None)
        if task is None:
            return b""
        self._tasks = None
        return task.packet(now)

    # Who is where

    def _check_name(self, tag: Tag, name: int) -> bool:
        """Returns whether that is the name we gave the tile. If not, it has restarted, and its report is dropped."""
        if tag not in self._names:
            free = [number for number in range(1, MOST_TILES + 1) if number not in self._names.values()]
            if free:
                self._names[tag] = name if name in free else free[0]
        if self._names.get(tag) != name:
            self._contacts.pop(tag, None)
        return self._names.get(tag) == name

    def _resurvey(self, now: int) -> None:
        if self._cabled is None:
            return
        before = self._survey
        self._survey = found = survey({tag: contact.report for tag, contact in self._contacts.items()}, self._cabled)
        for tag, relay in found.relays.items():
            if before.relays.get(tag) != relay:
                self._contacts[tag].doubt()
        self._loose_ends = {
            route: self._loose_ends.get(route) or _LooseEnd(now + _CALL_AFTER_MS * min(len(route), 4))
            for route in found.loose_ends
        }
        if found.poses == self.layout:
            self._leaving_since = None
        elif not found.poses.items() <= self.layout.items():
            self._adopt_survey(now)
        elif self._leaving_since is None:
            self._leaving_since = now
        self._changed()

    def _adopt_survey(self, now: int) -> None:
        self.layout = self._survey.poses
        self.still_since = now
        self._leaving_since = None
        self._changed()

    def _changed(self) -> None:
        self.revision += 1
        self._tasks = None

    # What to send

    def _to_do(self) -> list[_Task]:
        if self._tasks is None:
            self._tasks = sorted(self._find_tasks(), key=lambda task: task.rank)
        return self._tasks

    def _find_tasks(self) -> Iterator[_Task]:
        """New pictures come first, and the farthest of them, since it has the longest way to go."""
        for route, end in self._loose_ends.items():
            yield _Task(end.due, (1, len(route)), partial(self._call, route, end))
        for tag, route in self._survey.routes.items():
            contact = self._contacts[tag]
            if (due := contact.show_due()) is not None:
                send = partial(self._show, route, contact)
                if contact.wanted != (contact.sent.picture if contact.sent else contact.shown):
                    yield _Task(due, (0, -len(route)), send)
                else:
                    # A tile with a fresh loose end has most likely been lifted, so asking after it can wait.
                    waits = [end.due for way, end in self._loose_ends.items() if way[:-1] == route and not end.calls]
                    yield _Task(max([due, *waits]), (2, len(route)), send)
            if (since := contact.unacknowledged_since) is not None:
                yield _Task(since + _ACKNOWLEDGE_AFTER_MS, (3, since), partial(self._acknowledge, route, contact))

    def _call(self, route: Route, end: _LooseEnd, now: int) -> bytes:
        sequence, stranger = self._fresh_sequence(), end.stranger
        self._calls[sequence] = route, self._survey.cell_at(route)
        end.calls += 1
        end.stranger = None
        end.due = now + (_CALL_MUTE_MS if end.calls > _MOST_CALLS else round_trip_ms(route))
        self._changed()
        if stranger:
            return packets.call(route, sequence, self._names[stranger], stranger)
        return packets.call(route, sequence)

    def _show(self, route: Route, contact: Contact, now: int) -> bytes:
        return contact.show(route, self._fresh_sequence(), now)

    def _acknowledge(self, route: Route, contact: Contact, now: int) -> bytes:
        return contact.acknowledge(route)

    def _fresh_sequence(self) -> int:
        """Returns a number that no tile echoes already, so that an old report cannot pass for an answer."""
        echoed = {contact.report.echo for contact in self._contacts.values()}
        self._sequence = (self._sequence + 1) % 256
        while self._sequence in echoed:
            self._sequence = (self._sequence + 1) % 256
        self._calls.pop(self._sequence, None)
        return self._sequence
