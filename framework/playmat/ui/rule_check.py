"""Finds out, a little at a time, whether a new house rule can be played and what trial games make of it."""

from __future__ import annotations

import time
from collections.abc import Generator

import attrs

from playmat import problems
from playmat.config.setup import Setup
from playmat.errors import PlaymatError, SetupError
from playmat.loading.declarations import Variant
from playmat.loading.registry import load_registry
from playmat.play import trial_games
from playmat.play.contest import Contest
from playmat.sentences.clauses import Sentence
from playmat.sentences.printing import sentence_text
from playmat.support.text import capitalised, printable
from playmat.ui.form_problems import sentence_problem

_SECONDS_AT_A_TIME = 0.01


class RuleCheck:
    """`setup` is as it stands without the new rule."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._usual_games: list[trial_games.TrialGame] | None = None
        self._work: Generator[None, None, None] | None = None
        self.problem = ""
        """Why the rule cannot be added."""
        self.warning = ""

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def start(self, sentence: Sentence) -> None:
        self.problem = self.warning = ""
        self._work = None
        try:
            with_rule = attrs.evolve(self._setup, house_rules=[*self._setup.house_rules, sentence_text(sentence)])
            Contest(with_rule)
        except PlaymatError as error:
            self.problem = self._in_words(error)
        else:
            self._work = self._try(with_rule, sentence)

    def work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_AT_A_TIME
        try:
            for _ in self._work or ():
                if time.perf_counter() > deadline:
                    return
        except PlaymatError as error:
            self.warning = f"A trial game went wrong. {self._in_words(error)}"
        self._work = None

    def _try(self, with_rule: Setup, sentence: Sentence) -> Generator[None, None, None]:
        games = yield from trial_games.play_trials(with_rule)
        if self._usual_games is None:
            self._usual_games = yield from trial_games.play_trials(self._setup)
        if any(clause.phrase.needs_people for clause in sentence):
            is_unused = False
        elif sentence[0].phrase.role == "trigger":
            is_unused = not any(sentence_text(sentence) in game.rules_used for game in games)
        else:
            is_unused = games == self._usual_games
        self.warning = trial_games.warning(games, self._usual_games, is_unused) or ""

    def _in_words(self, error: PlaymatError) -> str:
        problem = error.problem if isinstance(error, SetupError) else None
        if not isinstance(problem, problems.BadSentence | problems.SentenceClash):
            return printable(capitalised(str(error)))
        titles = {variant.name: variant.title for variant in load_registry(self._setup.plugins).every(Variant)}
        return printable(sentence_problem(problem, lambda name: titles.get(name, name)))
