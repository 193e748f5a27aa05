"""A table whose log is being played back. That is done in slices, between which the other tables run."""

from __future__ import annotations

import time

from playmat_web.protocol import Denied
from playmat_web.tables.page import Command, Emit, Page
from playmat_web.tables.served import ServedTable

_SLICE_SECONDS = 0.004
_QUIET_SECONDS = 0.5
"""Pages are told to wait only if it takes longer than this."""
_MOST_MESSAGES = 100


class Opening:
    def __init__(self, served: ServedTable, emit: Emit) -> None:
        self.served = served
        self.commands: list[Command] = []
        """What has come for the table meanwhile, to be carried out once it is open."""
        self._emit = emit
        self._steps = served.open()
        self._started_at = time.perf_counter()
        self._untold: list[Page] = []

    def keep(self, command: Command) -> None:
        kind, _, number, *details = command
        if kind == "leave":
            self.commands = [kept for kept in self.commands if kept[2] != number]
        elif kind == "message" and sum(kept[0] == "message" for kept in self.commands) >= _MOST_MESSAGES:
            Page(number, self._emit).send(Denied("This table is still being opened.").message)
        else:
            self.commands.append(command)
        if kind == "join":
            _, needs_token, _ = details
            if not needs_token:  # Whoever has guessed too often must not learn that this code is right.
                self._untold.append(Page(number, self._emit))

    def work(self) -> bool:
        """Does one slice, and returns whether the table is open. Raises `PlaymatError`."""
        start = time.perf_counter()
        while self._untold and start - self._started_at > _QUIET_SECONDS:
            self._untold.pop().send({"type": "opening"})
        # `all` stops at the first step after which the time is up.
        return all(time.perf_counter() - start < _SLICE_SECONDS for _ in self._steps)

    def close(self) -> None:
        self._steps.close()
