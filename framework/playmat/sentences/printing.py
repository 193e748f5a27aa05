"""Puts a sentence into words, in spans that say which part of it they stand for."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playmat.loading.phrases import Phrase, SlotChoice
from playmat.loading.wordings import Slot
from playmat.sentences.clauses import Clause
from playmat.sentences.people import Person, takes_plural
from playmat.support.text import capitalised

_VOWEL_SOUND = re.compile(r"[aeio]|8|1[18]\b", re.IGNORECASE)
_PREPOSITION = re.compile(r"\b(to|with|from|of|for|than|at|on|by|behind) $")


class Span(NamedTuple):
    text: str
    clause: int | None = None
    """The index of its clause, or `None` for the words between clauses."""
    slot: int | None = None
    """The index of its slot, or `None` for the clause's own words."""
    item: int = 0
    """Which of a slot's joined choices it is."""


class Named(NamedTuple):
    """Words that take the place of a slot's choice, such as the names of those whom "their opponents" stands for."""

    text: str
    is_plural: bool


def sentence_text(sentence: Sequence[Clause]) -> str:
    return "".join(span.text for span in spans(sentence)) + "."


def clause_text(clause: Clause, named: Mapping[str, Named] | None = None) -> str:
    return "".join(span.text for span in _with_articles(list(_clause_spans(clause, 0, named or {}))))


def spans(sentence: Sequence[Clause]) -> list[Span]:
    """Returns the spans of a whole sentence or of the start of one, without its full stop."""
    found: list[Span] = []
    for index, clause in enumerate(sentence):
        role = clause.phrase.role
        if role == "trigger":
            found.append(Span("When "))
        elif role != "rule":
            is_first_effect = role == "effect" and sentence[index - 1].phrase.role != "effect"
            found.append(Span(", " if is_first_effect else " and "))
        found += _clause_spans(clause, index, {})
    if found and not _starts_with_a_name(sentence[0]):
        found[0] = found[0]._replace(text=capitalised(found[0].text))
    return _with_articles(found)


def choice_text(choice: SlotChoice, slot: Slot) -> str:
    return choice.plural if _wants_plural(choice, slot) else choice.text


def choice_text_in(phrase: Phrase, slot: Slot, choice: SlotChoice) -> str:
    """Returns the choice as it reads in that phrase, where "they" may have to be "them"."""
    if slot.kind == "players" and choice.id == "they":
        for before, piece in itertools.pairwise(phrase.wordings[0]):
            if piece == slot and not isinstance(before, Slot) and _PREPOSITION.search(before.singular):
                return "them"
    return choice_text(choice, slot)


def _wants_plural(choice: SlotChoice, slot: Slot) -> bool:
    return bool(choice.plural) and slot.kind.endswith("s")


def _starts_with_a_name(clause: Clause) -> bool:
    return isinstance(clause.phrase.wordings[0][0], Slot) and isinstance(clause.fillings[0][0].value, Person)


def _clause_spans(clause: Clause, index: int, named: Mapping[str, Named]) -> Iterator[Span]:
    is_plural = False
    slots = clause.phrase.slots
    for piece in clause.phrase.wordings[0]:
        if not isinstance(piece, Slot):
            yield Span(piece.plural if is_plural else piece.singular, index)
        elif piece.name in named:
            text, is_plural = named[piece.name]
            yield Span(text, index)
        else:
            filling = clause.by_slot[piece.name]
            is_plural = _is_plural(filling, piece)
            for item, choice in enumerate(filling):
                if item:
                    yield Span(" and " if _wants_plural(choice, piece) else " or ")
                yield Span(choice_text_in(clause.phrase, piece, choice), index, slots.index(piece), item)


def _is_plural(filling: Sequence[SlotChoice], slot: Slot) -> bool:
    choice = filling[0]
    if slot.kind in ("player", "players"):
        return takes_plural(choice)
    if type(choice.value) is int and choice.text == str(choice.value):
        return abs(choice.value) != 1
    # A choice such as "the queen of spades" is the same in the plural, and stays singular.
    return _wants_plural(choice, slot) and (len(filling) > 1 or choice.plural != choice.text)


def _with_articles(found: list[Span]) -> list[Span]:
    """Turns "a" into "an" before a slot that begins with a vowel."""
    for index, (span, following) in enumerate(itertools.pairwise(found)):
        is_vowel = _VOWEL_SOUND.match(following.text) and not following.text.startswith("one")
        if span.slot is None and re.search(r"\b[aA] $", span.text) and is_vowel:
            found[index] = span._replace(text=f"{span.text[:-1]}n ")
    return found
