"""A sentence as a log stores it: the ids of its phrases and choices, which outlast any rewording."""

from __future__ import annotations

from typing import Any

from playmat.errors import SetupError
from playmat.loading.phrases import Phrase
from playmat.loading.wordings import Slot
from playmat.problems import BadSentence
from playmat.sentences.clauses import Clause, Filling, Sentence, is_well_formed, refers_to_nobody
from playmat.sentences.grammar import Grammar
from playmat.sentences.kinds import MOST_JOINED
from playmat.sentences.people import person_id
from playmat.support.text import printable, shown


class StoredSentence(str):
    """The text of a house rule whose ids are known, so that the text need not be read."""

    stored: Any

    @staticmethod
    def of(text: str, stored: Any) -> StoredSentence:
        sentence = StoredSentence(text)
        sentence.stored = stored
        return sentence


def store(sentence: Sentence) -> list[Any]:
    """Returns `[phrase, {slot: [choice, ...]}]` for each clause."""
    return [
        [clause.phrase.id, {name: [choice.id for choice in filling] for name, filling in clause.by_slot.items()}]
        for clause in sentence
    ]


def restore(grammar: Grammar, sentence: StoredSentence) -> Sentence:
    """Raises `SetupError`."""
    text = printable(sentence[:200])
    try:
        clauses = tuple(_clause(grammar, id, slots) for id, slots in sentence.stored)
        if not is_well_formed(clauses) or refers_to_nobody(clauses):
            raise ValueError
    except LookupError as error:
        raise SetupError(BadSentence(text, _lacking(error.args[0]))) from None
    except (TypeError, ValueError):
        raise SetupError(BadSentence(text, f"is damaged: {shown(sentence.stored)}")) from None
    return clauses


def with_player_renamed(sentence: StoredSentence, old_name: str, new_name: str) -> StoredSentence:
    """Only the ids change. The text is right again once the sentence has been restored and printed."""
    new_ids = {person_id(old_name): person_id(new_name)}
    stored = [
        [phrase, {slot: [new_ids.get(id, id) for id in ids] for slot, ids in slots.items()}]
        for phrase, slots in sentence.stored
    ]
    return StoredSentence.of(sentence, stored)


def _lacking(id: object) -> str:
    if isinstance(id, str) and id.startswith(person_id("")):
        return f"is about {printable(id[:80].removeprefix(person_id('')))}, who is not playing"
    return f"needs {shown(id)}, which this set-up does not have"


def _clause(grammar: Grammar, id: str, slots: dict[str, list[str]]) -> Clause:
    phrase = grammar.phrases[id]
    return Clause(phrase, tuple(_filling(grammar, phrase, slot, slots[slot.name]) for slot in phrase.slots))


def _filling(grammar: Grammar, phrase: Phrase, slot: Slot, ids: list[str]) -> Filling:
    kind = grammar.kind(phrase, slot)
    if not isinstance(ids, list) or not 1 <= len(ids) <= (MOST_JOINED if kind.joins else 1):
        raise ValueError
    choices = []
    for id in ids:
        choice = kind.find(id)
        if choice is None:
            raise LookupError(id)
        choices.append(choice)
    return tuple(choices)
