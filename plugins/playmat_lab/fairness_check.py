"""The check behind "Is it fair?". It runs in a child process."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

import attrs

import playmat
from playmat import Advice, Pace, Setup
from playmat_lab import batches, flags
from playmat_lab.balance.ladders import without_handicaps
from playmat_lab.balance.people import People, names_of_people, with_stand_ins
from playmat_lab.quick import plain_words
from playmat_lab.quick.inquiry import Inquiry
from playmat_lab.quick.last_rule import LastRule, last_rules
from playmat_lab.quick.strength import Strength
from playmat_lab.trial import Trial

_PAIRS_OF_GAMES = 1000
_SECONDS_FOR_PAIRS = 16
_FEWEST_PAIRS = 20
_SECONDS_FOR_STAND_INS = 5


def run(setup: Setup, send: Callable[[Advice], None], paces: Sequence[Pace] = ()) -> None:
    """Sends its progress, then the answer as soon as there is one, and then whatever more it finds."""
    with playmat.Watchdog():
        _Check(setup, People.from_paces(setup, paces), send).run()


class _Check:
    def __init__(self, setup: Setup, people: People, send: Callable[[Advice], None]) -> None:
        self._setup, self._people, self._send = setup, people, send
        start = time.monotonic()
        bots = with_stand_ins(setup, people, seed=0, has_time=lambda: time.monotonic() - start < _SECONDS_FOR_STAND_INS)
        seconds = flags.USUAL_SECONDS - (time.monotonic() - start)
        self._effort = flags.Effort(flags.MAX_GAMES, seconds, flags.cores(), None)
        trial = Trial.of([bots], rotate=False, counts_rules=True)
        self._inquiry = Inquiry(trial, self._effort, self._on_progress)
        self._unknown_people = [name for name in names_of_people(setup) if name not in people.paced]
        self._has_handicap = without_handicaps(setup) != setup
        self._has_answered = False
        self._about_last_rules: list[str] = []

    def run(self) -> None:
        inquiry = self._inquiry
        inquiry.answer()
        self._has_answered = True
        inquiry.make_sure()
        rules = last_rules(inquiry.first.trial, inquiry.first.tally)
        for rule in rules:
            self._compare(rule, _SECONDS_FOR_PAIRS / len(rules))
        inquiry.confirm()
        if inquiry.error:
            raise inquiry.error
        self._send(Advice("\n".join(self._answer(is_last_word=True)), 1, done=True))

    def _answer(self, is_last_word: bool = False) -> list[str]:
        first = self._inquiry.first
        lines = [plain_words.about_fairness(first)]
        if first.verdict.has_too_few_games:
            return lines
        skill_counts = first.tally.has_decisions
        if skill_counts and self._unknown_people and self._has_handicap:
            lines.append(plain_words.HANDICAP_BETWEEN_EQUALS)
        lines += [plain_words.about_length(first.tally), *plain_words.about_rules(first.tally, self._setup)]
        lines += self._about_last_rules
        lines += plain_words.about_bots(first, self._inquiry.stronger, is_last_word)
        if skill_counts:
            lines += plain_words.about_people(self._people.paced, self._unknown_people)
        return lines

    def _on_progress(self, strength: Strength, progress: float) -> None:
        if not self._has_answered:
            self._send(Advice(f"Bots are playing: {plain_words.so_far(strength)}", progress))
        elif strength is self._inquiry.first:
            self._send_answer_so_far("Making sure")
        else:
            self._send_answer_so_far(f"Checking with stronger bots: {plain_words.so_far(strength)}")

    def _send_answer_so_far(self, doing: str) -> None:
        self._send(Advice("\n".join([*self._answer(), doing]), self._inquiry.progress))

    def _compare(self, rule: LastRule, most_seconds: float) -> None:
        seconds = min(most_seconds, self._inquiry.seconds_left)
        if seconds <= 0 or self._inquiry.error:
            return
        effort = attrs.evolve(self._effort, games=_PAIRS_OF_GAMES, seconds=seconds)
        doing = f"Trying it without {plain_words.quoted(rule.words)}"
        ending = batches.run(rule.trial, effort, rule.add, lambda *_: self._send_answer_so_far(doing))
        if ending.games >= _FEWEST_PAIRS:
            self._about_last_rules.append(plain_words.about_last_rule(rule))
