"""The start screen's form, for pages."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import ui
from playmat_web.protocol import Message
from playmat_web.tables import setups

POLL_MS = 200


class Form:
    def __init__(self, plugins: Sequence[str], setup: playmat.Setup | None) -> None:
        self._model = ui.SetupForm(plugins, setup, local=False)
        if setup is None:
            self._model.set("player.0.name", "Player 1")  # To the other guests, "You" would be somebody else.
        self._show_grace()

    @property
    def is_advising(self) -> bool:
        return any(row.progress is not None for row in self._model.rows)

    def receive(self, message: Message) -> playmat.Setup | None:
        """Takes in `form-set` or `form-press`. Returns the set-up if that was Start."""
        if message["type"] == "form-set":
            self._model.set(message["row"], message["value"])
            if message["row"] == "game":
                self._show_grace()
            return None
        chosen = self._model.press(message["row"])
        return chosen if isinstance(chosen, playmat.Setup) else None

    def rows(self) -> Message:
        self._model.poll()
        return {"type": "form", "rows": [row._asdict() for row in self._model.rows]}

    def close(self) -> None:
        self._model.close()

    def _show_grace(self) -> None:
        """Shows the longer grace that the table will get, so that it can be changed like any other option."""
        setup = self._model.setup
        if setup and setups.allow_for_lag(setup) is not setup:
            option = setup.rules().game.grace_option
            # The form shows an option in seconds if its name ends in `_ms`.
            value = setups.GRACE_MS / 1000 if option.endswith("_ms") else setups.GRACE_MS
            self._model.set(f"options.{setup.game}.{option}", str(value))
