"""The check behind "Is it fair?". It runs in a child process."""

from __future__ import annotations

from collections.abc import Callable

import attrs

import playmat
from playmat import Advice, Setup
from playmat_lab import batches, flags
from playmat_lab.quick import plain_words
from playmat_lab.quick.inquiry import Inquiry
from playmat_lab.quick.last_rule import LastRule
from playmat_lab.quick.strength import Strength
from playmat_lab.trial import Trial

_PAIRS_OF_GAMES = 200
_SECONDS_FOR_PAIRS = 10
_FEWEST_PAIRS = 20


def run(setup: Setup, send: Callable[[Advice], None]) -> None:
    """Sends its progress, then the answer as soon as there is one, and then whatever more it finds."""
    with playmat.Watchdog():
        _Check(setup, send).run()


class _Check:
    def __init__(self, setup: Setup, send: Callable[[Advice], None]) -> None:
        self._setup, self._send = setup, send
        self._effort = flags.Effort(flags.MAX_GAMES, flags.USUAL_SECONDS, flags.cores(), None)
        trial = Trial.of([flags.with_stand_ins(setup)], rotate=False, counts_rules=True)
        self._inquiry = Inquiry(trial, self._effort, self._on_progress)
        self._has_answered = False
        self._about_last_rule: list[str] = []

    def run(self) -> None:
        inquiry = self._inquiry
        inquiry.answer()
        self._has_answered = True
        self._compare_last_rule()
        inquiry.confirm()
        if inquiry.error:
            raise inquiry.error
        self._send(Advice("\n".join(self._answer()), 1, done=True))

    def _answer(self) -> list[str]:
        first = self._inquiry.first
        lines = [plain_words.about_fairness(first)]
        if not first.verdict.has_too_few_games:
            lines += [plain_words.about_length(first.tally), *plain_words.about_rules(first.tally, self._setup)]
            lines += self._about_last_rule
            lines += plain_words.about_bots(first, self._inquiry.stronger, self._about_stand_ins())
        return lines

    def _about_stand_ins(self) -> str:
        people = [player.name for player in self._setup.players if not player.bot]
        if len(people) > 1:
            return f", taking {playmat.listed(people)} to be equally good"
        return f", taking {people[0]} to be as good as a {flags.STAND_IN} bot" if people else ""

    def _on_progress(self, strength: Strength, progress: float) -> None:
        if not self._has_answered:
            self._send(Advice(f"Bots are playing: {plain_words.so_far(strength)}", progress))
        elif strength is self._inquiry.first:
            self._send_answer_so_far("Making sure")
        else:
            self._send_answer_so_far(f"Checking with stronger bots: {plain_words.so_far(strength)}")

    def _send_answer_so_far(self, doing: str) -> None:
        self._send(Advice("\n".join([*self._answer(), doing]), self._inquiry.progress))

    def _compare_last_rule(self) -> None:
        first = self._inquiry.first
        rule = LastRule.of(first.trial, first.tally)
        seconds = min(_SECONDS_FOR_PAIRS, self._inquiry.seconds_left)
        if rule is None or seconds <= 0 or self._inquiry.error:
            return
        effort = attrs.evolve(self._effort, games=_PAIRS_OF_GAMES, seconds=seconds)
        ending = batches.run(
            rule.trial, effort, rule.add, lambda *_: self._send_answer_so_far("Trying it without the last rule")
        )
        if ending.games >= _FEWEST_PAIRS:
            self._about_last_rule = [plain_words.about_last_rule(rule)]
