"""What can take the place of a part of a sentence. Every change leads to a sentence that can be said."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from playmat.loading.phrases import Phrase, Role
from playmat.sentences.clauses import Clause, Sentence, asks_for_seat, is_about_a_player, with_role
from playmat.sentences.grammar import Grammar
from playmat.sentences.kinds import MOST_JOINED
from playmat.sentences.printing import choice_text_in, clause_text, sentence_text
from playmat.support.text import capitalised


class Change(NamedTuple):
    label: str
    sentence: Sentence
    """The sentence after the change. It may lack its effect, which is then asked for next."""
    note: str = ""
    is_short: bool = False
    """It is a word or two, and can stand in a line with others."""
    next_part: Part | None = None
    """The part to choose next, if the change has only made room for it."""


class Part(NamedTuple):
    """A clause, or one choice in one of its slots."""

    clause: int
    slot: int | None = None
    item: int = 0


def beginnings(grammar: Grammar, before: Sentence = ()) -> Iterator[Change]:
    """Yields each trigger, and then each standing rule."""
    old = before[0] if before else None
    for phrase in grammar.with_role("trigger"):
        if grammar.phrases_after(phrase, "effect"):
            trigger = _carried_over(grammar, phrase, phrase, old)
            rest = [_carried_over(grammar, clause.phrase, phrase, clause) for clause in before[1:]]
            kept = [clause for clause in rest if is_about_a_player(phrase) or not asks_for_seat(clause.phrase)]
            yield Change(f"When {clause_text(trigger)}…", (trigger, *kept))
    for phrase in grammar.with_role("rule") if not with_role(before, "trigger") else ():
        sentence = (_carried_over(grammar, phrase, phrase, old),)
        yield Change(sentence_text(sentence), sentence)


def additions(grammar: Grammar, sentence: Sentence, role: Role) -> Iterator[Change]:
    """Yields the conditions or the effects that can be added."""
    place = len(sentence) if role == "effect" else 1 + len(with_role(sentence, "condition"))
    for phrase in grammar.phrases_after(sentence[0].phrase, role):
        clause = grammar.example_clause(phrase, sentence[0].phrase)
        yield Change(capitalised(clause_text(clause)), (*sentence[:place], clause, *sentence[place:]))


def replacements(grammar: Grammar, sentence: Sentence, part: Part) -> Iterator[Change]:
    if part.slot is not None:
        return _other_choices(grammar, sentence, part.clause, part.slot, part.item)
    if part.clause == 0:
        return _other_beginnings(grammar, sentence)
    return _other_clauses(grammar, sentence, part.clause)


def _other_beginnings(grammar: Grammar, sentence: Sentence) -> Iterator[Change]:
    """A standing rule is offered its own kind first."""
    changes = list(beginnings(grammar, sentence))
    yield from sorted(changes, key=lambda change: change.sentence[0].phrase.role != sentence[0].phrase.role)


def _other_clauses(grammar: Grammar, sentence: Sentence, index: int) -> Iterator[Change]:
    first, old = sentence[0].phrase, sentence[index]
    role = old.phrase.role
    if role == "condition" or len(with_role(sentence, role)) > 1:
        yield Change("Leave this part out", (*sentence[:index], *sentence[index + 1 :]))
    for phrase in grammar.phrases_after(first, role):
        clause = old if phrase is old.phrase else grammar.example_clause(phrase, first)
        yield Change(capitalised(clause_text(clause)), _with_clause(sentence, index, clause))


def _other_choices(grammar: Grammar, sentence: Sentence, index: int, slot_index: int, item: int) -> Iterator[Change]:
    clause = sentence[index]
    slot, filling = clause.phrase.slots[slot_index], clause.fillings[slot_index]
    before, after = filling[:item], filling[item + 1 :]
    choices = grammar.choices(clause.phrase, slot, sentence[0].phrase)
    choices = [choice for choice in choices if choice not in before + after]
    unused = [choice for choice in choices if choice not in filling]

    if grammar.kind(clause.phrase, slot).joins and len(filling) < MOST_JOINED and unused:
        longer = _with_clause(sentence, index, clause.with_filling(slot_index, (*filling, unused[-1])))
        yield Change("Add another to it…", longer, next_part=Part(index, slot_index, len(filling)))
    if before or after:
        shorter = _with_clause(sentence, index, clause.with_filling(slot_index, before + after))
        yield Change("Leave this one out", shorter)
    for choice in choices:
        changed = _with_clause(sentence, index, clause.with_filling(slot_index, (*before, choice, *after)))
        yield Change(choice_text_in(clause.phrase, slot, choice), changed, choice.note, is_short=True)


def _with_clause(sentence: Sentence, index: int, clause: Clause) -> Sentence:
    return (*sentence[:index], clause, *sentence[index + 1 :])


def _carried_over(grammar: Grammar, phrase: Phrase, first: Phrase, old: Clause | None) -> Clause:
    """Returns a clause of the phrase that keeps the old clause's choices, in the slots where they still fit."""
    clause = grammar.example_clause(phrase, first)
    for index, slot in enumerate(phrase.slots):
        filling = old.by_slot.get(slot.name) if old else None
        if filling and set(filling) <= set(grammar.choices(phrase, slot, first)):
            clause = clause.with_filling(index, filling)
    return clause
