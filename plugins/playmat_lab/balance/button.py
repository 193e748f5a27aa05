"""What the button "Make it fair" does: it asks what it needs to know, and then has a child process search."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playmat import Advice, Offer, Pace, Setup, counted
from playmat_lab import flags
from playmat_lab.adviser_job import Job
from playmat_lab.balance.people import People
from playmat_lab.balance.questions import NO_HANDICAPS, Reply, next_question

_SECONDS = flags.USUAL_SECONDS - 2  # The child has to start first.


def start(setup: Setup, paces: Sequence[Pace]) -> Job | Reply:
    if not setup.handicaps():
        return Reply(Advice(NO_HANDICAPS, done=True))
    people = People.from_paces(setup, paces)
    if setup.rules().game.real_time:
        return _go_on(setup, people)
    # Nobody is asked how good they are at a game with no choices, and it takes trial games to know that.
    return Job(_work, setup, people)


def _go_on(setup: Setup, people: People) -> Job | Reply:
    return next_question(setup, people, partial(_go_on, setup)) or Job(_work, setup, people)


def _work(setup: Setup, people: People, send: Callable[[Advice], None]) -> None:
    """This runs in the child, and only that needs the rest of the lab."""
    from playmat_lab.balance import words
    from playmat_lab.balance.balancing import balance
    from playmat_lab.quick.budget import Budget

    question = next_question(setup, people, partial(_go_on, setup))
    if question and Budget.of(flags.with_stand_ins(setup)).choices:
        send(question.advice)
        return

    def report(doing: str, games: int, progress: float) -> None:
        send(Advice(f"{doing}: bots have played {counted(games, 'game')}", progress))

    finding = balance(setup, people, flags.Effort(flags.MAX_GAMES, _SECONDS, flags.cores(), None), report)
    label = words.offer_words(finding)
    offers = [Offer(label, finding.fair_setup)] if label else []
    send(Advice("\n".join(words.for_players(finding)), 1, done=True, offers=offers))
