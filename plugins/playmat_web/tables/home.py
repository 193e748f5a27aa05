"""The home page, from which a table is opened."""

from __future__ import annotations

from typing import Any

import playmat
from playmat import ui
from playmat_web import lanes
from playmat_web.protocol import Denied, Message
from playmat_web.tables import setups
from playmat_web.tables.page import Emit, Page


class Home:
    def __init__(self, page: Page, remembered: dict[str, Any] | None, plugins: tuple[str, ...], emit: Emit) -> None:
        self.page, self._remembered, self._plugins, self._emit = page, remembered, plugins, emit
        page.welcome()

    def receive(self, message: Message) -> None:
        if message["type"] == "open":
            self._emit(("open", self.page.number, setups.to_json(self._first_setup()), lanes.FORMS))
        else:
            self.page.send(Denied("There is no table yet.").message)

    def _first_setup(self) -> playmat.Setup:
        """Returns the set-up that the browser remembers, or else the first game with empty seats."""
        try:
            remembered = setups.from_json(self._remembered or {}, self._plugins)
            return ui.SetupForm(self._plugins, remembered, local=False).draft
        except Exception:  # What a page remembers may be from another server, or made up.
            form = ui.SetupForm(self._plugins, local=False)
        seats = range(len(form.draft.players))
        form.set_players([playmat.Player(f"Player {seat + 1}") for seat in seats])
        return form.draft
