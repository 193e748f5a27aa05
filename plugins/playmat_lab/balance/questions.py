"""Asks about the people whose play has not been measured, one tap at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import attrs

from playmat import Advice, Offer, Setup
from playmat_lab.balance.people import Compared, People, names_of_people

GoOn = Callable[[People], Any]
"""Starts the next job, with what is known after an answer."""

NO_HANDICAPS = "Nothing helps: this game has no head start to try."

_HOW_MUCH = {"A little": 1.3, "Twice as quick": 2.0, "Three times": 3.0, "Five times": 5.0}
_LEVELS = {"A beginner": "easy", "Fairly good": "normal", "Very good": "hard"}


@attrs.frozen
class Reply:
    """A job that is done at once, with a question or a last word."""

    advice: Advice

    def poll(self) -> Advice:
        return self.advice

    def cancel(self) -> None:
        pass


def next_question(setup: Setup, people: People, go_on: GoOn) -> Reply | None:
    if setup.rules().game.real_time:
        return _who_is_quicker(setup, people, go_on)
    unknown = [name for name in names_of_people(setup) if name not in people.levels]
    if not unknown:
        return None
    name = unknown[0]
    offers = [
        Offer(label, partial(go_on, attrs.evolve(people, levels=people.levels | {name: bot})))
        for label, bot in _LEVELS.items()
    ]
    return _asking(f"How good {_is(name)} at this game?", offers)


def _who_is_quicker(setup: Setup, people: People, go_on: GoOn) -> Reply | None:
    """Everybody is compared with one player: a person who has been measured, or else a bot, or else the first."""
    bots = [player.name for player in setup.players if player.bot]
    yardstick = [*people.measured, *bots, setup.players[0].name][0]
    unknown = [name for name in names_of_people(setup) if name not in (yardstick, *people.paced)]
    if not unknown:
        return None
    name = unknown[0]

    def answer(label: str, times_as_long: float) -> Offer:
        compared = people.compared | {name: Compared(yardstick, times_as_long)}
        return Offer(label, partial(go_on, attrs.evolve(people, compared=compared)))

    def how_much(quicker: str) -> Reply:
        offers = [answer(label, 1 / times if quicker == name else times) for label, times in _HOW_MUCH.items()]
        return _asking(f"How much quicker {_is(quicker)}?", offers)

    pair = [player.name for player in setup.players if player.name in (name, yardstick)]
    offers = [Offer(player, partial(how_much, player)) for player in pair]
    return _asking(f"Who is quicker, {pair[0]} or {pair[1]}?", [*offers, answer("About the same", 1)])


def _asking(text: str, offers: list[Offer]) -> Reply:
    return Reply(Advice(text, done=True, offers=offers))


def _is(name: str) -> str:
    return "are you" if name.casefold() == "you" else f"is {name}"
