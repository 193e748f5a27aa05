"""The start screen's rows for advisers: their buttons, what the latest has said, and what it offers."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence

from playmat.config.setup import Setup
from playmat.errors import FAILURES, PlaymatError
from playmat.live.paces import Pace
from playmat.loading.blame import blame
from playmat.loading.declarations import Advice, Adviser, Job, Offer
from playmat.support.signatures import parameters_of
from playmat.support.text import printable
from playmat.ui.rows import Row


class AdviserRows:
    """One adviser works at a time, and only the latest answer is shown: an older one would read as part of it."""

    def __init__(self, paces: Sequence[Pace]) -> None:
        self._paces = paces
        self._job: tuple[Adviser, Job] | None = None
        self._shown: tuple[Adviser, Advice] | None = None
        self._offers: dict[str, Offer] = {}
        """By the id of the row. No id is used twice, so a late tap cannot answer the next question."""
        self._numbers = itertools.count(1)

    def rows(self, advisers: Sequence[Adviser]) -> Iterator[Row]:
        for adviser in advisers:
            label = "Stop working it out" if self._is_busy(adviser) else adviser.label
            yield Row(f"adviser.{adviser.name}", "button", printable(label), help=printable(adviser.help), inline=True)
        if self._shown is None:
            return
        adviser, advice = self._shown
        first, *others = map(printable, advice.text.split("\n"))
        yield Row(f"advice.{adviser.name}", "note", first, progress=None if advice.done else advice.progress)
        for number, line in enumerate(others, start=1):
            yield Row(f"advice.{adviser.name}.{number}", "note", line)
        for row_id, offer in self._offers.items():
            yield Row(row_id, "button", printable(offer.label), inline=not isinstance(offer.then, Setup))

    def ask(self, adviser: Adviser, setup: Callable[[], Setup]) -> None:
        """Starts the adviser, or stops it if it is at work. `setup` may raise the reason why there is none."""
        if self._is_busy(adviser):
            self.stop()
        else:
            self._begin(adviser, functools.partial(self._start, adviser, setup))

    def accept(self, row_id: str, take: Callable[[Setup], None]) -> None:
        """Follows the offer in that row. If it is a set-up, that goes to `take`."""
        assert self._shown
        adviser, offer = self._shown[0], self._offers[row_id]
        if isinstance(offer.then, Setup):
            take(offer.then)
            self.forget()
            self._show(adviser, Advice(f"Done: {offer.label}.", done=True))
        else:
            self._begin(adviser, offer.then)

    def poll(self) -> bool:
        """Returns whether the rows have changed."""
        if self._job is None:
            return False
        adviser, job = self._job
        advice = _or_failure(adviser, job.poll)
        if advice.done:
            self._job = None
        has_changed = (adviser, advice) != self._shown
        if has_changed:
            self._show(adviser, advice)
        return has_changed

    def stop(self) -> None:
        if self._job is None:
            return
        (adviser, job), self._job = self._job, None

        def cancel() -> Advice:
            job.cancel()
            return Advice("")

        _or_failure(adviser, cancel)
        self._clear()

    def forget(self) -> None:
        """Call this when the set-up changes, since all advice is about the set-up as it was."""
        self.stop()
        self._clear()

    def _is_busy(self, adviser: Adviser) -> bool:
        return self._job is not None and self._job[0] is adviser

    def _start(self, adviser: Adviser, setup: Callable[[], Setup]) -> Job:
        if _wants_paces(adviser.start):
            return adviser.start(setup(), paces=tuple(self._paces))
        return adviser.start(setup())

    def _begin(self, adviser: Adviser, start: Callable[[], Job]) -> None:
        self.stop()

        def begin() -> Advice:
            self._job = adviser, start()
            return Advice("Working it out")

        self._show(adviser, _or_failure(adviser, begin))

    def _show(self, adviser: Adviser, advice: Advice) -> None:
        self._shown = adviser, advice
        offers = advice.offers if advice.done else ()
        self._offers = {f"advice.{adviser.name}.offer.{next(self._numbers)}": offer for offer in offers}

    def _clear(self) -> None:
        self._shown, self._offers = None, {}


def _wants_paces(start: Callable[..., Job]) -> bool:
    try:
        return "paces" in parameters_of(start)
    except (TypeError, ValueError):  # Some callables have no signature.
        return False


def _or_failure(adviser: Adviser, work: Callable[[], Advice]) -> Advice:
    """An adviser that fails says why in its own row."""
    try:
        return work()
    except FAILURES as error:
        return Advice(str(error if isinstance(error, PlaymatError) else blame(error, [adviser])), done=True)
