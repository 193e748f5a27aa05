"""Keeps a served table's files up to date, and tells its pages when the disk does not allow that."""

from __future__ import annotations

import logging
from collections.abc import Iterable

import playmat
from playmat_web.protocol import Message
from playmat_web.records import Record
from playmat_web.store import Store
from playmat_web.tables.page import Page

_log = logging.getLogger("playmat.web")
_RETRY_MS = 1000
_NOT_SAVING = (
    "The server cannot save this table just now, and its console says why. Play goes on, but if the server stops "
    "first, the table will go back to the last point that was saved."
)
_WENT_BACK = (
    "The server could not save this table before it stopped, so the table has gone back to the last point that was "
    "saved. Whatever was played after that is lost."
)


def _notice(about: str, text: str) -> Message:
    return {"type": "notice", "about": about, "text": text}


class Saver:
    def __init__(self, record: Record, store: Store, recorder: playmat.Recorder) -> None:
        self._record, self._store, self._recorder = record, store, recorder
        self.record_has_changed = False
        self.due: float | None = None
        """When to try the disk again."""
        self._is_marked = store.is_behind(record.code)
        if self._is_marked:
            _log.warning("table %s was not saved to its end, and goes on from where its files stop", record.code)
            record.unaware_of_loss = [guest.key for guest in record.guests]

    @property
    def is_saved(self) -> bool:
        return self.due is None

    def greet(self, page: Page) -> None:
        """Tells a page that has just joined what it has to know."""
        if page.guest.key in self._record.unaware_of_loss:
            self._record.unaware_of_loss.remove(page.guest.key)
            page.send(_notice("loss", _WENT_BACK))
        if not self.is_saved:
            page.send(_notice("saving", _NOT_SAVING))

    def save(self, pages: Iterable[Page], now: float) -> None:
        was_saved, is_saved = self.is_saved, self._write()
        self.due = None if is_saved else now + _RETRY_MS
        if is_saved != was_saved:
            if is_saved:
                _log.warning("table %s is saved again, with nothing lost", self._record.code)
            for page in pages:
                page.send(_notice("saving", "" if is_saved else _NOT_SAVING))

    def last_try(self) -> None:
        """Call this when the table is let go of. A table that has been removed must not get its file back."""
        if not self.is_saved and self._store.has(self._record.code):
            self._write()

    def _write(self) -> bool:
        """Returns whether the files hold everything. If they do not, they are marked, for whoever opens them next."""
        code = self._record.code
        if self.record_has_changed:
            self.record_has_changed = not self._store.save(code, self._record, quiet=not self.is_saved)
        is_behind = not self._recorder.catch_up() or self.record_has_changed
        if is_behind != self._is_marked:
            self._is_marked = is_behind
            self._store.mark_behind(code, is_behind)
        return not is_behind
