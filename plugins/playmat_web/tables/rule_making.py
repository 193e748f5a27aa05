"""Gives each guest in a lobby a rule editor of their own. The host's rule is added, and anybody else's is proposed."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import playmat
from playmat import ui
from playmat_web import limits
from playmat_web.allowance import Allowance
from playmat_web.protocol import Denied, Message
from playmat_web.records import Guest
from playmat_web.tables.guests import Guests
from playmat_web.tables.hosting import Hosting
from playmat_web.tables.lobby import Lobby
from playmat_web.tables.page import Page
from playmat_web.tables.proposals import Proposals

MESSAGES = ("rule-open", "rule-press", "rule-close", "rule-settle", "rule-withdraw")

_BETWEEN_TRIALS_MS = 15
_BETWEEN_BUILDS_MS = 100
_TOO_QUICK = "This table is making rules too quickly. Wait a moment."


@attrs.define
class _Work:
    """An open editor, and what it was built from."""

    editor: ui.RuleEditor
    setup: playmat.Setup
    is_for_host: bool
    made_before: Sequence[str]
    changing: str | None
    """The rule in force that it is to replace."""

    @property
    def is_trying(self) -> bool:
        return any(row.progress is not None for row in self.editor.rows)

    @property
    def is_between_lists(self) -> bool:
        return any(row.id == "rule.done" for row in self.editor.rows)


class RuleMaking:
    """Times are in milliseconds."""

    def __init__(self, lobby: Lobby, guests: Guests, hosting: Hosting) -> None:
        self._lobby, self._guests, self._hosting = lobby, guests, hosting
        self._game = lobby.game.name
        self._now = 0.0
        self._works: dict[Guest, _Work] = {}
        """The one that has waited longest for its trial games comes first."""
        self._builds = Allowance(limits.EDITOR_BUILDS, self._seconds)
        self._presses = Allowance(limits.EDITOR_PRESSES, self._seconds)
        self.proposals = Proposals(lobby, guests, self._seconds)

    @property
    def due(self) -> float | None:
        """When `poll` next has something to do."""
        if any(work.is_trying for work in self._works.values()):
            return self._now + _BETWEEN_TRIALS_MS
        return self._now + _BETWEEN_BUILDS_MS if self._outdated() else None

    def receive(self, page: Page, message: Message, now: float) -> None:
        """Takes in one of `MESSAGES`. Raises `Denied`."""
        self._now, guest = now, page.guest
        match message["type"]:
            case "rule-open":
                self._open(guest, message["draft"] or "", message["changing"], message["made"] or ())
            case "rule-press" if guest in self._works:
                self._press(page, message["row"])
            case "rule-close":
                self._works.pop(guest, None)
            case "rule-withdraw":
                self.proposals.withdraw(guest, message["proposal"])
            case "rule-settle":
                self._hosting.check_is_host(guest)
                self.proposals.settle(guest, message["proposal"], message["accept"])
                self._guests.revision += 1

    def poll(self, now: float) -> None:
        """Does one short piece of work, however many editors are open, so that other tables get their turn."""
        self._now = now
        if self._game != self._lobby.game.name:
            self._game = self._lobby.game.name
            self.proposals.drop_all("The game was changed")
        outdated = self._outdated()
        trying = [guest for guest, work in self._works.items() if work.is_trying]
        if outdated and self._builds.take():
            self._rebuild(outdated[0])
        elif trying:
            work = self._works[trying[0]] = self._works.pop(trying[0])
            work.editor.poll()

    def messages(self, guest: Guest) -> list[Message]:
        editor = None
        if work := self._works.get(guest):
            rows = [row._asdict() for row in work.editor.rows]
            editor = {"rows": rows, "focus": work.editor.focus, "draft": work.editor.draft, "changing": work.changing}
        return [self.proposals.message(guest), {"type": "editor", "editor": editor}]

    def _seconds(self) -> float:
        return self._now / 1000

    def _open(self, guest: Guest, draft: str, changing: str | None, made_before: Sequence[str]) -> None:
        if guest is not self._hosting.host:
            if not guest.name:
                raise Denied("Give your name first, so that the host knows whose rule it is.")
            self.proposals.check_has_room(guest)
            self._make_room(guest)
        if not self._builds.take():
            raise Denied(_TOO_QUICK)
        self._works[guest] = self._build(guest, draft, changing, made_before)

    def _make_room(self, guest: Guest) -> None:
        """Those who are away give way. Their pages have their drafts."""
        if guest not in self._works and len(self._works) >= limits.EDITORS_PER_TABLE:
            present = self._guests.present
            self._works = {other: work for other, work in self._works.items() if other in present}
            if len(self._works) >= limits.EDITORS_PER_TABLE:
                raise Denied(f"{limits.EDITORS_PER_TABLE} people are making rules already. Wait for one to finish.")

    def _build(self, guest: Guest, draft: str, changing: str | None, made_before: Sequence[str]) -> _Work:
        is_host = guest is self._hosting.host
        if not (is_host and changing in self._lobby.house_rules):
            changing = None
        editor = ui.RuleEditor(
            self._lobby.without_rule(changing),
            changing or "",
            draft=draft,
            made_before=made_before,
            verb="Add" if is_host else "Propose",
        )
        return _Work(editor, self._lobby.draft, is_host, made_before, changing)

    def _outdated(self) -> list[Guest]:
        """Returns those whose editors are for another set-up. A list stays as it is while somebody chooses from it."""
        setup = self._lobby.draft if self._works else None
        return [
            guest
            for guest, work in self._works.items()
            if work.setup.game != self._game
            or (work.is_between_lists and (work.setup, work.is_for_host) != (setup, guest is self._hosting.host))
        ]

    def _rebuild(self, guest: Guest) -> None:
        work = self._works[guest]
        try:
            self._works[guest] = self._build(guest, work.editor.draft, work.changing, work.made_before)
        except playmat.PlaymatError:
            # The host is half way through a change. The rule is checked again when it is added.
            work.setup, work.is_for_host = self._lobby.draft, guest is self._hosting.host

    def _press(self, page: Page, row: str) -> None:
        if not self._presses.take():
            raise Denied(_TOO_QUICK)
        work = self._works[page.guest]
        if row == "rule.done" and work.is_between_lists:
            self._finish(page, work)
            return
        work.editor.press(row)
        if work.editor.is_closed:
            del self._works[page.guest]

    def _finish(self, page: Page, work: _Work) -> None:
        """If the rule is refused, its editor stays open."""
        sentence = work.editor.draft
        if page.guest is self._hosting.host:
            self._lobby.add_rule(sentence, work.changing)
            self._guests.revision += 1
            self._guests.announce(f"New rule: {sentence}")
        else:
            self.proposals.add(page.guest, sentence)
        del self._works[page.guest]
        page.send({"type": "rule-made", "sentence": sentence})
