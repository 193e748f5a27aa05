"""The house rules that guests have proposed, until the host answers."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import NamedTuple

from playmat_web import limits
from playmat_web.allowance import Allowance
from playmat_web.protocol import Denied, Message
from playmat_web.records import Guest
from playmat_web.tables.guests import Guests
from playmat_web.tables.lobby import Lobby


class _Proposal(NamedTuple):
    guest: Guest
    sentence: str


class Proposals:
    def __init__(self, lobby: Lobby, guests: Guests, clock: Callable[[], float]) -> None:
        self._lobby, self._guests = lobby, guests
        self._waiting: dict[int, _Proposal] = {}
        self._numbers = itertools.count()
        self._allowance = Allowance(limits.PROPOSALS, clock)
        self._answers: dict[Guest, str] = {}
        """What became of each guest's last proposal. It is kept, since their phone may be asleep."""

    def check_has_room(self, guest: Guest) -> None:
        """Raises `Denied`."""
        if sum(1 for proposal in self._waiting.values() if proposal.guest is guest) >= limits.PROPOSALS_PER_GUEST:
            raise Denied(
                f"You have {limits.PROPOSALS_PER_GUEST} proposals waiting. Withdraw one, or wait for the host."
            )
        if len(self._waiting) >= limits.PROPOSALS_PER_TABLE:
            raise Denied(f"The host has {limits.PROPOSALS_PER_TABLE} proposals to answer first.")

    def add(self, guest: Guest, sentence: str) -> None:
        """Raises `Denied`."""
        self.check_has_room(guest)
        self._lobby.check_rule(sentence)
        if any(proposal.sentence == sentence for proposal in self._waiting.values()):
            raise Denied("That rule has been proposed already.")
        if not self._allowance.take():
            raise Denied("Rules are being proposed too quickly. Wait a few seconds.")
        self._waiting[next(self._numbers)] = _Proposal(guest, sentence)
        self._answers.pop(guest, None)

    def withdraw(self, guest: Guest, number: int) -> None:
        if number in self._waiting and self._waiting[number].guest is guest:
            del self._waiting[number]

    def settle(self, host: Guest, number: int, is_accepted: bool) -> None:
        """Raises `Denied` if the rule cannot be added, and then it goes on waiting."""
        if number not in self._waiting:
            return  # It may have been withdrawn a moment ago.
        guest, sentence = self._waiting[number]
        if is_accepted:
            self._lobby.add_rule(sentence)
        del self._waiting[number]
        verdict = f"{host.name or 'The host'} {'accepted' if is_accepted else 'declined'}"
        self._answers[guest] = f"{verdict} your rule: {sentence}"
        self._guests.announce(f"{verdict} {guest.name}'s rule.")

    def drop_all(self, why: str) -> None:
        for guest, sentence in self._waiting.values():
            self._answers[guest] = f"{why} before your rule was answered: {sentence}"
            for page in self._guests.pages:
                if page.guest is guest:
                    page.send({"type": "news", "text": f"{why} before your rule was answered."})
        self._waiting.clear()

    def message(self, reader: Guest) -> Message:
        proposals = [
            {"number": number, "name": guest.name, "sentence": sentence, "is_yours": guest is reader}
            for number, (guest, sentence) in self._waiting.items()
        ]
        return {"type": "proposals", "proposals": proposals, "answer": self._answers.get(reader, "")}
