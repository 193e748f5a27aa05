"""The start screen's form, for pages."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import ui
from playmat_web.protocol import Message

POLL_MS = 200


class Form:
    def __init__(self, plugins: Sequence[str], setup: playmat.Setup | None) -> None:
        self._model = ui.SetupForm(plugins, setup, local=False)
        if setup is None:
            self._model.set("player.0.name", "Player 1")  # To the other guests, "You" would be somebody else.

    @property
    def is_advising(self) -> bool:
        return any(row.progress is not None for row in self._model.rows)

    def receive(self, message: Message) -> playmat.Setup | None:
        """Take in `form-set` or `form-press`. Returns the set-up if that was Start."""
        if message["type"] == "form-set":
            self._model.set(message["row"], message["value"])
            return None
        chosen = self._model.press(message["row"])
        return chosen if isinstance(chosen, playmat.Setup) else None

    def rows(self) -> Message:
        self._model.poll()
        return {"type": "form", "rows": [row._asdict() for row in self._model.rows]}

    def close(self) -> None:
        self._model.close()
