"""Reads a typed sentence, or says where it went wrong and what may have been meant."""

from __future__ import annotations

import difflib
import functools
from collections.abc import Iterator

from playmat import limits
from playmat.errors import SetupError
from playmat.loading.loader import is_shipped
from playmat.loading.phrases import Phrase, Role
from playmat.loading.wordings import Slot, Wording, Words, slots_of
from playmat.problems import BadSentence
from playmat.sentences.clauses import MOST, Clause, Sentence, refers_to_nobody
from playmat.sentences.grammar import Grammar
from playmat.sentences.kinds import MOST_JOINED, Kind
from playmat.sentences.people import PEOPLE_KINDS
from playmat.sentences.printing import sentence_text
from playmat.sentences.readings import MISTAKE, Reading, Text
from playmat.sentences.tokens import plain, tokens, words
from playmat.support.text import printable

_MISTAKES_TRIED = (2, 4, 6)
_LONGEST_CORRECTED = 40
"""In words. The search for the nearest sentence grows quickly with the length."""


def read_sentence(grammar: Grammar, typed: str, explain: bool = True) -> Sentence:
    """Raises `SetupError`. Without `explain` it spends no time on finding the nearest right sentence."""
    typed = plain(printable(typed[: 2 * limits.SENTENCE_CHARACTERS]))
    if len(typed) > limits.SENTENCE_CHARACTERS:
        complaint = f"is too long: the limit is {limits.SENTENCE_CHARACTERS} characters"
        raise SetupError(BadSentence(f"{typed[:60]}...", complaint))
    text = Text(words(typed))
    found = _SentenceReader(grammar, text).whole()
    if not found and not explain:
        raise SetupError(BadSentence(typed, "is not understood"))
    if not found:
        advice = f"`playmat phrases {grammar.game.name}` lists what can be said."
        raise SetupError(BadSentence(typed, _explain(grammar, typed, text), advice))
    best, *others = found
    if others and others[0].cost == best.cost:
        raise SetupError(BadSentence(typed, _two_readings(best.values, others[0].values)))
    if refers_to_nobody(best.values):
        raise SetupError(BadSentence(typed, 'does not say whom it means. Name a player, or say "everybody"'))
    return best.values


def _two_readings(first: Sentence, second: Sentence) -> str:
    if sentence_text(first) != sentence_text(second):
        return f'can be read in two ways: "{sentence_text(first)}" or "{sentence_text(second)}"'
    ids = [" with ".join(clause.phrase.id for clause in sentence) for sentence in (first, second)]
    return f"can be read in two ways: as the phrases {ids[0]}, or as {ids[1]}"


def _explain(grammar: Grammar, typed: str, text: Text) -> str:
    if not grammar.phrases:
        return f"is not understood: {grammar.game.name} has no phrases."
    if text.furthest < len(text.words):
        rest = typed[tokens(typed)[text.furthest].start :].rstrip(". ")
        place = f'is not understood from "{rest}".'
    else:
        place = "ends too soon."
    nearest = _nearest(grammar, text.words)
    advice = f'Did you mean "{sentence_text(nearest)}"?' if nearest else ""
    complaint = text.complaints.get(text.furthest)
    if complaint == grammar.who_plays and nearest and not _speaks_of_players(nearest):
        complaint = None  # A name could stand there, but none seems to be meant.
    return " ".join(part for part in (place, complaint, advice) if part)


def _speaks_of_players(sentence: Sentence) -> bool:
    kinds = {slot.kind for clause in sentence for slot in clause.phrase.slots}
    return not kinds.isdisjoint(PEOPLE_KINDS) or "everybody" in words(sentence_text(sentence))


def _nearest(grammar: Grammar, typed: tuple[str, ...]) -> Sentence | None:
    for mistakes in _MISTAKES_TRIED if len(typed) <= _LONGEST_CORRECTED else ():
        # With more mistakes than words, any short sentence would do.
        if mistakes <= len(typed) + 2:
            for reading in _SentenceReader(grammar, Text(typed, mistakes)).whole():
                if not refers_to_nobody(reading.values):
                    return reading.values

    def likeness(example: Sentence) -> float:
        return difflib.SequenceMatcher(None, typed, words(sentence_text(example))).ratio()

    return max(filter(None, map(grammar.example, grammar.phrases.values())), key=likeness, default=None)


class _SentenceReader:
    def __init__(self, grammar: Grammar, text: Text) -> None:
        self._grammar, self._text = grammar, text

    def whole(self) -> list[Reading]:
        """Returns the readings of all the words, cheapest first."""
        text = self._text
        when = text.follow([Reading(0)], functools.partial(self._any_of, ["when", "whenever", "if", "each time"]))
        with_trigger = text.follow(when, functools.partial(self._clause, "trigger"))
        with_conditions = self._and_more(with_trigger, "condition", MOST["condition"])
        before_effect = text.follow(with_conditions, functools.partial(self._any_of, ["", "then"]))
        with_effect = text.follow(before_effect, functools.partial(self._clause, "effect"))
        sentences = [*self._clause("rule", 0), *self._and_more(with_effect, "effect", MOST["effect"] - 1)]
        return text.follow(sentences, self._leftover_words)

    def _leftover_words(self, start: int) -> list[Reading]:
        end = len(self._text.words)
        return [Reading(end, (end - start) * 2 * MISTAKE)]

    def _and_more(self, readings: list[Reading], role: Role, most: int) -> list[Reading]:
        """Returns the readings, each followed by none, one or more further clauses."""
        found = list(readings)
        for _ in range(most):
            readings = self._text.follow(readings, functools.partial(self._any_of, ["and", "and then"]))
            readings = self._text.follow(readings, functools.partial(self._clause, role))
            found += readings
        return found

    def _any_of(self, texts: list[str] | Words, start: int) -> list[Reading]:
        return [reading for text in set(texts) for reading in self._text.read_words(words(text), start)]

    def _clause(self, role: Role, start: int) -> list[Reading]:
        def read(start: int) -> Iterator[Reading]:
            for phrase in self._grammar.with_role(role):
                for wording in phrase.wordings:
                    yield from self._wording(phrase, wording, start)

        return self._text.once(role, start, read)

    def _wording(self, phrase: Phrase, wording: Wording, start: int) -> Iterator[Reading]:
        slots = {slot.name: slot for slot in phrase.slots}
        readings = [Reading(start)]
        for piece in wording:
            if isinstance(piece, Slot):
                kind = self._grammar.kind(phrase, slots[piece.name])
                readings = self._text.follow(readings, functools.partial(self._filling, kind))
            else:
                readings = self._text.follow(readings, functools.partial(self._any_of, piece))
            if not readings:
                return
        # Where a user's phrase and one of ours read alike, the user's wins.
        preference = 0 if is_shipped(phrase.owner) else -1
        for reading in readings:
            fillings = dict(zip((slot.name for slot in slots_of(wording)), reading.values, strict=True))
            clause = Clause(phrase, tuple(fillings[name] for name in slots))
            yield Reading(reading.end, reading.cost + preference, (clause,))

    def _filling(self, kind: Kind, start: int) -> list[Reading]:
        text = self._text

        def one_choice(start: int) -> list[Reading]:
            return text.once(kind, start, functools.partial(kind.read, text))

        def read(start: int) -> Iterator[Reading]:
            readings = one_choice(start)
            for _ in range(MOST_JOINED if kind.joins else 1):
                yield from (reading._replace(values=(reading.values,)) for reading in readings)
                if kind.joins:
                    readings = text.follow(text.follow(readings, self._joiner), one_choice)

        return text.once((kind, "filling"), start, read)

    def _joiner(self, start: int) -> list[Reading]:
        """Only the very words join choices, or any stray word would be taken for one more."""
        is_joiner = self._text.words[start : start + 1] in (("and",), ("or",))
        return [Reading(start + 1)] if is_joiner else []
