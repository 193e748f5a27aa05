"""The variant that a sentence becomes. It has only the hooks that its phrases use, so the rest cost nothing."""

from __future__ import annotations

import functools
from typing import Any

import attrs

from playmat.loading.declarations import Declaration, MarkedRule, Variant
from playmat.sentences import clauses
from playmat.sentences.arguments import This, given_to
from playmat.sentences.firing import Firing
from playmat.sentences.printing import sentence_text


@attrs.frozen(eq=False, kw_only=True)
class Sentence(Variant):
    """Its name is its text in quotes, so that any message about it shows the sentence."""

    name: str
    parts: clauses.Sentence
    number: int
    """Its place among the house rules, from 1."""

    @staticmethod
    def of(parts: clauses.Sentence, number: int, conflicts: tuple[str, ...]) -> Sentence:
        text = sentence_text(parts)
        return Sentence(
            name=f'"{text}"', title=text, help=text, rules={}, conflicts=conflicts, parts=parts, number=number
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Sentence.of, (self.parts, self.number, self.conflicts)

    @property
    def sources(self) -> tuple[Declaration, ...]:
        return tuple(dict.fromkeys(clause.phrase.owner for clause in self.parts))

    def marked_rules(self) -> list[MarkedRule]:
        return self._marked_rules

    @functools.cached_property
    def _marked_rules(self) -> list[MarkedRule]:
        uses = [This(f"house rule {self.number}.{index}", self.help) for index in range(len(self.parts))]
        found = []
        for clause, this in zip(self.parts, uses, strict=True):
            phrase, given = clause.phrase, given_to(clause, this)
            if phrase.role == "rule" and phrase.function:
                found.append(MarkedRule(phrase.hook, phrase.function, {}, given))
            found += [MarkedRule(hook, function, {}, given) for hook, function in (phrase.also or {}).items()]
        if self.parts[0].phrase.role == "trigger":
            found.append(Firing(self, self.parts, uses).rule())
        return found
