"""The home page: a form, with no table behind it until Start is pressed."""

from __future__ import annotations

from typing import Any

import playmat
from playmat_web.protocol import Denied, Message
from playmat_web.tables import setups
from playmat_web.tables.forms import POLL_MS, Form
from playmat_web.tables.page import Emit, Page

_AT_THE_FORM = {
    "type": "table",
    "showing": "menu",
    "title": "",
    "you": {"name": None, "place": None, "opener": True},
    "places": [],
    "watchers": [],
    "bots": [],
    "can_start": False,
    "controls": [],
}


class Home:
    def __init__(self, page: Page, remembered: dict[str, Any] | None, plugins: tuple[str, ...], emit: Emit) -> None:
        self.page, self._emit = page, emit
        try:
            self._form = Form(plugins, setups.from_json(remembered, plugins) if remembered else None)
        except Exception:  # What a page remembers may be from another server, or made up.
            self._form = Form(plugins, None)
        page.welcome()
        page.send(_AT_THE_FORM)

    def receive(self, message: Message) -> None:
        try:
            if not message["type"].startswith("form-"):
                raise Denied("There is no table yet.")
            if setup := self._form.receive(message):
                self._open(setup)
        except Denied as denied:
            self.page.send(denied.message)

    def advance(self, now: float) -> float | None:
        """Returns when it is next due."""
        self.page.update(self._form.rows())
        return now + POLL_MS if self._form.is_advising else None

    def close(self) -> None:
        self._form.close()

    def _open(self, setup: playmat.Setup) -> None:
        self._emit(("open", self.page.number, setups.to_json(setup), setups.lane_for(setup)))
